// include/hiptide/check.h
#include "runtime/check/check.hpp"
#include "runtime/check/ranges.hpp"
#include "runtime/check/regions.hpp"
#include "runtime/check/reporter.hpp"
#include "runtime/core/inspector.hpp"

#pragma GCC visibility push(default)
#include <hiptide/check.h>
#pragma GCC visibility pop

using namespace hiptide;

namespace {

/// Calls `tell(address)` if the checker is to hear of these bytes.
hipError_t mark(const void *start, size_t bytes, bool isHeard, auto tell) try {
  if (bytes == 0) return hipSuccess;
  const std::shared_ptr<const Allocation> allocation = allocations().find(start);
  if (!allocation || allocation->bytesFrom(start) < bytes) return hipErrorInvalidValue;
  if (isHeard) tell(reinterpret_cast<uintptr_t>(start));
  return hipSuccess;
} catch (const std::bad_alloc &) {
  return hipErrorOutOfMemory;
}

hipError_t markPiece(const void *start, size_t bytes, bool begins) {
  return mark(start, bytes, inspector().checksAccesses,
              [&](uintptr_t address) { check::regions().markPiece(address, bytes, begins); });
}

std::optional<check::Region> regionAt(uintptr_t address) {
  return check::regions().find(address, check::timeline().nextSerial());
}

} // namespace

int hiptideMarkAllocated(const void *start, size_t bytes) { return markPiece(start, bytes, true); }

int hiptideMarkFreed(const void *start, size_t bytes) { return markPiece(start, bytes, false); }

int hiptideIsChecked() { return inspector().followsOrder ? 1 : 0; }

int hiptideMarkStale(const void *start, size_t bytes, const char *cause) {
  if (cause == nullptr) return hipErrorInvalidValue;
  return mark(start, bytes, inspector().followsOrder, [&](uintptr_t address) {
    if (const std::optional<check::Region> region = regionAt(address); region && region->shadow)
      region->shadow->markStale(address - region->base, address - region->base + bytes, check::keepText(cause));
  });
}

int hiptideNoteLostWrites(const void *start, size_t bytes, const char *cause) {
  if (cause == nullptr) return hipErrorInvalidValue;
  return mark(start, bytes, check::reportsLeaks(), [&](uintptr_t address) {
    const std::optional<check::Region> region = regionAt(address);
    if (region && check::claim(findings::Kind::LostWrite, check::keepText(cause)))
      check::send({.kind = findings::Kind::LostWrite, .explanation = cause, .memory = region->describe(address)});
  });
}

void hiptideNoteRange(unsigned long long id, const char *name) try {
  if (inspector().checksAccesses) check::noteRange(id, name);
} catch (const std::bad_alloc &) {
  // Findings lack this range.
}
