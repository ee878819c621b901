#include "libraries/openmp/mappings.hpp"

namespace hiptide::openmp {

Mapping *Mappings::findHolding(const void *begin, size_t bytes) {
  const auto *start = static_cast<const char *>(begin);
  const auto after = byStart.upper_bound(start);
  if (after == byStart.begin()) return nullptr;
  Mapping &candidate = std::prev(after)->second;
  return start < candidate.end() && bytes <= size_t(candidate.end() - start) ? &candidate : nullptr;
}

Mapping *Mappings::findOverlapping(const void *begin, size_t bytes) {
  if (Mapping *holder = findHolding(begin, 0)) return holder;
  const auto *start = static_cast<const char *>(begin);
  const auto after = byStart.upper_bound(start);
  return after != byStart.end() && size_t(after->first - start) < bytes ? &after->second : nullptr;
}

Mapping *Mappings::findForPointer(const void *pointer) {
  if (Mapping *holder = findHolding(pointer, 0)) return holder;
  const auto *address = static_cast<const char *>(pointer);
  const auto after = byStart.upper_bound(address);
  return address && after != byStart.end() && after->second.base <= address ? &after->second : nullptr;
}

Mapping &Mappings::add(Mapping mapping) {
  const char *start = mapping.host;
  if (mapping.loosePointer) loosePointers.insert(mapping.loosePointer);
  return byStart.insert_or_assign(start, std::move(mapping)).first->second;
}

Mapping Mappings::remove(Mapping &mapping) {
  if (mapping.loosePointer) loosePointers.erase(loosePointers.find(mapping.loosePointer));
  return std::move(byStart.extract(mapping.host).mapped());
}

void Mappings::noteLoosePointer(char *pointer, Mapping &object) {
  if (object.loosePointer) return;
  object.loosePointer = pointer;
  loosePointers.insert(pointer);
}

std::vector<char *> Mappings::loosePointersIn(char *begin, size_t bytes) const {
  std::vector<char *> places;
  for (auto each = loosePointers.lower_bound(begin);
       each != loosePointers.end() && *each + sizeof(void *) <= begin + bytes; each = loosePointers.upper_bound(*each))
    places.push_back(*each);
  return places;
}

} // namespace hiptide::openmp
