// The k largest or smallest elements of each row of an array. See docs/topk.md.
#pragma once

#include <hiptide/ordering/plan.hpp>

namespace hiptide {

/// Ties go to the lower index, NaN ranks above everything, and the two zeros are equal. Values keep their bits.
template <class T, class Index = int> struct TopK {
  const T *input = nullptr;
  Rows rows;
  size_t k = 0;
  /// Both have the input's shape, with k in place of the length. Either may be null.
  T *values = nullptr;
  Index *indices = nullptr;
  /// In the input's shape. If given, these are what `indices` gets and what breaks ties, in place of positions.
  const Index *inputIndices = nullptr;
  bool largest = true;
  /// If false, the results of a row may come in any order, though in the same one each time.
  bool sorted = true;
};

namespace HIPTIDE_ORDERING {

template <class T, class Index> Job<T> jobOf(const TopK<T, Index> &call) {
  const Companions indices = indicesAs(call.indices, call.inputIndices);
  return {call.input, call.rows, call.k, call.largest, call.values, indices, call.sorted};
}

} // namespace HIPTIDE_ORDERING

inline namespace HIPTIDE_ORDERING_CALLS {

/// Of the pointers in `call`, only which are null matters.
template <class T, class Index> Outcome topkWorkspaceSize(const TopK<T, Index> &call, size_t *bytes) {
  const ordering::Job<T> job = ordering::jobOf(call);
  return call.inputIndices == nullptr ? ordering::measure<void>(job, bytes) : ordering::measure<Index>(job, bytes);
}

/// Queues the work on `stream`, and allocates nothing. A call that is refused writes nothing.
template <class T, class Index>
Outcome topk(const TopK<T, Index> &call, void *workspace, size_t workspaceBytes, hipStream_t stream = nullptr) {
  const ordering::Job<T> job = ordering::jobOf(call);
  if (call.inputIndices == nullptr) return ordering::run<void>(job, workspace, workspaceBytes, stream);
  if (call.indices == nullptr && !job.isEmpty())
    return ordering::refuse("input indices are given, but the indices are left out");
  return ordering::run<Index>(job, workspace, workspaceBytes, stream);
}

} // namespace HIPTIDE_ORDERING_CALLS
} // namespace hiptide
