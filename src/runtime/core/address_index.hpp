#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace hiptide {

/// A map that keeps the last node that was removed for the next key, so that keys which come and go allocate nothing.
/// A value is removed once it is empty, and is used again as it is.
template <class Value> struct RecyclingMap : std::map<uintptr_t, Value> {
  using Map = std::map<uintptr_t, Value>;

  Value &obtain(uintptr_t key) {
    const auto place = Map::lower_bound(key);
    if (place != Map::end() && place->first == key) return place->second;
    if (!spare) return Map::try_emplace(place, key)->second;
    spare.key() = key;
    return Map::insert(place, std::exchange(spare, {}))->second;
  }

  void removeEmpty(Map::iterator place) { spare = Map::extract(place); }

  Map::node_type spare;
};

/// Entries in the order of their member `start`, an address. Neighbours share one node of the tree, as a node for each
/// would take more memory than an entry does.
template <class Entry> class AddressIndex {
public:
  /// No other entry has its start.
  void insert(Entry entry) {
    Group &group = groups.obtain(entry.start / groupBytes);
    const auto place = after(group, entry.start);
    group.insert(place, std::move(entry));
    ++count;
  }

  /// There is such an entry.
  void erase(uintptr_t start) {
    const auto node = groups.find(start / groupBytes);
    Group &group = node->second;
    group.erase(after(group, start) - 1);
    --count;
    if (group.empty())
      groups.removeEmpty(node);
    else if (group.size() > 2 && group.capacity() >= 2 * group.size())
      group.shrink_to_fit();
  }

  /// The last entry that starts at `address` or before it, or null.
  [[nodiscard]] const Entry *lastUpTo(uintptr_t address) const {
    for (auto node = groups.upper_bound(address / groupBytes); node != groups.begin();) {
      const Group &group = (--node)->second;
      if (group.front().start <= address) return &*(after(group, address) - 1);
    }
    return nullptr;
  }

  /// The first entry that starts past `address`, or null.
  [[nodiscard]] const Entry *firstAfter(uintptr_t address) const {
    for (auto node = groups.lower_bound(address / groupBytes); node != groups.end(); ++node)
      if (node->second.back().start > address) return &*after(node->second, address);
    return nullptr;
  }

  void forEach(auto visit) const {
    for (const auto &[number, group] : groups) std::ranges::for_each(group, visit);
  }

  [[nodiscard]] size_t size() const { return count; }

private:
  using Group = std::vector<Entry>; ///< Never empty.
  static constexpr uintptr_t groupBytes = uintptr_t{16} << 10;

  static auto after(const Group &group, uintptr_t address) {
    return std::ranges::upper_bound(group, address, {}, &Entry::start);
  }

  RecyclingMap<Group> groups;
  size_t count = 0;
};

} // namespace hiptide
