// Reductions among a team's threads, and among teams. Both follow a fixed tree, so a launch always gives the same bits.
//
// Only the compiler's own functions know the types and operators. A `list` holds the addresses of a thread's variables.
#include "thread.hpp"

namespace {

/// Fetches each variable of the thread that is `distance` further on, through `__kmpc_shuffle_*`. In the mode that we
/// use, it then combines it with its own if `role` is even.
using Combine = void (*)(void *list, short role, short distance, short mode);
constexpr short evenRolesCombine = 2;
/// Copies or combines between a list and one of an array of records.
using Transfer = void (*)(void *records, int index, void *list);

constexpr int maxThreads = 1024;
__shared__ Word offered[maxThreads];

/// Through LDS and not between lanes, so that no kernel needs lockstep for it.
HIPTIDE_DEVICE Word fetchFromNeighbour(Word value, int distance) {
  const int own = region().threadNumber;
  offered[own] = value;
  waitForTeam();
  const Word fetched = own + distance < region().threads ? offered[own + distance] : value;
  waitForTeam();
  return fetched;
}

/// A team's way up the tree.
struct Climb {
  /// Gives whether it goes on.
  HIPTIDE_DEVICE bool step() {
    const Word teams = self().teams;
    if (childSpan >= teams) return true;
    const unsigned teamBits = 32 - __builtin_clz(teams - 1);
    const unsigned levelShift = __builtin_elementwise_max(divideUp(teamBits, 3U), unsigned(__builtin_ctz(leastFanIn)));
    const Word span = childSpan << levelShift;
    const unsigned spanShift = __builtin_ctzll(span);
    const unsigned first = own & -span;
    const unsigned end = lesser(first + span, teams);
    const unsigned children = (end - first + childSpan - 1) >> __builtin_ctzll(childSpan);
    unsigned *arrived = counters + (Word(own) >> spanShift);
    store(records, int(own), list);
    if (__scoped_atomic_fetch_add(arrived, 1, __ATOMIC_ACQ_REL, __MEMORY_SCOPE_DEVICE) != children - 1) return false;
    __scoped_atomic_store_n(arrived, 0, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
    load(records, int(first), list);
    for (unsigned child = 1; child < children; ++child) combine(records, int(first + child * childSpan), list);
    own = first;
    counters += (teams + span - 1) >> spanShift;
    childSpan = span;
    return true;
  }

  void *records;
  void *list;
  Transfer store;
  Transfer load;
  Transfer combine;
  unsigned *counters;
  unsigned own;
  Word childSpan = 1;
};

} // namespace

EXPORT int __kmpc_get_warp_size() { return maxThreads; }
EXPORT int __kmpc_shuffle_int32(int value, short distance, short /*width*/) {
  return int(fetchFromNeighbour(value, distance));
}
EXPORT Word __kmpc_shuffle_int64(Word value, short distance, short /*width*/) {
  return fetchFromNeighbour(value, distance);
}

/// Gives 1 in the thread that holds the result.
EXPORT int __kmpc_nvptx_parallel_reduce_nowait_v2(Place * /*place*/, Word /*bytes*/, void *list, Combine combine,
                                                  void * /*copyBetweenWaves*/) {
  const int own = region().threadNumber;
  const int threads = region().threads;
  if (threads == 1) return 1;
  for (int distance = 1 << (31 - __builtin_clz(threads - 1)); distance > 0; distance /= 2)
    combine(list, own < distance && own + distance < threads ? 0 : 1, short(distance), evenRolesCombine);
  return own == 0;
}

EXPORT void *__kmpc_reduction_get_fixed_buffer() { return self().reductionRoom; }

/// Of the teams under a node of the tree, the last to arrive combines their records and goes on upwards. None waits.
EXPORT int __kmpc_nvptx_teams_reduce_nowait_v2(Place * /*place*/, void *records, int /*recordCount*/, Word /*bytes*/,
                                               void *list, Combine /*combine*/, void * /*copyBetweenWaves*/,
                                               Transfer store, Transfer /*combineIntoRecord*/, Transfer load,
                                               Transfer combineIntoList) {
  if (region().threadNumber != 0) return 0;
  Climb climb{.records = records,
              .list = list,
              .store = store,
              .load = load,
              .combine = combineIntoList,
              .counters = static_cast<unsigned *>(records) - countersFor(self().teams),
              .own = unsigned(self().teamNumber)};
  // Three levels are written out, as a loop that ends by an atomic's result would count as polling.
  return climb.step() && climb.step() && climb.step();
}
