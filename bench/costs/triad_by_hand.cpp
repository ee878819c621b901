// The `triad` workload as a plain loop on huge pages, with a thread for each core that the process may use.
#include <algorithm>
#include <barrier>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <sched.h>
#include <sys/mman.h>
#include <thread>
#include <vector>

namespace {

constexpr size_t count = size_t{1} << 24;
constexpr size_t hugePage = size_t{2} << 20;
constexpr int runs = 12, warmUpRuns = 3;

using Array = std::unique_ptr<float[], decltype(&std::free)>;

Array hugeArray(float value) {
  Array array(static_cast<float *>(std::aligned_alloc(hugePage, count * sizeof(float))), std::free);
  if (!array) throw std::bad_alloc();
  madvise(array.get(), count * sizeof(float), MADV_HUGEPAGE);
  std::fill_n(array.get(), count, value);
  return array;
}

void triad(float *__restrict a, const float *b, const float *c, size_t begin, size_t end) {
  for (size_t i = begin; i < end; ++i) a[i] = b[i] + 3 * c[i];
}

} // namespace

int main() {
  cpu_set_t allowed;
  const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  const Array a = hugeArray(0), b = hugeArray(1), c = hugeArray(2);
  std::vector<std::chrono::steady_clock::time_point> ends;
  ends.reserve(runs);
  std::barrier endOfRun(cores, [&]() noexcept { ends.push_back(std::chrono::steady_clock::now()); });
  std::vector<std::jthread> threads;
  for (int core = 0; core < cores; ++core) {
    threads.emplace_back([&, core] {
      for (int run = 0; run < runs; ++run) {
        triad(a.get(), b.get(), c.get(), count * core / cores, count * (core + 1) / cores);
        endOfRun.arrive_and_wait();
      }
    });
  }
  threads.clear();

  std::vector<double> times;
  for (int run = warmUpRuns; run < runs; ++run)
    times.push_back(std::chrono::duration<double, std::milli>(ends[run] - ends[run - 1]).count());
  std::ranges::sort(times);
  std::printf("triad %.4f\n", times[times.size() / 2]);
  return std::count(a.get(), a.get() + count, 7.0f) == count ? 0 : 1;
}
