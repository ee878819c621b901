// cuBLAS's names and parameters for our problems.
#pragma once

#include "libraries/blas/core/problem.hpp"

#include <string>

namespace hiptide::blas {

/// The name of the function for the problem in that form, if cuBLAS has one.
std::string cublasNameOf(const Problem &problem, Form form);

/// Calls the function for the problem's own form, and gives its status.
int callCublas(void *function, void *handle, const Problem &problem);

} // namespace hiptide::blas
