// Checks a job, and gives it to the plan for its device.
#pragma once

#include <hiptide/ordering/cpu/plan.hpp>
#include <hiptide/ordering/gpu/plan.hpp>

namespace hiptide::HIPTIDE_ORDERING {

/// Enough for any device, with or without order.
template <class Tie, class T> size_t workspaceBytesFor(Job<T> job, const Tuning &tuning) {
  if (job.isEmpty()) return 0;
  job.needsOrder = true;
  Steps onGpu(tuning), onCpu(tuning);
  GpuPlan<T, Tie>(job, onGpu).walk();
  CpuPlan<T, Tie>(job, onCpu).walk();
  return std::max(onGpu.usedBytes, onCpu.usedBytes);
}

template <class Tie, class T> Outcome measure(const Job<T> &job, size_t *bytes, const Tuning &tuning = {}) {
  if (bytes == nullptr) return refuse("the pointer for the size is null");
  const Outcome outcome = checkSizes(job);
  if (outcome == hipSuccess) *bytes = workspaceBytesFor<Tie>(job, tuning);
  return outcome;
}

/// `chosen` takes the place of the device's own tuning, so that any device can test what any other would do.
template <class Tie, class T>
Outcome run(const Job<T> &job, void *workspace, size_t workspaceBytes, hipStream_t stream,
            const Tuning *chosen = nullptr) {
  Tuning tuning = chosen != nullptr ? *chosen : Tuning();
  size_t needed = 0;
  if (const Outcome outcome = measure<Tie>(job, &needed, tuning); outcome != hipSuccess || job.isEmpty())
    return outcome;
  if (workspaceBytes < needed) return refuse("the workspace is smaller than its query says");
  if (const Outcome outcome = checkMemory(job, workspace, needed); outcome != hipSuccess) return outcome;
  if (chosen == nullptr)
    if (const hipError_t error = findTuning(tuning, stream)) return outcomeOf(error);
  noteCopies(job);
  const unrecorded::KnownWork known;
  Steps steps(tuning, workspace, stream);
  if (tuning.cores == 0)
    GpuPlan<T, Tie>(job, steps).walk();
  else
    CpuPlan<T, Tie>(job, steps).walk();
  return outcomeOf(steps.error);
}

} // namespace hiptide::HIPTIDE_ORDERING
