// How the compiler finds the functions of this library.
//
// - The intrinsic `llvm.amdgcn.X.Y` becomes a call of `__hiptide_amdgcn_X_Y`. Type suffixes are part of the name, and
//   the parameters have the intrinsic's count and sizes.
// - One instruction of inline assembly, `MNEMONIC $0, $1...`, becomes a call of `__hiptide_asm_MNEMONIC`.
// - `__ockl_*` functions are called by their own names.
//
// Everything is inlined, so a choice that depends on an immediate operand costs nothing.
#pragma once

#include <hip/detail/lanes.h>

#define EXPORT extern "C" __device__ __attribute__((always_inline))
#define INTRINSIC(name) __hiptide_amdgcn_##name
#define INSTRUCTION(mnemonic) __hiptide_asm_##mnemonic

template <class Element, int Count> using Vector = Element __attribute__((ext_vector_type(Count)));

using namespace hiptide_detail;
