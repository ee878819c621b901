#include "runtime/check/reporter.hpp"

#include "runtime/core/lifetime.hpp"
#include "runtime/core/log.hpp"

#include <cstdio>
#include <mutex>
#include <set>

namespace hiptide::check {
namespace {

struct Claims {
  using Key = std::tuple<findings::Kind, const void *, const void *>;
  static Key keyOf(findings::Kind kind, const void *place, const void *other) {
    return {kind, std::min(place, other), std::max(place, other)};
  }
  std::mutex mutex;
  std::set<Key> made;
};

struct KeptTexts {
  std::mutex mutex;
  std::set<std::string> texts;
};

} // namespace

void send(const findings::Finding &finding) {
  if (append(finding)) return;
  report("the checker cannot pass on its findings: run the program with `hiptide check`, and leave room for them in "
         "the temporary folder");
  std::_Exit(1);
}

bool isNew(findings::Kind kind, const void *place, const void *other) {
  Claims &claims = perProcess<Claims>();
  const std::scoped_lock lock(claims.mutex);
  return !claims.made.contains(Claims::keyOf(kind, place, other));
}

bool claim(findings::Kind kind, const void *place, const void *other) {
  Claims &claims = perProcess<Claims>();
  const std::scoped_lock lock(claims.mutex);
  return claims.made.insert(Claims::keyOf(kind, place, other)).second;
}

const char *keepText(const char *text) {
  KeptTexts &kept = perProcess<KeptTexts>();
  const std::scoped_lock lock(kept.mutex);
  return kept.texts.emplace(text).first->c_str();
}

void stop(const std::string &why) {
  send({.kind = findings::Kind::Incomplete, .explanation = why});
  std::fflush(stdout);
  std::_Exit(1);
}

std::string bytesText(uint64_t count) { return std::to_string(count) + (count == 1 ? " byte" : " bytes"); }

} // namespace hiptide::check
