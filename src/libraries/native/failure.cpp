#include "libraries/native/failure.hpp"

#include <cstdio>
#include <mutex>
#include <set>

namespace hiptide::native {

void reportOnce(const std::string &message) {
  static std::mutex mutex;
  static auto *const reported = new std::set<std::string>;
  const std::scoped_lock lock(mutex);
  if (reported->insert(message).second) std::fprintf(stderr, "hiptide: %s\n", message.c_str());
}

} // namespace hiptide::native
