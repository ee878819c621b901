// Each algorithm gives under `par_unseq` what it gives without a policy, and runs on the device.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <deque>
#include <execution>
#include <numeric>
#include <ranges>
#include <string>
#include <vector>

namespace {

using Numbers = std::vector<int>;
int failures = 0;

void expect(bool holds, const char *what) {
  if (!holds) std::printf("wrong: %s\n", what);
  failures += holds ? 0 : 1;
}

/// `run` takes the input, room for an output, and a policy or none.
void compare(const char *what, const auto &run) {
  Numbers input(1000);
  for (int index = 0; index < 1000; ++index) input[index] = index * 7919 % 401;
  Numbers expected = input;
  Numbers output(2000);
  Numbers expectedOutput(2000);
  const bool sameResult = run(input, output, std::execution::par_unseq) == run(expected, expectedOutput);
  expect(sameResult && input == expected && output == expectedOutput, what);
}

#define COMPARE(...)                                                                                                   \
  compare(#__VA_ARGS__, [](auto &in, [[maybe_unused]] auto &out, auto... policy) { return __VA_ARGS__; })
#define ALL policy..., in.begin(), in.end()

constexpr auto isOdd = [](int value) { return value % 2 != 0; };
constexpr auto root = [](int value) { return int(std::sqrt(value) + std::cbrt(float(value)) / 100); };

int negate(int value) { return -value; }

/// Its `*` refers into itself, as in many programs' own ranges.
struct Counter {
  using difference_type = int;
  using value_type = int;
  using pointer = const int *;
  using reference = const int &;
  using iterator_category = std::random_access_iterator_tag;

  reference operator*() const { return number; }
  int operator[](int steps) const { return number + steps; }
  Counter operator+(int steps) const { return {number + steps}; }
  int operator-(Counter other) const { return number - other.number; }

  int number;
};

void checkPlaces() {
  std::deque<int> onDevice(300);
  const auto where = [](int &value) {
#ifdef __HIP_DEVICE_COMPILE__
    value += 1;
#else
    value += 100;
#endif
  };
  std::for_each(std::execution::par_unseq, onDevice.begin(), onDevice.end(), where);
  std::for_each(std::execution::par, onDevice.begin(), onDevice.end(), where);
  expect(std::ranges::count(onDevice, 101) == 300, "only par_unseq is offloaded");

  Numbers squares(100);
  std::for_each_n(std::execution::par_unseq, std::views::iota(0L).begin(), 100,
                  [data = squares.data()](long index) { data[index] = int(index * index); });
  expect(squares[99] == 9801, "a view's iterator");
#ifdef __HIPSTDPAR__ // The C++ library's own `reduce` refuses these iterators.
  const auto indices = std::views::iota(0L, 100L);
  expect(std::reduce(std::execution::par_unseq, indices.begin(), indices.end()) == 4950, "a view's values");
  const auto twice = [](int number) { return 2 * number; };
  expect(std::transform_reduce(std::execution::par_unseq, Counter{0}, Counter{100}, 0, std::plus<>(), twice) == 9900,
         "an iterator that holds its value");
#endif
}

/// The C++ library frees what this unit has allocated, and the other way round.
void checkStrings() {
  std::string text(100, 'a');
  for (int round = 0; round < 12; ++round) text.insert(0, text);
  expect(text.size() == 409600, "a string that grows");
}

} // namespace

int main() {
  COMPARE(std::transform(ALL, out.begin(), root) - out.begin());
  COMPARE(std::transform(ALL, out.begin(), negate) - out.begin());
  COMPARE(std::transform_reduce(ALL, in.begin(), 0.5));
  COMPARE(std::transform_reduce(ALL, 1L, std::plus<>(), root));
  COMPARE(std::exclusive_scan(ALL, out.begin(), 3) - out.begin());
  COMPARE(std::copy_if(ALL, out.begin(), isOdd) - out.begin());
  COMPARE(std::count_if(ALL, [](int value) { return value & 6; }));
  COMPARE(std::fill_n(policy..., in.begin() + 9, -3, 1) - in.begin());
  COMPARE(std::max_element(ALL) - in.begin());
  COMPARE(std::mismatch(ALL, out.begin()).first - in.begin());
  COMPARE(std::sort(ALL, std::greater<>()), std::count(ALL, 7));
  checkPlaces();
  checkStrings();
  std::puts(failures == 0 ? "passed" : "failed");
  return failures;
}
