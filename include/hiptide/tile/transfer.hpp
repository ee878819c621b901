// Between arrays and tiles. An element outside the array, on either side, is read as 0 and is not written.
#pragma once

#include <hiptide/tile/basic_tile.hpp>
#include <hiptide/tile/frame.hpp>

namespace hiptide::tiles {
namespace detail {

struct NoIndices {};

template <class T> struct Identity {
  using Type = T;
};
/// Keeps a parameter out of template argument deduction, so that it takes braces.
template <int Rank> using Offset = typename Identity<Index<Rank>>::Type;

/// An index that is outside every array, whatever the offset.
constexpr int droppedIndex = INT_MIN;

/// A store to an array with marks is followed by the fingerprints of its numbers.
template <class Gradient, int Axis, Access Kind> struct TransferEntry {
  using W = typename Gradient::Number;
  using S = typename Gradient::Shape;

  Kept<int, S::extent(Axis)> indices;
  Route<W> route;
  Frame<S, Axis> frame;
  Gradient tile;
  bool ownsGradient;

  HIPTIDE_DEVICE unsigned *fingerprints() const {
    return reinterpret_cast<unsigned *>(const_cast<TransferEntry *>(this) + 1);
  }

  HIPTIDE_DEVICE void undo(bool isProbe) const {
    const Frame<S, Axis> where = frame;
    const Route<W> to = route;
    const Gradient gradient = tile;
    const bool isPlain = !Gradient::repeats && to.gradient && !to.marks && !isProbe && where.isPlain();
    const auto plainAt = [&](unsigned number) -> W & { return to.gradient[where.plainOffset(number)]; };
    const auto indexAt = [&](unsigned position) { return indices[position]; };
    if constexpr (Kind == Access::Read) {
      if (isPlain && ownsGradient)
        Team::deal<S::size>([&](unsigned number) { plainAt(number) += take(gradient[number]); });
      else if (isPlain)
        Team::deal<S::size>([&](unsigned number) { addAtomically(&plainAt(number), take(gradient[number])); });
      else
        Team::dealInLoop(S::size, [&](unsigned number) {
          const W share = take(gradient[number]);
          where.ifInside(number, indexAt, [&](size_t offset) { undoRead(to.at(offset), share, isProbe); });
        });
    } else if (isPlain) {
      Team::dealInBatches<S::size>([&](unsigned number) { return plainAt(number); },
                                   [&](unsigned number, W share) {
                                     if (Kind == Access::Store) plainAt(number) = 0;
                                     if (gradient.isActive()) gradient[number] += share;
                                   });
    } else if (!isProbe) {
      gradient.template receive<true>([&](unsigned number) {
        const unsigned fingerprint = Kind == Access::Store && to.marks ? fingerprints()[number] : 0;
        return where.ifInside(number, indexAt,
                              [&](size_t offset) { return to.at(offset).undoWrite(Kind, fingerprint); });
      });
    }
  }

private:
  HIPTIDE_DEVICE void undoRead(Route<W> to, W share, bool isProbe) const {
    if (Axis == noAxis && ownsGradient && !isProbe)
      *to.gradient += share;
    else
      to.undoRead(share, isProbe);
  }
};

/// The elements of an array that a tile of shape `S` covers.
template <class S, class T, int Rank, int Axis = noAxis, class Indices = NoIndices> class Window {
  static_assert(S::rank == Rank, "shape mismatch: the tile and the array must have the same number of axes");
  using Number = std::remove_const_t<T>;
  using W = Slope<Number>;

public:
  HIPTIDE_DEVICE Window(const Array<T, Rank> &array, Index<Rank> origin, const Indices &indices)
      : data_(array.elements()), tracking_(array.tracking()), frame_{array.shape(), origin}, indices_(indices) {
    if constexpr (isIndexed) {
      static_assert(Axis >= 0 && Axis < Rank, "the tile has no such axis");
      static_assert(std::is_same_v<NumberOf<Indices>, int>, "type mismatch: indices are a tile of int");
      requireSameShape<ShapeOf<Indices>, Shape<S::extent(Axis)>>();
    }
  }

  HIPTIDE_DEVICE Owner<Number, S> load(Block &block) {
    Owner<Number, S> tile(block, Unwritten());
    begin<Access::Read>(block, false);
    const Route<W> route = block.isTracked() ? tracking_.route<Number>(true) : Route<W>();
    if (!loadInPairs(tile.storage().data))
      visit([&](unsigned, size_t offset) { return data_[offset]; },
            [&](unsigned number, Number element) { tile.set(number, element); });
    block.sync();
    tile.storage().setActive(route.isActive());
    log<Access::Read>(tile, route, route.isActive());
    return tile;
  }

  template <class A> HIPTIDE_DEVICE void store(const A &tile) {
    if constexpr (isIndexed)
      if (tile.block().isTracked()) findRepeats();
    write<Access::Store>(tile, [&](size_t offset, Number number) { data_[offset] = number; });
  }

  template <class A> HIPTIDE_DEVICE void add(const A &tile) {
    const auto addToArray = [&](size_t offset, Number term) { addAtomically(data_ + offset, term); };
    if constexpr (isIndexed || isNarrow<Number>) {
      write<Access::Add>(tile, addToArray);
    } else {
      if (tracking_.hasTouches) tracking_.touches->addedByTiles += S::size;
      const Binding &binding = tracking_.binding;
      const unsigned slot = !tile.block().is_replay() && binding.copies ? binding.cores.ownSlot() : CoreTable::full;
      if (slot == CoreTable::full) return write<Access::Add>(tile, addToArray);
      auto *const copy = reinterpret_cast<Number *>(static_cast<char *>(binding.copies) + slot * binding.copyBytes);
      write<Access::Add>(tile, [&](size_t offset, Number term) { copy[offset] += term; });
      binding.cores.handOn(slot);
    }
  }

  template <class A> HIPTIDE_DEVICE Owner<Number, S> fetchAdd(const A &tile) {
    Block &block = tile.block();
    Owner<Number, S> old(block, Unwritten());
    // Its sum is not to wait in a core's copy.
    tracking_.touch(Access::Store);
    write<Access::Add>(
        tile, [&](size_t offset, Number term) { return addAtomically(data_ + offset, term); },
        [&](unsigned number, Number element) { old.set(number, element); });
    if (!block.isTracked()) return old;

    const unsigned first = block.demand.journalBytes;
    block.demand.journalBytes = ::min(first + (S::size * unsigned{sizeof(Number)} + 7) / 8 * 8, 1U << 31);
    auto *const kept = reinterpret_cast<Number *>(blockNotes().journal + first);
    if (block.demand.journalBytes <= blockNotes().journalBytes)
      Team::deal<S::size>([&](unsigned number) {
        if (block.is_replay())
          old.set(number, kept[number]);
        else
          kept[number] = old.number(number);
      });
    old.storage().setActive(tile.isActive() || tracking_.route<Number>(true).isActive());
    block.sync();
    log<Access::Read>(old, {nullptr, nullptr, oldValueOfAtomic}, old.isActive());
    return old;
  }

private:
  static constexpr bool isIndexed = !std::is_same_v<Indices, NoIndices>;

  struct Ignore {
    HIPTIDE_DEVICE void operator()(unsigned, Number) const {}
  };

  /// Of positions with one index, the last one's numbers stay, in the recorded launch as in its replay.
  HIPTIDE_DEVICE int indexAt(unsigned position) const {
    if constexpr (isIndexed)
      return hasRepeats_ && isRepeatedLater(position) ? droppedIndex : indices_.number(position);
    else
      return 0;
  }

  HIPTIDE_DEVICE bool isRepeatedLater(unsigned position) const {
    const int index = indices_.number(position);
    bool isRepeated = false;
#pragma nounroll
    for (unsigned other = 1; other < Indices::size; ++other)
      isRepeated |= (other > position) & (indices_.number(other) == index);
    return isRepeated;
  }

  HIPTIDE_DEVICE void findRepeats() {
    bool isRepeated = false;
    Team::dealInLoop(Indices::size, [&](unsigned position) { isRepeated |= isRepeatedLater(position); });
    hasRepeats_ = __syncthreads_or(isRepeated);
  }

  template <Access Kind> HIPTIDE_DEVICE void begin(Block &block, bool writesActive) const {
    agreeOnOperation<Window, std::integral_constant<Access, Kind>>(block, indices_);
    block.agreeOn(static_cast<unsigned>(reinterpret_cast<uintptr_t>(data_)));
    forEachAxis<Rank>([&](auto axis) { block.agreeOn(frame_.origin[axis]); });
    tracking_.touch(Kind);
    block.sync();
    if (!block.isTracked() || !Team::isFirstWave()) return;
    if (tracking_.mode == Mode::Plain) {
      if (block.is_replay() && writesActive) noteFault(madePlain);
      return;
    }
    Use &use = *tracking_.use;
    if (writesActive && !tracking_.binding.gradient) use.holdsActiveValue = 1;
    if (block.is_replay()) return;
    use.flags |= static_cast<unsigned>(Kind);
    if (!isReal<Number>) return;
    frame_.addTo(use);
    if (Kind == Access::Read && !isIndexed) use.loaded += S::size;
  }

  /// Numbers of 16 bits move twice as fast as words. Gives false if they cannot.
  HIPTIDE_DEVICE bool loadInPairs(Number *tile) const {
    if constexpr (sizeof(Number) == 2 && S::extent(Rank - 1) % 2 == 0 && !isIndexed) {
      using Pair [[gnu::may_alias]] = unsigned;
      const bool hasEvenRows = Rank == 1 || frame_.shape[Rank - 1] % 2 == 0;
      if (!frame_.isPlain() || !hasEvenRows ||
          reinterpret_cast<uintptr_t>(data_ + frame_.plainOffset(0)) % sizeof(Pair) != 0)
        return false;
      Team::dealInBatches<S::size / 2>(
          [&](unsigned pair) { return *reinterpret_cast<const Pair *>(data_ + frame_.plainOffset(2 * pair)); },
          [&](unsigned pair, unsigned bits) { reinterpret_cast<Pair *>(tile)[pair] = bits; });
      return true;
    }
    return false;
  }

  /// Calls `access` for each element that is inside, and `use` with its result, or with 0 for one that is outside.
  template <class Fetch, class Keep> HIPTIDE_DEVICE void visit(Fetch access, Keep use) const {
    if (frame_.isPlain())
      return Team::dealInBatches<S::size>([&](unsigned number) { return access(number, frame_.plainOffset(number)); },
                                          use);
    Team::dealInLoop(S::size, [&](unsigned number) {
      [[clang::always_inline]] use(number, frame_.ifInside(
                                               number, [&](unsigned position) { return indexAt(position); },
                                               [&](size_t offset) { return access(number, offset); }));
    });
  }

  template <Access Kind, class A, class Write, class Keep = Ignore>
  HIPTIDE_DEVICE void write(const A &tile, Write change, Keep keepOld = {}) const {
    static_assert(!std::is_const_v<T>, "this array is read-only");
    static_assert(std::is_same_v<NumberOf<A>, Number>, "type mismatch: convert the tile with tile_astype");
    Block &block = tile.block();
    agreeOnOperation<Keep>(block, tile);
    begin<Kind>(block, tile.isActive());
    const bool isTracked = block.isTracked() && tracking_.mode != Mode::Plain;
    const auto access = [&](unsigned number, size_t offset) -> Number {
      if (isTracked) tracking_.touches->noteWritten(offset, tile.number(number));
      if (isTracked && tracking_.has(Binding::dropsWrites)) return Number();
      if constexpr (!std::is_same_v<Keep, Ignore>) return change(offset, tile.number(number));
      change(offset, tile.number(number));
      return Number();
    };
    visit(access, keepOld);
    block.sync();
    if (isTracked) log<Kind>(tile, tracking_.routeForWrite<Number>(), tracking_.binding.gradient != nullptr);
  }

  template <Access Kind, class A> HIPTIDE_DEVICE void log(const A &tile, Route<W> route, bool isWanted) const {
    if constexpr (isReal<Number>) {
      using Entry = TransferEntry<typename A::Gradient, Axis, Kind>;
      const bool hasFingerprints = Kind == Access::Store && route.marks;
      const Step<Entry> step(tile.block(), isWanted, hasFingerprints ? S::size * sizeof(unsigned) : 0);
      if (isIndexed && step) step->indices.fill([&](unsigned position) { return indexAt(position); });
      if (hasFingerprints && step)
        Team::dealInLoop(S::size,
                         [&](unsigned at) { step->fingerprints()[at] = Mark::fingerprintOf(tile.number(at)); });
      step.commit([&](Entry &entry) {
        entry.route = route;
        entry.frame = frame_;
        entry.tile = tile.gradient();
        entry.ownsGradient = route.gradient && tracking_.has(Binding::ownsGradient);
      });
    }
  }

  T *data_;
  const Tracking &tracking_;
  Frame<S, Axis> frame_;
  const Indices &indices_;
  bool hasRepeats_ = false;
};

} // namespace detail

template <int... Extents, class T, int Rank>
HIPTIDE_DEVICE auto tile_load(Block &block, const Array<T, Rank> &array, detail::Offset<Rank> offset = {}) {
  return detail::Window<Shape<Extents...>, T, Rank>(array, offset, {}).load(block);
}

template <class T, int Rank, class A>
HIPTIDE_DEVICE void tile_store(const Array<T, Rank> &array, const A &tile, detail::Offset<Rank> offset = {}) {
  detail::Window<detail::ShapeOf<A>, T, Rank>(array, offset, {}).store(tile);
}

/// Adds each element once for the block, and each atomically.
template <class T, int Rank, class A>
HIPTIDE_DEVICE void tile_atomic_add(const Array<T, Rank> &array, const A &tile, detail::Offset<Rank> offset = {}) {
  detail::Window<detail::ShapeOf<A>, T, Rank>(array, offset, {}).add(tile);
}

/// The same, and gives the old values, which have no derivative.
template <class T, int Rank, class A>
HIPTIDE_DEVICE auto tile_atomic_fetch_add(const Array<T, Rank> &array, const A &tile,
                                          detail::Offset<Rank> offset = {}) {
  return detail::Window<detail::ShapeOf<A>, T, Rank>(array, offset, {}).fetchAdd(tile);
}

// Position `i` of the tile along `Axis` is position `offset[Axis] + indices[i]` of the array.

template <int Axis, int... Extents, class T, int Rank, class Indices>
HIPTIDE_DEVICE auto tile_load_indexed(const Array<T, Rank> &array, const Indices &indices,
                                      detail::Offset<Rank> offset = {}) {
  return detail::Window<Shape<Extents...>, T, Rank, Axis, Indices>(array, offset, indices).load(indices.block());
}

template <int Axis, class T, int Rank, class Indices, class A>
HIPTIDE_DEVICE void tile_store_indexed(const Array<T, Rank> &array, const Indices &indices, const A &tile,
                                       detail::Offset<Rank> offset = {}) {
  detail::Window<detail::ShapeOf<A>, T, Rank, Axis, Indices>(array, offset, indices).store(tile);
}

template <int Axis, class T, int Rank, class Indices, class A>
HIPTIDE_DEVICE void tile_atomic_add_indexed(const Array<T, Rank> &array, const Indices &indices, const A &tile,
                                            detail::Offset<Rank> offset = {}) {
  detail::Window<detail::ShapeOf<A>, T, Rank, Axis, Indices>(array, offset, indices).add(tile);
}

} // namespace hiptide::tiles
