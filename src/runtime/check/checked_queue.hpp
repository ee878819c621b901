#pragma once

#include "runtime/check/checked_kernel.hpp"

namespace hiptide::check {

using KernelLookup = std::function<const CheckedKernel &(const Executable &)>;

/// A queue that tells the timeline of all that passes through it, and has its kernels and transfers checked.
std::unique_ptr<Queue> makeCheckedQueue(std::unique_ptr<Queue> inner, KernelLookup kernelOf);

} // namespace hiptide::check
