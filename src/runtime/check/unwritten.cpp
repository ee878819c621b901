// The part of `Shadow` that knows which bytes are written.
#include "runtime/check/shadow.hpp"

#include <mutex>

namespace hiptide::check {

size_t Shadow::writtenPrefix() {
  if (startsWritten) return bytes;
  size_t end = knownPrefix;
  while (end < bytes && isWritten(end, std::min(bytes, end + pageBytes))) end = std::min(bytes, end + pageBytes);
  knownPrefix = end;
  return end;
}

void Shadow::markStale(size_t offset, size_t end, const char *cause) {
  // From now on, only its pages say what is written.
  for (size_t start = 0; startsWritten && start < bytes; start += pageBytes) pageFor(start);
  startsWritten = false;
  knownPrefix = std::min<size_t>(knownPrefix, offset);
  stale.add(offset, end, cause);
  everyLineOf(offset, end, [&](size_t line, uint64_t bits) {
    pageFor(line * lineBytes).written[line % pageLines] &= ~bits;
    return true;
  });
}

std::optional<Shadow::StaleByte> Shadow::findStale(size_t offset, size_t end) {
  std::optional<StaleByte> found;
  if (stale.isEmpty()) return found;
  everyLineOf(offset, end, [&](size_t line, uint64_t bits) {
    const uint64_t left = bits & ~writtenOf(line) & stale.bitsOf(line);
    if (left == 0) return true;
    const size_t first = line * lineBytes + std::countr_zero(left);
    found = {first, stale.causeAt(first)};
    return false;
  });
  return found;
}

/// A line in which the poison has changed becomes written: the host may have left padding, or written what the pattern
/// has in one byte. Stale bytes stay as they are. The caller has locked the page.
bool Shadow::isIntact(Page &page, size_t line) {
  uint64_t &written = page.written[line % pageLines];
  const uint64_t kept = stale.bitsOf(line) & ~written;
  if (kept == 0 && poison->isIntact(line * lineBytes, ~written, (page.washed >> line % pageLines & 1) != 0))
    return true;
  if (poison->covers(line * lineBytes)) {
    written = ~kept;
    page.changedByHost |= 1U << line % pageLines;
  } else {
    for (size_t each = 0; each < pageLines; ++each) page.written[each] |= ~stale.bitsOf(line - line % pageLines + each);
  }
  return false;
}

bool Shadow::isChangedByHost(size_t line) {
  if (line * lineBytes >= bytes || !poison->covers(line * lineBytes)) return false;
  Page &page = pageFor(line * lineBytes);
  const std::scoped_lock lock(page.lock);
  return !isIntact(page, line) || (page.changedByHost >> line % pageLines & 1) != 0;
}

/// A few bytes of the pattern prove little if the host has been writing next to them.
bool Shadow::mayMatchByChance(size_t line) {
  constexpr int convincingBytes = 4;
  const uint64_t allocated = bitsBetween(0, std::min(lineBytes, bytes - line * lineBytes));
  if (std::popcount(~writtenOf(line) & allocated) >= convincingBytes) return false;
  return (line > 0 && isChangedByHost(line - 1)) || isChangedByHost(line + 1);
}

/// Calls `visit(page, line, bits)` for the lines of which some of these bytes are unwritten, also by the host.
void Shadow::eachIntactLine(size_t offset, size_t end, auto visit) {
  if (!poison) return;
  everyLineOf(offset, end, [&](size_t line, uint64_t bits) {
    if ((~writtenOf(line) & bits) == 0) return true;
    const bool isDoubtful = mayMatchByChance(line);
    Page &page = pageFor(line * lineBytes);
    const std::scoped_lock lock(page.lock);
    if (!isIntact(page, line)) return true;
    if (isDoubtful)
      page.written[line % pageLines] = ~uint64_t{0};
    else
      visit(page, line, bits);
    return true;
  });
}

size_t Shadow::countWritten(size_t offset, size_t end) {
  eachIntactLine(offset, end, [](Page &, size_t, uint64_t) {});
  size_t count = 0;
  everyLineOf(offset, end, [&](size_t line, uint64_t bits) {
    count += std::popcount(writtenOf(line) & bits);
    return true;
  });
  return count;
}

void Shadow::washLines(size_t offset, size_t end) {
  eachIntactLine(offset, end, [&](Page &page, size_t line, uint64_t) {
    poison->wash(line * lineBytes, ~page.written[line % pageLines]);
    page.washed |= 1U << line % pageLines;
  });
}

void Shadow::washBytes(size_t offset, size_t end) {
  eachIntactLine(offset, end, [&](Page &page, size_t line, uint64_t bits) {
    poison->wash(line * lineBytes, bits & ~page.written[line % pageLines]);
  });
}

} // namespace hiptide::check
