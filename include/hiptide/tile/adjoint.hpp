// The gradients of tiles, and the steps that move them.
//
// When a replay has ended, its tiles are gone, and their LDS holds their gradients: that of an element where the
// element lay, starting at 0. Undoing a read adds to it, and undoing a write takes it away. So views, overwriting and
// the reuse of LDS need no rule of their own. Nothing is added to a tile while it is not active.
#pragma once

#include <hiptide/tile/block.hpp>
#include <hiptide/tile/shape.hpp>

namespace hiptide::tiles::detail {

/// Stands for the place in LDS of a tile that is not active.
constexpr unsigned nowhere = ~0U;

template <class T> HIPTIDE_DEVICE Slope<T> *gradientAt(unsigned place) {
  if constexpr (isNarrow<T>)
    return blockLog().narrow + place / sizeof(T);
  else
    return reinterpret_cast<Slope<T> *>(tileMemory() + place);
}

/// A shape with only the axes along which a layout repeats its elements, or with only the others.
template <class S, class Layout, bool Repeated, int... Axis>
constexpr auto axesWhere(std::integer_sequence<int, Axis...>)
    -> Shape<((strideOf<S, Layout>(Axis) == 0) == Repeated ? S::extent(Axis) : 1)...>;

/// The gradient of a tile or a view.
template <class T, class S, class Layout> struct Adjoint {
  using Number = Slope<T>;
  using Shape = S;
  static constexpr unsigned size = S::size;
  static constexpr bool repeats = repeatsElements<S, Layout>();

  unsigned place;

  HIPTIDE_DEVICE bool isActive() const { return isReal<T> && place != nowhere; }
  HIPTIDE_DEVICE Number *data() const { return gradientAt<T>(place); }
  HIPTIDE_DEVICE Number &operator[](unsigned number) const { return data()[offsetOf<S, Layout>(number)]; }
  HIPTIDE_DEVICE Number &operator()(unsigned row, unsigned column) const {
    return (*this)[row * S::extent(1) + column];
  }

  HIPTIDE_DEVICE void clear() const {
    Number *const first = data();
    Team::deal<size>([&](unsigned number) { first[offsetOf<S, Layout>(number)] = 0; });
  }

  /// Calls `share` once for each element, and adds the result to its gradient, if it has one.
  template <bool IsRare = false, class Share> HIPTIDE_DEVICE void receive(Share share) const {
    if constexpr (repeats) {
      receiveSums(share);
    } else {
      const Adjoint copy = *this;
      const auto receiveOne = [&](unsigned number) {
        Number term;
        [[clang::always_inline]] term = share(number);
        if (copy.isActive()) copy[number] += term;
      };
      if constexpr (IsRare)
        Team::dealInLoop(size, receiveOne);
      else
        Team::deal<size>(receiveOne);
    }
  }

private:
  template <class Share> HIPTIDE_DEVICE void receiveSums(Share share) const {
    using Distinct = decltype(axesWhere<S, Layout, false>(Axes<S::rank>()));
    using Repeats = decltype(axesWhere<S, Layout, true>(Axes<S::rank>()));
    const auto numberOf = [](unsigned element, unsigned repeat) __attribute__((always_inline)) {
      unsigned number = 0;
      forEachAxis<S::rank>([&](auto axis) {
        constexpr unsigned pitch = S::pitch(axis);
        if constexpr (Distinct::extent(axis) > 1) number += Distinct::template coordinate<axis>(element) * pitch;
        if constexpr (Repeats::extent(axis) > 1) number += Repeats::template coordinate<axis>(repeat) * pitch;
      });
      return number;
    };
    Number sum = 0;
    if constexpr (Distinct::size == 1) {
      Team::deal<size>([&](unsigned number) { [[clang::always_inline]] sum += share(number); });
      if (isActive()) addAsWave(data(), sum);
    } else {
      Team::deal<Distinct::size>([&](unsigned element) {
        sum = 0;
        for (unsigned repeat = 0; repeat < Repeats::size; ++repeat) [[clang::always_inline]]
          sum += share(numberOf(element, repeat));
        if (isActive()) (*this)[numberOf(element, 0)] += sum;
      });
    }
  }
};

/// The last bytes of a step.
struct StepEnd {
  void (*undo)(char *entry, bool isProbe);
  unsigned lines;
};

template <class Entry> HIPTIDE_TILE_UNDO void undoStep(char *entry, bool isProbe) {
  reinterpret_cast<const Entry *>(entry)->undo(isProbe);
}

/// The next step of a replay's log. The whole block later calls `Entry::undo`, between two barriers.
template <class Entry> class Step {
public:
  /// The entry may be followed by `moreBytes`.
  HIPTIDE_DEVICE Step(Block &block, bool isWanted, unsigned moreBytes = 0)
      : block_(block), lines_(linesFor(sizeof(Entry) + moreBytes + sizeof(StepEnd))) {
    isWanted_ = isWanted;
    if (!block.is_replay()) return;
    start_ = block.steps + size_t{block.demand.stepLines} * lineBytes;
    isWritten_ = isWanted & (block.demand.stepLines + lines_ <= block.stepLines);
  }

  /// Whether there is an entry to fill.
  HIPTIDE_DEVICE explicit operator bool() const { return isWritten_; }
  HIPTIDE_DEVICE Entry *operator->() const { return reinterpret_cast<Entry *>(start_); }

  /// One wave calls `describe` with the entry.
  template <class Describe> HIPTIDE_DEVICE void commit(Describe describe, bool isStillWanted = true) const {
    if (!block_.is_replay()) return;
    Demand &demand = block_.demand;
    const bool counts = isWanted_ & isStillWanted;
    demand.steps += counts;
    // Far past any room, the count stops, so that it cannot wrap.
    demand.stepLines = ::min(demand.stepLines + (counts ? lines_ : 0), 1U << 30);
    waveLog().stamp = demand.steps;
    if (!(isWritten_ && counts && Team::isFirstWave())) return;
    [[clang::always_inline]] describe(*operator->());
    reinterpret_cast<StepEnd *>(start_ + lines_ * lineBytes)[-1] = {undoStep<Entry>, lines_};
  }

private:
  Block &block_;
  unsigned lines_;
  char *start_ = nullptr;
  bool isWanted_, isWritten_ = false;
};

/// Numbers that a step keeps, one for each element.
template <class T, unsigned Count> struct Kept {
  alignas(Count >= 16 ? lineBytes : alignof(T)) T at[Count];

  HIPTIDE_DEVICE T &operator[](unsigned number) { return at[number]; }
  HIPTIDE_DEVICE T operator[](unsigned number) const { return at[number]; }

  /// Reads from each of a GPU's sectors, all at once. A loop would otherwise wait for one after another.
  HIPTIDE_DEVICE void prefetch() const {
    constexpr unsigned perSector = 32 / sizeof(T);
    Wide<T> sum = 0;
    Team::deal<(Count + perSector - 1) / perSector>(
        [&](unsigned sector) { sum += plain<Wide<T>>(at[sector * perSector]); });
    // It changes nothing, but the compiler must keep the loads for it.
    if (sum == 0x1.234568p100F) noteFault(noFault);
  }

  template <class Make> HIPTIDE_DEVICE void fill(Make make) {
    Team::deal<Count>([&](unsigned number) { [[clang::always_inline]] at[number] = static_cast<T>(make(number)); });
  }
};

/// A write to a part has made a tile active. The rest of it is constant, so its gradient ends here.
template <class T> struct ClearEntry {
  unsigned place, count;

  HIPTIDE_DEVICE void undo(bool) const {
    Slope<T> *const first = gradientAt<T>(place);
    Team::dealInLoop(count, [&](unsigned number) { first[number] = 0; });
  }
};

} // namespace hiptide::tiles::detail
