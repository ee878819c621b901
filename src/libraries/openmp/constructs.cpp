#include "libraries/openmp/constructs.hpp"

#include "libraries/openmp/audit.hpp"
#include "libraries/openmp/failure.hpp"
#include "libraries/openmp/fortran_sections.hpp"
#include "libraries/openmp/program.hpp"

#include <cstring>
#include <ranges>

namespace hiptide::openmp {
namespace {

/// A copy keeps its original's place within so many bytes, as a struct may be mapped from any member on.
constexpr uintptr_t keptAlignment = 16;
/// Up to this size, a copy and the pointers in it go to the device together.
constexpr size_t maxStagedBytes = 4096;

char *readPointer(const char *place) {
  char *value = nullptr;
  std::memcpy(&value, place, sizeof value);
  return value;
}

/// The pointer of a `PointerAndObject` item, which needs a place on the device too.
Item pointerOf(const Item &item) {
  return {item.base, item.base, sizeof(void *), item.type & (Hold | Close), item.name};
}

bool isMember(const Item &item) { return item.type >> parentShift != 0; }

auto pointersIn(const Mapping &mapping, char *begin, size_t bytes) {
  return std::ranges::subrange(
      mapping.attached.lower_bound(begin),
      mapping.attached.lower_bound(begin + std::max(bytes + 1, sizeof(void *)) - sizeof(void *)));
}

[[noreturn]] void failAsAbsent(const Item &item) {
  throw Failure(describeItem(item.name) + " has the `present` modifier, and is not present on the device");
}

} // namespace

Construct::Construct(Device &device, const Clauses &clauses, const SourcePlace *place)
    : device(device), clauses(clauses), place(place) {
  for (int index = 0; index < clauses.count; ++index) {
    const Item item = itemAt(index);
    if (item.has(Literal | Private)) continue;
    if (int64_t(item.bytes) < 0) throw Failure(describeItem(item.name) + " is an array section of negative length");
    if (!clauses.mappers || !clauses.mappers[index]) {
      items.push_back(item);
      continue;
    }
    const auto expand = reinterpret_cast<Mapper>(clauses.mappers[index]);
    const size_t first = items.size();
    expand(&items, item.base, item.begin, int64_t(item.bytes), int64_t(item.type), const_cast<void *>(item.name));
    // A mapper passes on only `to` and `from`.
    for (Item &part : std::span(items).subspan(first))
      part.type |= item.type & (Always | Delete | Present | Hold | Close);
  }
}

Item Construct::itemAt(int index) const {
  return {static_cast<char *>(clauses.bases[index]), static_cast<char *>(clauses.begins[index]),
          size_t(clauses.sizes[index]), uint64_t(clauses.types[index]), clauses.names ? clauses.names[index] : nullptr};
}

/// An implicit item may stand for just the part of it that is mapped.
Mapping *Construct::find(const Item &item) {
  if (item.bytes == 0) return device.mappings.findForPointer(item.begin);
  if (Mapping *holder = device.mappings.findHolding(item.begin, item.bytes)) return holder;
  return item.has(Implicit) ? device.mappings.findOverlapping(item.begin, item.bytes) : nullptr;
}

Mapping *Construct::obtain(const Item &item) {
  if (Mapping *found = find(item)) return item.has(Implicit) ? growOverLoosePointers(*found, item) : found;
  if (const Mapping *other = device.mappings.findOverlapping(item.begin, item.bytes))
    throw Failure(describeItem(item.name) + " overlaps the mapping of " + describeItem(other->name) +
                  " and is not within it");
  if (sharesMemory(device) && !item.has(Close)) return nullptr;
  if (item.has(Present)) failAsAbsent(item);
  // flang maps an array that is not allocated as a null pointer.
  if (item.bytes == 0 || !item.begin) return nullptr;
  Mapping made{.host = item.begin,
               .bytes = item.bytes,
               .base = item.has(PointerAndObject) ? readPointer(item.base) : item.base,
               .madeBy = number,
               .name = item.name};
  allocate(made);
  return &device.mappings.add(std::move(made));
}

void Construct::allocate(Mapping &mapping) {
  const size_t padding = reinterpret_cast<uintptr_t>(mapping.host) % keptAlignment;
  mapping.allocatedBytes = padding + mapping.bytes;
  mapping.allocation = device.allocate(mapping.allocatedBytes);
  mapping.device = static_cast<char *>(mapping.allocation) + padding;
  hasQueuedWork = true;
}

/// Only some members of an object are mapped. ROCm would have mapped its loose pointers with them.
Mapping *Construct::growOverLoosePointers(Mapping &part, const Item &whole) {
  if (whole.bytes <= part.bytes || part.isPermanent || !part.mayMove) return &part;
  const std::vector<char *> pointers = device.mappings.loosePointersIn(whole.begin, whole.bytes);
  if (pointers.empty()) return &part;
  char *begin = std::min(part.host, pointers.front());
  char *end = std::max(part.end(), pointers.back() + sizeof(void *));
  const auto isTaken = [&](char *from, char *to) {
    return from < to && device.mappings.findOverlapping(from, to - from);
  };
  if (size_t(end - begin) == part.bytes || isTaken(begin, part.host) || isTaken(part.end(), end)) return &part;

  const Mapping old = device.mappings.remove(part);
  Mapping grown = old;
  grown.host = begin;
  grown.bytes = end - begin;
  grown.hostAsSeen.clear();
  allocate(grown);
  queueCopy(grown.translate(old.host), old.device, old.bytes, hipMemcpyDeviceToDevice);
  device.release(old.allocation, old.allocatedBytes);
  Mapping &added = device.mappings.add(std::move(grown));
  attachLoosePointers(added);
  return &added;
}

void Construct::attachLoosePointers(const Mapping &holder) {
  for (char *pointer : device.mappings.loosePointersIn(holder.host, holder.bytes))
    if (Mapping *object = device.mappings.findForPointer(readPointer(pointer));
        object && object->loosePointer == pointer)
      attach(pointer, object->translate(readPointer(pointer)));
}

void Construct::count(Mapping &mapping, const Item &item) {
  if (std::exchange(mapping.countedBy, number) != number) ++(item.has(Hold) ? mapping.holds : mapping.references);
}

void Construct::enter() {
  const std::scoped_lock lock(device.mutex);
  number = ++device.constructCount;
  std::vector<const Item *> copied;
  for (const Item &item : items) {
    if (item.has(Attach)) continue;
    if (item.has(PointerAndObject) && !isMember(item))
      if (Mapping *holder = obtain(pointerOf(item))) count(*holder, item);
    Mapping *mapping = obtain(item);
    if (!mapping) continue;
    count(*mapping, item);
    if (mapping->madeBy == number) attachLoosePointers(*mapping);
    if (item.has(To) && (item.has(Always) || mapping->madeBy == number)) copied.push_back(&item);
  }
  attachPointers();
  for (const Item *item : copied) copyToDevice(*find(*item), item->begin, item->bytes);
  for (int index = 0; index < clauses.count; ++index)
    if (const Item item = itemAt(index); item.has(ReturnsAddress)) clauses.bases[index] = answerAddress(item);
  finishCopies();
}

/// flang asks for the address of an array's descriptor and of its data, and reads either as a descriptor on the host.
bool Construct::asksForDescriptor(const Item &item) const {
  return isMember(item) && std::ranges::any_of(items, [&](const Item &other) {
           return other.base == item.base && isMember(other) && other.has(ReturnsAddress) &&
                  other.has(PointerAndObject) != item.has(PointerAndObject);
         });
}

void *Construct::answerAddress(const Item &item) {
  if (Mapping *own = find(item)) own->mayMove = false;
  if (!asksForDescriptor(item)) return translateBase(item);
  Mapping *mapping = device.mappings.findHolding(item.base, sizeof(void *));
  if (!mapping) return item.base;
  std::vector<char> &copy = mapping->descriptorForHost;
  copy.assign(mapping->host, mapping->end());
  for (const auto &[pointer, value] : mapping->attached)
    std::memcpy(&copy[pointer - mapping->host], &value, sizeof value);
  return &copy[item.base - mapping->host];
}

/// A pointer to what is not mapped keeps its value, which may be a device's already.
char *Construct::translatePointer(char *value, const char *begin, size_t bytes) {
  const Mapping *mapping = find({value, const_cast<char *>(begin), bytes, Implicit, nullptr});
  return mapping ? mapping->translate(value) : value;
}

char *Construct::translateBase(const Item &item) {
  return translatePointer(item.has(PointerAndObject) ? readPointer(item.base) : item.base, item.begin, item.bytes);
}

void Construct::attachPointers() {
  for (const Item &item : items) {
    if (item.has(PointerAndObject)) attach(item.base, translateBase(item));
    if (!item.has(Attach)) continue;
    Mapping *holder = device.mappings.findHolding(item.base, item.bytes);
    Mapping *object = device.mappings.findForPointer(item.begin);
    if (!holder && object && object->madeBy == number) device.mappings.noteLoosePointer(item.base, *object);
    if (!holder || !object || !(item.has(Always) || holder->madeBy == number || object->madeBy == number)) continue;
    attach(item.base, object->translate(readPointer(item.base)));
    // The rest of a Fortran descriptor.
    if (item.bytes > sizeof(void *)) copyToDevice(*holder, item.base, item.bytes);
  }
}

void Construct::attach(char *pointer, char *value) {
  Mapping *holder = device.mappings.findHolding(pointer, sizeof value);
  if (!holder) return;
  if (Mapping *object = device.mappings.findForPointer(readPointer(pointer))) object->mayMove = false;
  const auto [entry, isNew] = holder->attached.try_emplace(pointer, value);
  if (!isNew && entry->second == value) return;
  entry->second = value;
  queueCopy(holder->translate(pointer), &entry->second, sizeof value, hipMemcpyHostToDevice);
  hasQueuedWork = true;
}

void Construct::leave() {
  const std::scoped_lock lock(device.mutex);
  number = ++device.constructCount;
  std::vector<Mapping *> named;
  const auto uncount = [&](Mapping *mapping, const Item &item) {
    if (!mapping) return;
    uint64_t &counter = item.has(Hold) ? mapping->holds : mapping->references;
    if (std::exchange(mapping->countedBy, number) != number) {
      named.push_back(mapping);
      counter -= counter > 0 ? 1 : 0;
    }
    if (item.has(Delete)) counter = 0;
  };
  for (const Item &item : items) {
    if (item.has(Attach)) continue;
    if (item.has(Present) && !find(item) && !sharesMemory(device)) failAsAbsent(item);
    if (item.has(PointerAndObject) && !isMember(item)) uncount(find(pointerOf(item)), pointerOf(item));
    uncount(find(item), item);
  }
  for (const Item &item : items)
    if (Mapping *mapping = item.has(From) && !item.has(Attach) ? find(item) : nullptr)
      if (item.has(Always) || mapping->isUnused()) copyToHost(*mapping, item.begin, item.bytes);
  finishCopies();
  for (Mapping *mapping : named) {
    if (!mapping->isUnused()) continue;
    audit::noteEnding(*mapping, place);
    device.release(mapping->allocation, mapping->allocatedBytes);
    device.mappings.remove(*mapping);
  }
  for (const PrivateCopy &copy : std::exchange(privateCopies, {})) device.release(copy.memory, copy.bytes);
}

/// A descriptor's items come before its array's elements, which may have no name of their own.
void Construct::refuseSectionsWithGaps() {
  const auto isUnnamed = [](const Item &item) { return describeItem(item.name) == describeItem(nullptr); };
  for (size_t index = 0; index < items.size(); ++index) {
    const std::string name = describeItem(items[index].name);
    if (!mayHaveGaps(name)) continue;
    while (index + 1 < items.size() && (items[index + 1].name == items[index].name || isUnnamed(items[index + 1])))
      ++index;
    const Item &elements = items[index];
    const Mapping *mapping = device.mappings.findHolding(elements.begin, elements.bytes);
    if (mapping && elements.bytes > 0 && elements.bytes < mapping->bytes)
      throw Failure(name + " may not be contiguous, and flang cannot update such a section; write `:` for each axis "
                           "before the last range, or update one column at a time");
  }
}

void Construct::update() {
  const std::scoped_lock lock(device.mutex);
  refuseSectionsWithGaps();
  for (const Item &item : items) {
    if (item.has(Attach)) continue;
    const auto *axes = reinterpret_cast<const Axis *>(item.begin);
    if (item.has(Strided))
      updateSection(item, {axes, axes[1].note}, reinterpret_cast<char *>(axes[0].note));
    else
      updateRange(item, item.begin, item.bytes);
  }
  finishCopies();
}

void Construct::updateSection(const Item &item, std::span<const Axis> axes, char *start) {
  const Axis &axis = axes.front();
  if (axes.size() == 1 || (axes.size() == 2 && axis.stride == axes.back().stride))
    return updateRange(item, start, axis.count * axis.stride);
  for (uint64_t index = 0; index < axis.count; ++index)
    updateSection(item, axes.subspan(1), start + index * axis.stride);
}

void Construct::updateRange(const Item &item, char *begin, size_t bytes) {
  Mapping *mapping = device.mappings.findHolding(begin, bytes);
  if (!mapping && item.has(Present) && !sharesMemory(device)) failAsAbsent(item);
  if (mapping && item.has(To)) copyToDevice(*mapping, begin, bytes);
  if (mapping && item.has(From)) copyToHost(*mapping, begin, bytes);
}

/// Both copies leave attached pointers as they are.
void Construct::copyToDevice(Mapping &mapping, char *begin, size_t bytes) {
  if (begin < mapping.host || begin + bytes > mapping.end() || bytes == 0) return;
  hasQueuedWork = true;
  audit::noteCopied(mapping, begin, bytes, false);
  const auto pointers = pointersIn(mapping, begin, bytes);
  if (bytes <= maxStagedBytes && !pointers.empty()) {
    std::vector<char> &copy = staged.emplace_back(begin, begin + bytes);
    for (const auto &[pointer, value] : pointers) std::memcpy(&copy[pointer - begin], &value, sizeof value);
    return queueCopy(mapping.translate(begin), copy.data(), bytes, hipMemcpyHostToDevice);
  }
  queueCopy(mapping.translate(begin), begin, bytes, hipMemcpyHostToDevice);
  for (const auto &[pointer, value] : pointers)
    queueCopy(mapping.translate(pointer), &value, sizeof value, hipMemcpyHostToDevice);
}

void Construct::copyToHost(Mapping &mapping, char *begin, size_t bytes) {
  if (begin < mapping.host || begin + bytes > mapping.end() || bytes == 0) return;
  hasQueuedWork = true;
  for (const auto &[pointer, value] : pointersIn(mapping, begin, bytes))
    hostPointers.emplace_back(pointer, readPointer(pointer));
  queueCopy(begin, mapping.translate(begin), bytes, hipMemcpyDeviceToHost);
  fetched.push_back({&mapping, begin, bytes});
}

void Construct::finishCopies() {
  if (std::exchange(hasQueuedWork, false)) waitForQueue("a copy");
  // Backwards, as a later item may have read a pointer that an earlier copy had overwritten.
  for (const auto &[pointer, value] : std::ranges::subrange(hostPointers.rbegin(), hostPointers.rend()))
    std::memcpy(pointer, &value, sizeof value);
  for (const auto &[mapping, begin, bytes] : fetched) audit::noteCopied(*mapping, begin, bytes, true);
  hostPointers.clear();
  fetched.clear();
  staged.clear();
}

std::vector<void *> Construct::makeKernelArguments() {
  const std::scoped_lock lock(device.mutex);
  number = ++device.constructCount;
  std::vector<void *> words;
  for (int index = 0; index < clauses.count; ++index) {
    const Item item = itemAt(index);
    if (!item.has(KernelArgument)) {
      if (item.has(Literal) && item.has(PointerAndObject)) attachCaptures(item);
    } else if (item.has(Literal)) {
      words.push_back(item.base);
    } else {
      words.push_back(item.has(Private) ? makePrivateCopy(item) : translateBase(item));
    }
  }
  if (!audit::isOn()) return words;
  for (const Item &item : items)
    if (Mapping *mapping = item.has(Attach) ? nullptr : find(item)) auditUse(*mapping);
  return words;
}

void *Construct::makePrivateCopy(const Item &item) {
  char *original = item.has(Attach) ? item.base : item.begin;
  const size_t bytes = std::max<size_t>(item.bytes, 1);
  char *memory = static_cast<char *>(device.allocate(bytes));
  privateCopies.push_back({original, memory, bytes});
  if (item.has(Attach)) {
    std::vector<char> &copy = staged.emplace_back(original, original + item.bytes);
    const char *value = translatePointer(readPointer(original), item.begin, 0);
    std::memcpy(copy.data(), &value, sizeof value);
    queueCopy(memory, copy.data(), item.bytes, hipMemcpyHostToDevice);
  } else if (item.has(To)) {
    queueCopy(memory, original, item.bytes, hipMemcpyHostToDevice);
  }
  return memory - (original - item.base);
}

/// Makes a lambda's copy refer to the device's copy of a variable that it has captured by reference.
void Construct::attachCaptures(const Item &capture) {
  char *value = translatePointer(capture.begin, capture.begin, 0);
  for (const PrivateCopy &copy : privateCopies) {
    if (capture.base < copy.host || capture.base >= copy.host + copy.bytes) continue;
    const auto *bytes = reinterpret_cast<const char *>(&value);
    return queueCopy(copy.memory + (capture.base - copy.host), staged.emplace_back(bytes, bytes + sizeof value).data(),
                     sizeof value, hipMemcpyHostToDevice);
  }
  attach(capture.base, value);
}

void Construct::auditUse(Mapping &mapping) {
  std::vector<Mapping *> pending{&mapping};
  while (!pending.empty()) {
    Mapping *next = pending.back();
    pending.pop_back();
    if (std::exchange(next->countedBy, number) == number) continue;
    audit::noteUsed(*next, place);
    for (const auto &[pointer, value] : next->attached)
      if (Mapping *object = device.mappings.findForPointer(readPointer(pointer))) pending.push_back(object);
  }
}

} // namespace hiptide::openmp
