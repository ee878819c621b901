#pragma once

#include <cstdint>
#include <iterator>
#include <map>
#include <optional>

namespace hiptide {

/// Gives each address a number or none, by ranges.
class RangeMap {
public:
  void assign(uintptr_t begin, uintptr_t end, std::optional<int> value) {
    const std::optional<int> atEnd = std::prev(steps.upper_bound(end))->second;
    steps.erase(steps.lower_bound(begin), steps.upper_bound(end));
    steps[begin] = value;
    steps[end] = atEnd;
  }

  /// The number that the whole range has, if it has one.
  [[nodiscard]] std::optional<int> common(uintptr_t begin, uintptr_t end) const {
    auto step = std::prev(steps.upper_bound(begin));
    const std::optional<int> value = step->second;
    while (++step != steps.end() && step->first < end)
      if (step->second != value) return std::nullopt;
    return value;
  }

  /// The first address past this one at which the number may differ.
  [[nodiscard]] uintptr_t nextStepAfter(uintptr_t address) const {
    const auto step = steps.upper_bound(address);
    return step != steps.end() ? step->first : UINTPTR_MAX;
  }

private:
  /// Each value holds from its address to the next.
  std::map<uintptr_t, std::optional<int>> steps{{0, std::nullopt}};
};

} // namespace hiptide
