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
  const Word teams = self().teams;
  unsigned *counters = static_cast<unsigned *>(records) - countersFor(teams);
  Word own = self().teamNumber;
  for (Word childSpan = 1; childSpan < teams; childSpan *= reductionFanIn) {
    const Word span = childSpan * reductionFanIn;
    const Word first = own / span * span;
    const Word children = divideUp(lesser(span, teams - first), childSpan);
    unsigned *arrived = counters + own / span;
    store(records, int(own), list);
    if (__scoped_atomic_fetch_add(arrived, 1, __ATOMIC_ACQ_REL, __MEMORY_SCOPE_DEVICE) != children - 1) return 0;
    __scoped_atomic_store_n(arrived, 0, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
    load(records, int(first), list);
    for (Word child = 1; child < children; ++child) combineIntoList(records, int(first + child * childSpan), list);
    own = first;
    counters += divideUp(teams, span);
  }
  return 1;
}
