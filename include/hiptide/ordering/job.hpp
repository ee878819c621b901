// Top-k, sort and argsort are one job: the first k of each row in order. This describes it, and checks it.
#pragma once

#include <hiptide/ordering/arrays.hpp>
#include <hiptide/ordering/types.hpp>
#include <hiptide/unrecorded_work.hpp>

#include <iterator>

namespace hiptide::HIPTIDE_ORDERING {

template <class T> struct Job {
  const T *input;
  Rows rows;
  size_t k;
  bool largest;
  T *values;
  Companions companions;
  bool needsOrder = true;

  [[nodiscard]] size_t rowCount() const { return rows.outer * rows.inner; }
  [[nodiscard]] bool isEmpty() const { return k == 0 || rowCount() == 0; }
};

template <class Index> Companions indicesAs(Index *target, const Index *source = nullptr) {
  static_assert(std::is_integral_v<Index> && (sizeof(Index) == 4 || sizeof(Index) == 8),
                "indices are integers of 32 or 64 bits");
  return {source, target, sizeof(Index), 1};
}

inline Outcome refuse(const char *cause) { return {hipErrorInvalidValue, cause}; }
inline Outcome outcomeOf(hipError_t error) { return {error, hipGetErrorString(error)}; }

/// All that the size of the workspace depends on.
template <class T> Outcome checkSizes(const Job<T> &job) {
  const Rows &rows = job.rows;
  if (rows.fault != nullptr) return refuse(rows.fault);
  if (rows.length > INT_MAX) return refuse("a row has more than 2^31 - 1 elements");
  size_t elements = 0;
  if (__builtin_mul_overflow(rows.outer, rows.inner, &elements) ||
      __builtin_mul_overflow(elements, rows.length, &elements) || elements > size_t{1} << 48)
    return refuse("the array has more than 2^48 elements");
  if (job.k > rows.length) return refuse("k is more than the length of a row");
  if (!job.isEmpty() && job.values == nullptr && job.companions.target == nullptr)
    return refuse("both outputs are left out");
  return {};
}

/// For a job that is not empty, and uses `workspaceBytes` of the workspace.
template <class T> Outcome checkMemory(const Job<T> &job, const void *workspace, size_t workspaceBytes) {
  if (job.input == nullptr) return refuse("the input is null");
  if (workspaceBytes != 0 && workspace == nullptr) return refuse("the workspace is null");

  struct Buffer {
    const void *start;
    size_t bytes;
    size_t alignment;
  };
  const Companions &companions = job.companions;
  const size_t inputs = job.rowCount() * job.rows.length, outputs = job.rowCount() * job.k;
  const size_t companionBytes = size_t{companions.unitBytes} * companions.units;
  constexpr size_t readOnly = 2;
  const Buffer buffers[] = {{job.input, inputs * sizeof(T), sizeof(T)},
                            {companions.source, inputs * companionBytes, companions.unitBytes},
                            {job.values, outputs * sizeof(T), sizeof(T)},
                            {companions.target, outputs * companionBytes, companions.unitBytes},
                            {workspaceBytes != 0 ? workspace : nullptr, workspaceBytes, 8}};
  for (size_t index = 0; index < std::size(buffers); ++index) {
    const auto start = reinterpret_cast<uintptr_t>(buffers[index].start);
    if (start == 0) continue;
    if (start % buffers[index].alignment != 0)
      return refuse("an array is misaligned, or the workspace not aligned to 8");
    for (size_t earlier = 0; earlier < index && index >= readOnly; ++earlier) {
      const auto other = reinterpret_cast<uintptr_t>(buffers[earlier].start);
      if (other != 0 && start < other + buffers[earlier].bytes && other < start + buffers[index].bytes)
        return refuse("an output or the workspace overlaps another array");
    }
  }
  return {};
}

/// Values and items are copied with no derivative, which a tape of hiptide/tile.hpp must know.
template <class T> void noteCopies(const Job<T> &job) {
  const auto noteCopy = [&](const void *source, const void *target, size_t bytesEach) {
    const unrecorded::Access accesses[] = {
        {unrecorded::Range::of(source, job.rowCount() * job.rows.length * bytesEach), false},
        {unrecorded::Range::of(target, job.rowCount() * job.k * bytesEach), true}};
    unrecorded::noteWork(accesses, std::size(accesses));
  };
  const Companions &companions = job.companions;
  noteCopy(job.input, job.values, sizeof(T));
  noteCopy(companions.source, companions.target, size_t{companions.unitBytes} * companions.units);
}

} // namespace hiptide::HIPTIDE_ORDERING
