// The `omp_*` routines that a target region may call, apart from the locks.
#include "thread.hpp"

extern "C" {
__device__ Devices __hiptide_omp_devices;
}

namespace {

HIPTIDE_DEVICE bool isLevel(int level) { return level >= 0 && level <= region().level; }

} // namespace

EXPORT int omp_get_thread_num() { return region().threadNumber; }
EXPORT int omp_get_num_threads() { return region().threads; }
EXPORT int omp_get_team_num() { return self().teamNumber; }
EXPORT int omp_get_num_teams() { return self().teams; }
EXPORT int omp_get_max_teams() { return self().teams; }
EXPORT int omp_get_thread_limit() { return self().threadLimit; }
EXPORT int omp_get_teams_thread_limit() { return self().threadLimit; }
EXPORT int omp_get_num_procs() { return self().threadLimit; }

EXPORT void omp_set_num_threads(int threads) { region().wantedThreads = threads; }
EXPORT int omp_get_max_threads() { return region().wantedThreads > 0 ? region().wantedThreads : self().threadLimit; }

EXPORT int omp_in_parallel() { return region().outerThreads > 1; }
EXPORT int omp_get_level() { return region().level; }
EXPORT int omp_get_active_level() { return region().outerThreads > 1; }
EXPORT int omp_get_ancestor_thread_num(int level) {
  if (!isLevel(level)) return -1;
  return level == 1 ? region().outerNumber : 0;
}
EXPORT int omp_get_team_size(int level) {
  if (!isLevel(level)) return -1;
  return level == 1 ? region().outerThreads : 1;
}

EXPORT void omp_set_schedule(int kind, int chunk) {
  region().schedule = kind;
  region().chunk = chunk;
}
EXPORT void omp_get_schedule(int *kind, int *chunk) {
  *kind = region().schedule;
  *chunk = region().chunk;
}

// OpenMP lets an implementation leave these features out, and says what the routines then give.
EXPORT void omp_set_dynamic(int /*isDynamic*/) {}
EXPORT int omp_get_dynamic() { return 0; }
EXPORT void omp_set_nested(int /*nests*/) {}
EXPORT int omp_get_nested() { return 0; }
EXPORT void omp_set_max_active_levels(int /*levels*/) {}
EXPORT int omp_get_max_active_levels() { return 1; }
EXPORT int omp_get_supported_active_levels() { return 1; }
EXPORT int omp_get_cancellation() { return 0; }
EXPORT int omp_get_proc_bind() { return 0; }
EXPORT int omp_get_num_places() { return 0; }
EXPORT int omp_get_place_num() { return -1; }
EXPORT int omp_get_partition_num_places() { return 0; }
EXPORT int omp_get_max_task_priority() { return 0; }

EXPORT int omp_is_initial_device() { return 0; }
EXPORT int omp_get_device_num() { return __hiptide_omp_devices.own; }
EXPORT int omp_get_default_device() { return __hiptide_omp_devices.own; }
EXPORT int omp_get_num_devices() { return __hiptide_omp_devices.count; }
EXPORT int omp_get_initial_device() { return __hiptide_omp_devices.count; }

EXPORT double omp_get_wtick() { return 1e-9; }
EXPORT double omp_get_wtime() { return double(__hiptide_host_call(hiptide_detail::clockService, 0, 0, 0)) * 1e-9; }

// Every allocator takes from the device's heap.
EXPORT void *omp_alloc(Word bytes, Word /*allocator*/) { return allocate(bytes); }
EXPORT void omp_free(void *memory, Word /*allocator*/) { release(memory); }
EXPORT void *__kmpc_alloc(int /*thread*/, Word bytes, void * /*allocator*/) { return allocateOrFail(bytes); }
EXPORT void __kmpc_free(int /*thread*/, void *memory, void * /*allocator*/) { release(memory); }
