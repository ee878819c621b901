// Makes the states of MTGP32's device API.
#pragma once

#include <hiprand/hiprand_kernel.h>

inline hiprandStatus_t hiprandMakeMTGP32Constants(const mtgp32_params_fast_t sets[], mtgp32_kernel_params_t *onDevice) {
  return hiprandStatus_t(rocrand_make_constant(sets, onDevice));
}

// A state holds its own parameters, so it needs no constants.
inline hiprandStatus_t hiprandMakeMTGP32KernelState(hiprandStateMtgp32_t *states, const mtgp32_params_fast_t sets[],
                                                    mtgp32_kernel_params_t *, int count, unsigned long long seed) {
  return hiprandStatus_t(rocrand_make_state_mtgp32(states, sets, count, seed));
}
