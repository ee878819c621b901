// Overloads of the standard algorithms for `par_unseq`. Each has the parameters of the library's own, but for the
// policy, and so is the more specialized. An algorithm that is not here runs on the host.
#pragma once

#include <hiptide/stdpar/iterators.hpp>

#include <thrust/adjacent_difference.h>
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/equal.h>
#include <thrust/extrema.h>
#include <thrust/fill.h>
#include <thrust/find.h>
#include <thrust/for_each.h>
#include <thrust/generate.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/logical.h>
#include <thrust/merge.h>
#include <thrust/mismatch.h>
#include <thrust/partition.h>
#include <thrust/reduce.h>
#include <thrust/remove.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scan.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/swap.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>
#include <thrust/transform_scan.h>
#include <thrust/unique.h>

#include <algorithm>
#include <execution>
#include <numeric>

namespace hiptide::stdpar {

template <class... Iterators> struct Ranges {
  template <class... Others>
  using With = std::enable_if_t<(isOffloadable<Iterators> && ...) && !holdsFunctionPointer<Others...>, int>;
};

} // namespace hiptide::stdpar

// `I` and `J` are read, `O` and `P` are written, `F` and `G` are functions, `T` is a value and `N` a count.
#define HIPTIDE_LIST(...) __VA_ARGS__
#define HIPTIDE_OFFLOAD(name, Result, types, iterators, others, parameters, arguments)                                 \
  template <HIPTIDE_LIST types,                                                                                        \
            typename hiptide::stdpar::Ranges<HIPTIDE_LIST iterators>::template With<HIPTIDE_LIST others> = 0>          \
  HIPTIDE_LIST Result name(execution::parallel_unsequenced_policy, HIPTIDE_LIST parameters) {                          \
    using hiptide::stdpar::wrap;                                                                                       \
    return hiptide::stdpar::finish<HIPTIDE_LIST Result>(                                                               \
        [&] { return ::thrust::name(::thrust::device, HIPTIDE_LIST arguments); });                                     \
  }

// The shapes that several algorithms share.
#define HIPTIDE_RANGE(name, Result)                                                                                    \
  HIPTIDE_OFFLOAD(name, Result, (class I), (I), (), (I first, I last), (wrap(first), wrap(last)))
#define HIPTIDE_RANGE_AND_FUNCTION(name, Result)                                                                       \
  HIPTIDE_OFFLOAD(name, Result, (class I, class F), (I), (F), (I first, I last, F function),                           \
                  (wrap(first), wrap(last), function))
#define HIPTIDE_RANGE_AND_VALUE(name, Result)                                                                          \
  HIPTIDE_OFFLOAD(name, Result, (class I, class T), (I), (), (I first, I last, const T &value),                        \
                  (wrap(first), wrap(last), value))
#define HIPTIDE_ORDERED_RANGE(name, Result) HIPTIDE_RANGE(name, Result) HIPTIDE_RANGE_AND_FUNCTION(name, Result)
#define HIPTIDE_TWO_RANGES(name, Result)                                                                               \
  HIPTIDE_OFFLOAD(name, Result, (class I, class O), (I, O), (), (I first, I last, O other),                            \
                  (wrap(first), wrap(last), wrap(other)))
#define HIPTIDE_TWO_RANGES_AND_FUNCTION(name, Result)                                                                  \
  HIPTIDE_OFFLOAD(name, Result, (class I, class O, class F), (I, O), (F), (I first, I last, O other, F function),      \
                  (wrap(first), wrap(last), wrap(other), function))
#define HIPTIDE_MERGING(name)                                                                                          \
  HIPTIDE_OFFLOAD(name, (O), (class I, class J, class O), (I, J, O), (), (I first, I last, J second, J end, O out),    \
                  (wrap(first), wrap(last), wrap(second), wrap(end), wrap(out)))                                       \
  HIPTIDE_OFFLOAD(name, (O), (class I, class J, class O, class F), (I, J, O), (F),                                     \
                  (I first, I last, J second, J end, O out, F less),                                                   \
                  (wrap(first), wrap(last), wrap(second), wrap(end), wrap(out), less))

namespace std {

HIPTIDE_RANGE_AND_FUNCTION(for_each, (void))
HIPTIDE_OFFLOAD(for_each_n, (I), (class I, class N, class F), (I), (F), (I first, N count, F function),
                (wrap(first), std::max(ptrdiff_t(count), ptrdiff_t(0)), function))

HIPTIDE_RANGE_AND_FUNCTION(all_of, (bool))
HIPTIDE_RANGE_AND_FUNCTION(any_of, (bool))
HIPTIDE_RANGE_AND_FUNCTION(none_of, (bool))
HIPTIDE_RANGE_AND_VALUE(count, (typename iterator_traits<I>::difference_type))
HIPTIDE_RANGE_AND_FUNCTION(count_if, (typename iterator_traits<I>::difference_type))
HIPTIDE_RANGE_AND_VALUE(find, (I))
HIPTIDE_RANGE_AND_FUNCTION(find_if, (I))
HIPTIDE_RANGE_AND_FUNCTION(find_if_not, (I))
HIPTIDE_TWO_RANGES(equal, (bool))
HIPTIDE_TWO_RANGES_AND_FUNCTION(equal, (bool))
HIPTIDE_TWO_RANGES(mismatch, (pair<I, O>))
HIPTIDE_TWO_RANGES_AND_FUNCTION(mismatch, (pair<I, O>))
HIPTIDE_ORDERED_RANGE(min_element, (I))
HIPTIDE_ORDERED_RANGE(max_element, (I))

HIPTIDE_TWO_RANGES(copy, (O))
HIPTIDE_TWO_RANGES_AND_FUNCTION(copy_if, (O))
HIPTIDE_OFFLOAD(copy_n, (O), (class I, class N, class O), (I, O), (), (I first, N count, O out),
                (wrap(first), std::max(ptrdiff_t(count), ptrdiff_t(0)), wrap(out)))
HIPTIDE_RANGE_AND_VALUE(fill, (void))
HIPTIDE_OFFLOAD(fill_n, (O), (class O, class N, class T), (O), (), (O out, N count, const T &value),
                (wrap(out), std::max(ptrdiff_t(count), ptrdiff_t(0)), value))
HIPTIDE_RANGE_AND_FUNCTION(generate, (void))
HIPTIDE_TWO_RANGES_AND_FUNCTION(transform, (O))
HIPTIDE_OFFLOAD(transform, (O), (class I, class J, class O, class F), (I, J, O), (F),
                (I first, I last, J second, O out, F function),
                (wrap(first), wrap(last), wrap(second), wrap(out), function))
HIPTIDE_OFFLOAD(replace, (void), (class I, class T), (I), (), (I first, I last, const T &old, const T &value),
                (wrap(first), wrap(last), old, value))
HIPTIDE_OFFLOAD(replace_if, (void), (class I, class F, class T), (I), (F), (I first, I last, F test, const T &value),
                (wrap(first), wrap(last), test, value))
HIPTIDE_RANGE_AND_VALUE(remove, (I))
HIPTIDE_RANGE_AND_FUNCTION(remove_if, (I))
HIPTIDE_TWO_RANGES_AND_FUNCTION(remove_copy_if, (O))
HIPTIDE_ORDERED_RANGE(unique, (I))
HIPTIDE_TWO_RANGES(unique_copy, (O))
HIPTIDE_TWO_RANGES_AND_FUNCTION(unique_copy, (O))
HIPTIDE_RANGE(reverse, (void))
HIPTIDE_TWO_RANGES(reverse_copy, (O))
HIPTIDE_TWO_RANGES(swap_ranges, (O))

HIPTIDE_ORDERED_RANGE(sort, (void))
HIPTIDE_ORDERED_RANGE(stable_sort, (void))
HIPTIDE_ORDERED_RANGE(is_sorted, (bool))
HIPTIDE_ORDERED_RANGE(is_sorted_until, (I))
HIPTIDE_RANGE_AND_FUNCTION(partition, (I))
HIPTIDE_RANGE_AND_FUNCTION(stable_partition, (I))
HIPTIDE_RANGE_AND_FUNCTION(is_partitioned, (bool))
HIPTIDE_OFFLOAD(partition_copy, (pair<O, P>), (class I, class O, class P, class F), (I, O, P), (F),
                (I first, I last, O passed, P failed, F test),
                (wrap(first), wrap(last), wrap(passed), wrap(failed), test))
HIPTIDE_MERGING(merge)
HIPTIDE_MERGING(set_union)
HIPTIDE_MERGING(set_intersection)
HIPTIDE_MERGING(set_difference)
HIPTIDE_MERGING(set_symmetric_difference)

HIPTIDE_RANGE(reduce, (hiptide::stdpar::ValueOf<I>))
HIPTIDE_OFFLOAD(reduce, (T), (class I, class T), (I), (), (I first, I last, T start), (wrap(first), wrap(last), start))
HIPTIDE_OFFLOAD(reduce, (T), (class I, class T, class F), (I), (F), (I first, I last, T start, F combine),
                (wrap(first), wrap(last), start, combine))
HIPTIDE_OFFLOAD(transform_reduce, (T), (class I, class T, class F, class G), (I), (F, G),
                (I first, I last, T start, F combine, G function), (wrap(first), wrap(last), function, start, combine))
HIPTIDE_OFFLOAD(transform_reduce, (T), (class I, class J, class T, class F, class G), (I, J), (F, G),
                (I first, I last, J second, T start, F combine, G function),
                (
                    thrust::counting_iterator<ptrdiff_t>(0), thrust::counting_iterator<ptrdiff_t>(last - first),
                    [=](ptrdiff_t index) -> T { return function(first[index], second[index]); }, start, combine))
template <class I, class J, class T, typename hiptide::stdpar::Ranges<I, J>::template With<> = 0>
T transform_reduce(execution::parallel_unsequenced_policy policy, I first, I last, J second, T start) {
  return std::transform_reduce(policy, first, last, second, start, plus<>(), multiplies<>());
}
HIPTIDE_TWO_RANGES(inclusive_scan, (O))
HIPTIDE_TWO_RANGES_AND_FUNCTION(inclusive_scan, (O))
HIPTIDE_OFFLOAD(exclusive_scan, (O), (class I, class O, class T), (I, O), (), (I first, I last, O out, T start),
                (wrap(first), wrap(last), wrap(out), start))
HIPTIDE_OFFLOAD(exclusive_scan, (O), (class I, class O, class T, class F), (I, O), (F),
                (I first, I last, O out, T start, F combine), (wrap(first), wrap(last), wrap(out), start, combine))
HIPTIDE_OFFLOAD(transform_inclusive_scan, (O), (class I, class O, class F, class G), (I, O), (F, G),
                (I first, I last, O out, F combine, G function),
                (wrap(first), wrap(last), wrap(out), function, combine))
HIPTIDE_OFFLOAD(transform_exclusive_scan, (O), (class I, class O, class T, class F, class G), (I, O), (F, G),
                (I first, I last, O out, T start, F combine, G function),
                (wrap(first), wrap(last), wrap(out), function, start, combine))
HIPTIDE_TWO_RANGES(adjacent_difference, (O))
HIPTIDE_TWO_RANGES_AND_FUNCTION(adjacent_difference, (O))

} // namespace std

#undef HIPTIDE_MERGING
#undef HIPTIDE_TWO_RANGES_AND_FUNCTION
#undef HIPTIDE_TWO_RANGES
#undef HIPTIDE_ORDERED_RANGE
#undef HIPTIDE_RANGE_AND_VALUE
#undef HIPTIDE_RANGE_AND_FUNCTION
#undef HIPTIDE_RANGE
#undef HIPTIDE_OFFLOAD
#undef HIPTIDE_LIST
