#include "libraries/openmp/audit.hpp"

#include "libraries/openmp/device.hpp"
#include "libraries/openmp/failure.hpp"

#include <hiptide/check.h>

#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

namespace hiptide::openmp::audit {
namespace {

constexpr size_t pieceBytes = 1 << 16;

/// The program may have freed its copy, which must not crash the check.
bool readHost(char *to, char *from, size_t bytes) {
  const iovec local{to, bytes};
  const iovec remote{from, bytes};
  return process_vm_readv(getpid(), &local, 1, &remote, 1, 0) == ssize_t(bytes);
}

/// An attached pointer is meant to differ.
bool isInPointer(const Mapping &mapping, size_t offset) {
  const auto after = mapping.attached.upper_bound(mapping.host + offset);
  return after != mapping.attached.begin() && mapping.host + offset < std::prev(after)->first + sizeof(void *);
}

/// Calls `report(offset, bytes)` for each run in which `piece`, from `start` on, is not as the host was last seen.
template <class Report>
void findChanges(const Mapping &mapping, size_t start, std::span<const char> piece, Report report) {
  if (std::memcmp(piece.data(), &mapping.hostAsSeen[start], piece.size()) == 0) return;
  const auto differs = [&](size_t index) {
    return index < piece.size() && piece[index] != mapping.hostAsSeen[start + index] &&
           !isInPointer(mapping, start + index);
  };
  for (size_t first = 0; first < piece.size(); ++first) {
    size_t end = first;
    while (differs(end)) ++end;
    if (end > first) report(start + first, end - first);
    first = end;
  }
}

std::string at(const SourcePlace *place) {
  const std::string where = describe(place);
  return where.empty() ? "" : " at " + where;
}

} // namespace

bool isOn() {
  static const bool isChecked = hiptideIsChecked() != 0;
  return isChecked;
}

void noteCopied(Mapping &mapping, const char *begin, size_t bytes, bool toHost) {
  if (!isOn()) return;
  if (mapping.hostAsSeen.empty()) {
    mapping.hostAsSeen.resize(mapping.bytes);
    readHost(mapping.hostAsSeen.data(), mapping.host, mapping.bytes);
  }
  std::memcpy(&mapping.hostAsSeen[begin - mapping.host], begin, bytes);
  if (toHost) mapping.mayHaveResults = false;
}

void noteUsed(Mapping &mapping, const SourcePlace *place) {
  mapping.mayHaveResults = true;
  const std::string cause = "The host has changed " + describeItem(mapping.name) +
                            " since it was last copied. It is present already, so the target region" + at(place) +
                            " copies nothing. Add a `target update to`, or use `map(always, to:)`.";
  std::vector<char> piece;
  for (size_t start = 0; start < mapping.hostAsSeen.size(); start += pieceBytes) {
    piece.resize(std::min(pieceBytes, mapping.bytes - start));
    if (!readHost(piece.data(), mapping.host + start, piece.size())) return;
    findChanges(mapping, start, piece,
                [&](size_t offset, size_t bytes) { hiptideMarkStale(mapping.device + offset, bytes, cause.c_str()); });
    std::ranges::copy(piece, &mapping.hostAsSeen[start]);
  }
}

void noteEnding(const Mapping &mapping, const SourcePlace *place) {
  if (!mapping.mayHaveResults) return;
  const std::string cause = "The mapping of " + describeItem(mapping.name) + " ends" + at(place) +
                            " with no copy to the host. Use `from` or `tofrom`, or add a `target update from`.";
  std::vector<char> piece;
  bool isLost = false;
  for (size_t start = 0; start < mapping.hostAsSeen.size() && !isLost; start += pieceBytes) {
    piece.resize(std::min(pieceBytes, mapping.bytes - start));
    queueCopy(piece.data(), mapping.device + start, piece.size(), hipMemcpyDeviceToHost);
    waitForQueue("a copy");
    findChanges(mapping, start, piece, [&](size_t offset, size_t bytes) {
      if (!std::exchange(isLost, true)) hiptideNoteLostWrites(mapping.device + offset, bytes, cause.c_str());
    });
  }
}

} // namespace hiptide::openmp::audit
