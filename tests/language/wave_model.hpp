// Checks a cross-lane operation against a model of one wavefront: in whole waves, in divergent code and in the partial
// wave of a 3D block.
#pragma once

#include "device.hpp"

namespace hiptide::test {

/// One lane's view of its wave. Each active lane holds `scramble` of its rank.
struct Lane {
  unsigned firstRank;
  int id;
  Word active;

  [[nodiscard]] bool isActive(int lane) const { return lane >= 0 && lane < warpSize && (active >> lane & 1) != 0; }
  [[nodiscard]] unsigned read(int lane) const { return isActive(lane) ? scramble(firstRank + lane) : 0; }
  [[nodiscard]] unsigned value() const { return read(id); }

  /// The active lanes whose value passes `test`.
  template <class Test> [[nodiscard]] Word where(Test test) const {
    Word lanes = 0;
    for (int lane = 0; lane < warpSize; ++lane) lanes |= Word{isActive(lane) && test(read(lane))} << lane;
    return lanes;
  }

  /// The values of the active ones among `lanes`, in order.
  [[nodiscard]] std::vector<unsigned> values(Word lanes = ~Word{0}) const {
    std::vector<unsigned> found;
    for (int lane = 0; lane < warpSize; ++lane)
      if (isActive(lane) && (lanes >> lane & 1) != 0) found.push_back(read(lane));
    return found;
  }
};

enum class Divergence : bool { None, Also };

/// `onDevice(value)` runs in each active lane, and must give what `model(lane)` does.
template <class OnDevice, class Model>
void expectInWaves(OnDevice onDevice, Model model, Divergence divergence = Divergence::Also) {
  using Result = decltype(model(Lane{}));
  const dim3 block(13, 5, 3);
  const unsigned threads = volume(block);
  for (const unsigned skipped : {0U, 1U, 6U}) {
    if (skipped != 0 && divergence == Divergence::None) break;
    const auto takesPart = [skipped](unsigned rank) { return scramble(~rank) % 8 >= skipped; };
    const DeviceArray<Result> results(threads);
    launch(1, block, [=, out = results.get()](unsigned rank) {
      if (takesPart(rank)) out[rank] = onDevice(scramble(rank));
    });
    SCOPED_TRACE(testing::Message() << skipped << " lanes in 8 are inactive");
    expectEach(results.read(), [&](unsigned rank) {
      Lane lane{rank - rank % warpSize, int(rank % warpSize), 0};
      for (unsigned id = 0; id < warpSize && lane.firstRank + id < threads; ++id)
        lane.active |= Word{takesPart(lane.firstRank + id)} << id;
      return takesPart(rank) ? model(lane) : Result{};
    });
  }
}

} // namespace hiptide::test
