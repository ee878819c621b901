// The one operation behind maps, arithmetic, copies and fills: each element of a tile gets a function of the elements
// in the same place of up to three others.
//
// In a replay each operand comes with an id of its own, in a slot of its own (origin.hpp). So the result's origin holds
// its derivatives by the operands, which the step keeps. Any other terms, from values that the function has captured,
// go into *columns*, with an id for each element.
//
// A function may also let an operand out, as by adding it to a captured value. That is why the operands' ids name real
// cells, in the *inbox*. It costs nothing until such an id gets into the log. The block is then replayed with one.
#pragma once

#include <hiptide/tile/storage.hpp>

namespace hiptide::tiles::detail {

/// What is known of the function. Bit `i` is for operand `i`.
template <unsigned Columns, unsigned SameSlopes = 0, bool UpdatesFirst = false, bool IsUsers = false> struct Rule {
  static constexpr unsigned columns = Columns;       ///< For so many values from outside, up to 2.
  static constexpr unsigned sameSlopes = SameSlopes; ///< The derivative is the same for all elements.
  static constexpr bool updatesFirst = UpdatesFirst; ///< The first operand is the target itself.
  static constexpr bool mayUseInbox = IsUsers || Columns > 0;
};

/// Stands for an operand that is not a tile of reals.
struct NoOperand {};

struct NoSource {
  static constexpr bool isDirect = false;

  template <class Target> HIPTIDE_DEVICE void receiveFrom(const Target &) const {}
};

/// A direct source shares no element with another place of the target or of another direct one.
template <class Gradient, class W, bool HasSameSlopes, bool IsDirect> struct Source {
  static constexpr bool isDirect = IsDirect;

  Kept<W, HasSameSlopes ? 1 : Gradient::size> slopes;
  Gradient gradient;

  HIPTIDE_DEVICE W slopeAt(unsigned number) const { return slopes[HasSameSlopes ? 0 : number]; }

  template <class Target> HIPTIDE_DEVICE void receiveFrom(Target target) const {
    if (IsDirect || !gradient.isActive()) return;
    gradient.receive([&](unsigned number) { return times<W>(target[number], slopeAt(number)); });
    __syncthreads();
  }
};

/// It is undone after the rows that the function has logged, which is after the map's own step.
template <class Gradient> struct InboxEntry {
  Gradient gradient;
  Id firstId;

  HIPTIDE_DEVICE void undo(bool) const {
    Team::dealInLoop(Gradient::size, [&](unsigned number) {
      const double share = take(blockLog().inbox[(firstId & ~inboxBit) + number]);
      addAtomically(&gradient[number], static_cast<typename Gradient::Number>(share));
    });
  }
};

template <class W, unsigned Size> struct Column {
  Kept<Id, Size> ids;
  Kept<W, Size> scales;
};

template <class Target, unsigned Columns, class First, class Second, class Third> struct MapEntry {
  using W = typename Target::Number;

  Column<W, Columns >= 1 ? Target::size : 1> firstColumn;
  Column<W, Columns >= 2 ? Target::size : 1> secondColumn;
  First first;
  Second second;
  Third third;
  Target target;

  HIPTIDE_DEVICE void undo(bool) const {
    first.receiveFrom(target);
    second.receiveFrom(target);
    third.receiveFrom(target);
    if constexpr (Columns >= 1) undoColumn(firstColumn);
    if constexpr (Columns >= 2) undoColumn(secondColumn);
    // Another work-item may take the same element.
    if constexpr (Columns >= 1) __syncthreads();
    takeFromTarget();
  }

private:
  /// A work-item's elements mostly have one id.
  HIPTIDE_DEVICE void undoColumn(const Column<W, Target::size> &column) const {
    const Target gradient = target;
    const Id usual = Team::thread() < Target::size ? column.ids[Team::thread()] : 0;
    W sum = 0;
    Team::deal<Target::size>([&](unsigned number) {
      const Id id = column.ids[number];
      const W share = times(gradient[number], column.scales[number]);
      sum += id == usual ? share : 0;
      if (__builtin_expect(id != usual, 0)) pass(id, share);
    });
    pass(usual, sum);
  }

  HIPTIDE_DEVICE void takeFromTarget() const {
    const Target gradient = target;
    const auto toFirst = directly(first);
    const auto toSecond = directly(second);
    const auto toThird = directly(third);
    struct Held {
      W whole, first, second, third;
    };
    Team::dealInBatches<Target::size>(
        [&](unsigned number) {
          return Held{gradient[number], slopeOf(first, number), slopeOf(second, number), slopeOf(third, number)};
        },
        [&](unsigned number, Held held) {
          gradient[number] = 0;
          toFirst(number, times(held.whole, held.first));
          toSecond(number, times(held.whole, held.second));
          toThird(number, times(held.whole, held.third));
        });
  }

  template <class From> HIPTIDE_DEVICE static W slopeOf(const From &source, unsigned number) {
    if constexpr (From::isDirect) return source.gradient.isActive() ? source.slopeAt(number) : 0;
    return 0;
  }

  template <class From> HIPTIDE_DEVICE static auto directly(const From &source) {
    if constexpr (From::isDirect)
      return [gradient = source.gradient](unsigned number, W share) __attribute__((always_inline)) {
        if (gradient.isActive()) gradient[number] += share;
      };
    else
      return [](unsigned, W) {};
  }
};

/// An operand while the operation runs.
template <class A, int Slot> class Operand {
  using T = typename A::Number;

public:
  template <class W, class Known>
  using InEntry = Source<typename A::Gradient, W, (Known::sameSlopes >> Slot & 1) != 0,
                         A::isOwner || (Slot == 0 && Known::updatesFirst)>;

  HIPTIDE_DEVICE explicit Operand(const A &tile)
      : tile_(tile), gradient_(tile.gradient()), firstId_(inboxBit | tile.block().demand.operands) {
    tile.block().demand.operands = ::min(tile.block().demand.operands + A::size, 1U << 30);
  }

  HIPTIDE_DEVICE bool isActive() const { return gradient_.isActive(); }

  HIPTIDE_DEVICE Value<T> operator()(unsigned number) const {
    return {tile_.number(number), Origin<Slope<T>>::of(tile_.block().mode(), idOf(number), Slot)};
  }

  /// Gives the slope by this operand, and removes it from the origin.
  template <class W> HIPTIDE_DEVICE W takeSlope(Origin<W> &origin, unsigned number) const {
    const Term<W> term = origin.terms[Slot];
    if (term.id != idOf(number)) return 0;
    origin.terms[Slot] = {};
    return term.scale;
  }

  template <class Gradient, class W, bool HasSameSlopes, bool IsDirect>
  HIPTIDE_DEVICE void keep(Source<Gradient, W, HasSameSlopes, IsDirect> &source, unsigned number, W slope) const {
    if (HasSameSlopes ? number == 0 : isActive()) source.slopes[HasSameSlopes ? 0 : number] = slope;
  }

  template <class From> HIPTIDE_DEVICE void describe(From &source) const { source.gradient = gradient_; }

  HIPTIDE_DEVICE void openInbox() const {
    using Entry = InboxEntry<typename A::Gradient>;
    Block &block = tile_.block();
    Step<Entry>(block, block.hasInbox && isActive()).commit([&](Entry &entry) { entry = {gradient_, firstId_}; });
  }

private:
  HIPTIDE_DEVICE Id idOf(unsigned number) const { return isActive() ? firstId_ + number : 0; }

  const A &tile_;
  typename A::Gradient gradient_;
  Id firstId_;
};

template <int Slot> class Operand<NoOperand, Slot> {
public:
  template <class W, class Known> using InEntry = NoSource;

  HIPTIDE_DEVICE explicit Operand(NoOperand) {}
  HIPTIDE_DEVICE bool isActive() const { return false; }
  HIPTIDE_DEVICE NoOperand operator()(unsigned) const { return {}; }
  template <class W> HIPTIDE_DEVICE W takeSlope(Origin<W> &, unsigned) const { return 0; }
  template <class W> HIPTIDE_DEVICE void keep(NoSource &, unsigned, W) const {}
  HIPTIDE_DEVICE void describe(NoSource &) const {}
  HIPTIDE_DEVICE void openInbox() const {}
};

/// Sets each element of `target` to `make(number, x, y, z)`, with the values of `a`, `b` and `c` in that place.
template <class Known, class Target, class Make, class A = NoOperand, class B = NoOperand, class C = NoOperand>
HIPTIDE_DEVICE void assignEach(Target &target, Make make, const A &a = {}, const B &b = {}, const C &c = {}) {
  using T = typename Target::Number;
  using W = Slope<T>;
  Block &block = target.block();
  const Operand<A, 0> first(a);
  const Operand<B, 1> second(b);
  const Operand<C, 2> third(c);
  constexpr bool givesValues = isReal<T> && !isNumber<decltype(make(0U, first(0), second(0), third(0)))>;
  using Kind = std::conditional_t<givesValues, Known, Rule<0, 7, Known::updatesFirst>>;
  using Entry =
      MapEntry<typename Target::Gradient, Kind::columns, //
               typename Operand<A, 0>::template InEntry<W, Kind>, typename Operand<B, 1>::template InEntry<W, Kind>,
               typename Operand<C, 2>::template InEntry<W, Kind>>;

  if constexpr (!Target::isOwner) target.storage().prepareForPart();
  if constexpr (Known::mayUseInbox || !isReal<T>) {
    first.openInbox();
    second.openInbox();
    third.openInbox();
  }
  const bool passesOn = givesValues && (first.isActive() || second.isActive() || third.isActive());
  const bool staysActive = !Target::isOwner && target.isActive();
  const Step<Entry> step(block, Kind::columns > 0 || passesOn || staysActive);
  const auto keep = [&](unsigned number, Origin<W> origin) __attribute__((always_inline)) {
    const W byFirst = first.takeSlope(origin, number), bySecond = second.takeSlope(origin, number);
    const W byThird = third.takeSlope(origin, number);
    Term<W> one, another;
    if constexpr (Kind::columns >= 2) {
      another = origin.terms[2];
      origin.terms[2] = {};
    }
    if constexpr (Kind::columns >= 1) one = origin.joined();
    logged(one.id | another.id);
    if (!step) return;
    first.keep(step->first, number, byFirst);
    second.keep(step->second, number, bySecond);
    third.keep(step->third, number, byThird);
    if constexpr (Kind::columns >= 1) {
      step->firstColumn.ids[number] = one.id;
      step->firstColumn.scales[number] = one.scale;
    }
    if constexpr (Kind::columns >= 2) {
      step->secondColumn.ids[number] = another.id;
      step->secondColumn.scales[number] = another.scale;
    }
  };

  bool hasActiveResult = false;
  block.sync();
  Team::deal<Target::size>([&](unsigned number) {
    Value<T> result;
    [[clang::always_inline]] result = make(number, first(number), second(number), third(number));
    target.set(number, result.number());
    hasActiveResult |= result.origin().isActive();
    if (block.is_replay()) keep(number, result.origin());
  });
  if (Kind::columns > 0 && block.isTracked() && hasActiveResult) block.voteYes();
  block.sync();
  if (!block.isTracked()) return;

  const bool isActive = Kind::columns > 0 ? block.endVote() : passesOn;
  target.storage().setActive(isActive || staysActive);
  const auto describe = [&](Entry &entry) {
    entry.target = target.gradient();
    first.describe(entry.first);
    second.describe(entry.second);
    third.describe(entry.third);
  };
  if constexpr (isReal<T>) step.commit(describe, isActive || staysActive);
}

} // namespace hiptide::tiles::detail
