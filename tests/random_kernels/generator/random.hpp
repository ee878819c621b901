#pragma once

#include "model/pattern.hpp"

#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace hiptide::random_kernels {

/// The standard's distributions differ between libraries, and a seed must mean one kernel everywhere.
class Random {
public:
  explicit Random(uint64_t seed) : state(scramble(seed + 1)) {}

  uint64_t bits() { return scramble(++state); }
  uint64_t below(uint64_t end) { return bits() % end; }
  int64_t between(int64_t lowest, int64_t highest) {
    return lowest + static_cast<int64_t>(below(highest - lowest + 1));
  }
  bool chance(unsigned percent) { return below(100) < percent; }

  template <class Range> auto pick(const Range &range) { return std::begin(range)[below(std::size(range))]; }
  template <class T> T pick(std::initializer_list<T> list) { return list.begin()[below(list.size())]; }

private:
  uint64_t state;
};

} // namespace hiptide::random_kernels
