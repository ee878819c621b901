#pragma once

#include "libraries/openmp/compiler_abi.hpp"

namespace hiptide::openmp {

/// A task may run as soon as its dependences allow, so the asynchronous routines wait for those and then do their work.
inline void waitFor(Dependence *list, int count) {
  if (count <= 0) return;
  static SourcePlace place{{}, ";unknown;unknown;0;0;;"};
  __kmpc_omp_wait_deps(&place, __kmpc_global_thread_num(&place), count, list, 0, nullptr);
}

} // namespace hiptide::openmp
