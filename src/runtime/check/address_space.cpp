#include "runtime/check/address_space.hpp"

#include "runtime/check/reporter.hpp"
#include "runtime/core/log.hpp"
#include "runtime/core/platform.hpp"

#include <algorithm>
#include <cstring>
#include <sys/mman.h>

namespace hiptide::check {
namespace {

using findings::Kind;

/// This much on each side of LDS is mapped, and belongs to nothing else.
constexpr size_t ldsSlack = 8192;

Resolution uncheckedRange(uintptr_t start, size_t bytes) { return {.target = {.region = {start, bytes}}}; }

Resolution within(Target target, uintptr_t address, size_t bytes, size_t slack) {
  if (target.holds(address, bytes)) return {.target = std::move(target)};
  const Region &region = target.region;
  const bool isWild = address + slack - region.start > region.bytes + 2 * slack || bytes > region.bytes + slack;
  return {std::move(target), Kind::OutOfBounds, "", isWild};
}

size_t bytesOf(const LdsVariable &variable, const Dispatch &dispatch) {
  return variable.bytes + (variable.isDynamic ? dispatch.dynamicLdsBytes : 0);
}

Resolution inLds(const AddressSpace &space, uintptr_t address, size_t bytes, uintptr_t meant) {
  const auto distanceTo = [&](const LdsVariable &variable) {
    const uintptr_t start = space.frame.scratch + variable.offset;
    return meant < start ? start - meant : meant - std::min(meant, start + bytesOf(variable, space.dispatch));
  };
  const LdsVariable &nearest = *std::ranges::min_element(space.kernel.lds, {}, distanceTo);
  Resolution result = within(
      {Target::Space::Lds, {space.frame.scratch + nearest.offset, bytesOf(nearest, space.dispatch)}, nearest.name},
      address, bytes, ldsSlack);
  if (result.fault && nearest.isDynamic && nearest.bytes == 0)
    result.explanation = "The launch gives the size of this array.";
  return result;
}

Resolution inRegion(uint64_t serial, const char *name, const Region &whole, uintptr_t address, size_t bytes,
                    uintptr_t origin = 0) {
  Region region = regions().narrow(whole, address, origin, serial);
  const bool isFreed = region.freedAt <= serial;
  if (isFreed) region.dropShadow();
  Resolution result = within({Target::Space::Global, std::move(region), name}, address, bytes, allocationSlackBytes);
  result.isWild &= address - whole.start >= whole.bytes || bytes > whole.bytes;
  if (isFreed) result.fault = Kind::UseAfterFree;
  return result;
}

/// Mappings may lie side by side, and with XNACK an access may go on past a registered range.
bool standsAlone(const Region &region) {
  return region.origin != Origin::Mapped && (region.origin != Origin::Registered || !platform().allowsXnack());
}

bool isInUse(uintptr_t address, uint64_t serial) {
  const std::optional<Region> region = regions().find(address, serial);
  return region && region->freedAt > serial;
}

constexpr const char *adviceForHip = "Use hipMalloc, hipHostMalloc or hipMallocManaged, or set HSA_XNACK=1.";
constexpr const char *adviceForOpenMp = "No `map` clause or `target data` region covers it. Map it, or use "
                                        "`requires unified_shared_memory` with HSA_XNACK=1.";

Resolution inHostMemory(uintptr_t address, size_t bytes, const char *advice) {
  const size_t page = getpagesize();
  const uintptr_t start = address - address % page;
  unsigned char isResident = 0;
  const std::string text = "The address " + hex(reinterpret_cast<void *>(address));
  if (mincore(reinterpret_cast<void *>(start), 1, &isResident) != 0)
    return {{},
            Kind::OutOfBounds,
            text + (address < allocationSlackBytes ? " comes from a null pointer." : " is in no allocation."),
            true};
  Resolution result = uncheckedRange(start, std::max(page, address - start + bytes));
  if (platform().allowsXnack()) return result;
  result.fault = Kind::HostPointer;
  result.explanation = text + " is the host's own memory, where a GPU faults. " + advice;
  return result;
}

} // namespace

findings::Memory Target::describe(uintptr_t address) const {
  if (space == Space::Unchecked) return {};
  if (space == Space::Global) return region.describe(address, name);
  return {std::string("shared variable ") + name, region.bytes, static_cast<int64_t>(address - region.start)};
}

Resolution resolveForLibrary(uintptr_t address, size_t bytes, uint64_t serial) {
  const std::optional<Region> region = regions().find(address, serial);
  if (!region) return inHostMemory(address, bytes, adviceForHip);
  return inRegion(serial, "", *region, address, standsAlone(*region) ? bytes : 1);
}

size_t AddressSpace::ldsEnd() const {
  return kernel.lds.empty() ? 0 : kernel.lds.back().offset + bytesOf(kernel.lds.back(), dispatch);
}

bool AddressSpace::isConstant(const Region &region) const {
  return std::ranges::any_of(kernel.facts, [&](const MemoryFact &fact) {
    return fact.kind == MemoryFact::Kind::NamesConstant &&
           reinterpret_cast<uintptr_t>(dispatch.variables[fact.number]) == region.start;
  });
}

WrittenMemory::WrittenMemory(const AddressSpace &space) {
  for (const auto [kind, number] : space.kernel.facts) {
    uintptr_t pointer = 0;
    if (kind == MemoryFact::Kind::WritesVariable)
      pointer = reinterpret_cast<uintptr_t>(space.dispatch.variables[number]);
    if (kind == MemoryFact::Kind::WritesThroughArgument)
      std::memcpy(&pointer, space.dispatch.arguments + number, sizeof pointer);
    isUnknown |= kind == MemoryFact::Kind::WritesAnywhere;
    if (pointer == 0 || isUnknown) continue;
    const std::optional<Region> region = regions().find(pointer, space.serial);
    isUnknown = !region || !standsAlone(*region);
    pointers.push_back(pointer);
  }
}

bool WrittenMemory::holds(const Region &region) const {
  return isUnknown || std::ranges::any_of(pointers, [&](uintptr_t pointer) {
           return pointer - region.start < region.bytes || pointer == region.base;
         });
}

Resolution AddressSpace::resolve(const CheckSite &site, uintptr_t address, size_t bytes, uintptr_t origin) const {
  const size_t ldsReach = kernel.lds.empty() ? 0 : ldsEnd() + ldsSlack;
  const uintptr_t meant = origin != 0 ? origin : address;
  if (meant - frame.scratch < ldsReach) return inLds(*this, address, bytes, meant);

  // A pointer that is not at the start of an allocation may have been moved out of its own, to suit the indices.
  // Variables lie side by side, so the start of one may be the end of another.
  const auto isOwnStart = [&](const Region &region) {
    return origin == region.start && (address >= origin || *site.object != '\0' || !isInUse(origin - 1, serial));
  };
  const auto isInside = [&](const Region &region) { return address - region.start < region.bytes; };
  if (const std::optional<Region> region = regions().find(meant, serial);
      region && (origin == 0 ||
                 (standsAlone(*region) && (isOwnStart(*region) || isInside(*region) || !isInUse(address, serial)))))
    return inRegion(serial, site.object, *region, address, bytes, origin);
  if (origin != 0) return resolve(site, address, bytes, 0);

  const auto stackEnd = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
  for (const auto &[start, size] : std::initializer_list<std::pair<uintptr_t, size_t>>{
           {frame.scratch + ldsReach, code.scratchBytes() - ldsReach},
           {stackEnd, stackTop - stackEnd},
           {reinterpret_cast<uintptr_t>(dispatch.arguments), kernel.argumentBytes},
           {reinterpret_cast<uintptr_t>(dispatch.gridState), dispatch.gridState != nullptr ? gridStateBytes : 0}})
    if (address - start < size) return uncheckedRange(start, size + bytes);
  if (code.holds(address)) return uncheckedRange(address & ~uintptr_t{4095}, 4096 + bytes);

  if (const std::optional<Region> region = regions().findNear(address); region && standsAlone(*region))
    return inRegion(serial, site.object, *region, address, bytes);
  return inHostMemory(address, bytes, kernel.isOpenMp() ? adviceForOpenMp : adviceForHip);
}

} // namespace hiptide::check
