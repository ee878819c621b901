// Which calls can run on the device, and how their iterators reach Thrust and come back.
#pragma once

#include <thrust/execution_policy.h>
#include <thrust/iterator/iterator_facade.h>
#include <thrust/pair.h>

#include <iterator>
#include <memory>
#include <type_traits>
#include <utility>

namespace hiptide::stdpar {

template <class Iterator> constexpr bool hasRandomAccess() {
#if __cplusplus >= 202002L
  // The iterators of views have it, though their older category denies that.
  if constexpr (std::random_access_iterator<Iterator>) return true;
#endif
  return std::is_base_of_v<std::random_access_iterator_tag, typename std::iterator_traits<Iterator>::iterator_category>;
}

#if __cplusplus >= 202002L
template <class Iterator> using ValueOf = std::iter_value_t<Iterator>;
#else
template <class Iterator> using ValueOf = typename std::iterator_traits<Iterator>::value_type;
#endif
/// By subscript, since the `*` of a counting iterator may refer to a number inside the iterator itself.
template <class Iterator> using ReferenceOf = decltype(std::declval<const Iterator &>()[0]);

/// Writes to neighbouring bits of a `vector<bool>` would race.
template <class Iterator>
constexpr bool isOffloadable = hasRandomAccess<Iterator>() && !std::is_same_v<Iterator, std::_Bit_iterator>;

/// The address of a function is the host's, so a call that passes one stays there.
template <class... Types>
constexpr bool holdsFunctionPointer = (std::is_function_v<std::remove_pointer_t<Types>> || ...);

/// Any iterator, in the terms that Thrust knows.
template <class Iterator>
class Indexed : public thrust::iterator_facade<Indexed<Iterator>, ValueOf<Iterator>, thrust::device_system_tag,
                                               thrust::random_access_traversal_tag, ReferenceOf<Iterator>> {
public:
  Indexed() = default;
  explicit Indexed(Iterator first) : first(first) {}

  Iterator unwrap() const { return first + index; }

private:
  friend class thrust::iterator_core_access;

  ReferenceOf<Iterator> dereference() const { return first[index]; }
  bool equal(const Indexed &other) const { return distance_to(other) == 0; }
  void increment() { ++index; }
  void decrement() { --index; }
  void advance(std::ptrdiff_t steps) { index += steps; }
  std::ptrdiff_t distance_to(const Indexed &other) const {
    return std::ptrdiff_t(other.first - first) + other.index - index;
  }

  Iterator first{};
  std::ptrdiff_t index = 0;
};

template <class Iterator> Indexed<Iterator> wrap(Iterator iterator) { return Indexed<Iterator>(iterator); }
template <class Element> Element *wrap(Element *pointer) { return pointer; }
/// Those of `vector` and `string` become pointers, for which Thrust has its fastest code.
template <class Element, class Container> Element *wrap(__gnu_cxx::__normal_iterator<Element *, Container> iterator) {
  return iterator.base();
}

template <class Result, class Value> Result unwrap(Value value) { return Result(value); }
template <class Result, class Iterator> Result unwrap(Indexed<Iterator> iterator) { return iterator.unwrap(); }
template <class Result, class First, class Second> Result unwrap(thrust::pair<First, Second> both) {
  return {unwrap<typename Result::first_type>(both.first), unwrap<typename Result::second_type>(both.second)};
}

/// Gives what `call` gives, as a `Result`, once the device has finished.
template <class Result, class Call> Result finish(Call call) {
  if constexpr (std::is_void_v<Result>)
    call();
  else
    return unwrap<Result>(call());
}

} // namespace hiptide::stdpar
