#pragma once

#include <llvm/IR/Instructions.h>

namespace hiptide::openmp {

/// Defines a function such as `__ocml_cexp_f32` by the runtime's `__hiptide_omp_cexp`, if there is one.
void adaptComplexFunction(llvm::Function &function);

/// C returns a single-precision complex number as two integers, and flang expects two floats.
void reinterpretResult(llvm::CallInst &call);

} // namespace hiptide::openmp
