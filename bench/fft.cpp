// hipFFT against the native library called directly, on the same arrays: cuFFT, or FFTW with its own threads.
//
//     ninja -C build bench-fft && build/bench/bench-fft
//
// Each time is that of one transform and the wait for it. The two take turns, and their lower quartiles are
// compared. FFTW runs with one thread and with one for each core, and the faster counts.
#include "libraries/native/call.hpp"
#include "libraries/native/library.hpp"

#include <hipfft/hipfftXt.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <thread>

namespace native = hiptide::native;
using namespace std::chrono_literals;

namespace {

/// Complex numbers in single precision, out of place.
struct Problem {
  std::vector<int> lengths;
  int batch = 1;
  void *input = nullptr;
  void *output = nullptr;

  [[nodiscard]] int rank() const { return static_cast<int>(lengths.size()); }
  [[nodiscard]] int points() const { return std::accumulate(lengths.begin(), lengths.end(), 1, std::multiplies()); }
};

using Times = std::vector<double>;

void require(bool succeeded, const char *what) {
  if (succeeded) return;
  std::fprintf(stderr, "%s has failed\n", what);
  std::exit(1);
}

void addTimes(Times &microseconds, const std::function<void()> &transform) {
  transform();
  const auto end = std::chrono::steady_clock::now() + 30ms;
  for (auto start = std::chrono::steady_clock::now(); start < end; start = std::chrono::steady_clock::now()) {
    transform();
    microseconds.push_back((std::chrono::steady_clock::now() - start) / 1.0us);
  }
  // Spinning threads go to sleep before the other's turn.
  std::this_thread::sleep_for(2ms);
}

void timeHipfft(Problem &problem, Times &times) {
  hipfftHandle plan = nullptr;
  require(hipfftPlanMany(&plan, problem.rank(), problem.lengths.data(), nullptr, 1, 0, nullptr, 1, 0, HIPFFT_C2C,
                         problem.batch) == 0,
          "hipfftPlanMany");
  addTimes(times, [&] {
    require(hipfftXtExec(plan, problem.input, problem.output, HIPFFT_FORWARD) == 0 &&
                hipStreamSynchronize(nullptr) == 0,
            "hipfftXtExec");
  });
  hipfftDestroy(plan);
}

void timeFftw(Problem &problem, unsigned threads, Times &times) {
  static const native::Library fftw(
      {.title = "FFTW", .files = {"libfftw3f_threads.so.3"}, .package = "libfftw3-single3"});
  void (*setLoop)(void *, void *) = fftw.function("fftwf_threads_set_callback");
  void (*setThreads)(unsigned) = fftw.function("fftwf_plan_with_nthreads");
  void *(*makePlan)(int, int *, int, void *, int *, int, int, void *, int *, int, int, int, unsigned) =
      fftw.function("fftwf_plan_many_dft");
  void (*execute)(void *) = fftw.function("fftwf_execute");
  void (*destroy)(void *) = fftw.function("fftwf_destroy_plan");

  const char *planning = std::getenv("HIPTIDE_FFT_PLANNING");
  const unsigned flags = planning != nullptr && std::string(planning) == "measure" ? 0 : 1U << 6;
  // hipFFT has made FFTW use the device's workers. This gives it back its own threads.
  setLoop(nullptr, nullptr);
  setThreads(threads);
  void *plan = makePlan(problem.rank(), problem.lengths.data(), problem.batch, problem.input, nullptr, 1,
                        problem.points(), problem.output, nullptr, 1, problem.points(), HIPFFT_FORWARD, flags);
  require(plan != nullptr, "fftwf_plan_many_dft");
  addTimes(times, [&] { execute(plan); });
  destroy(plan);
}

void timeCufft(Problem &problem, Times &times) {
  static const native::Library driver({.title = "CUDA", .files = {"libcuda.so.1"}, .package = "NVIDIA's driver"});
  static const native::Library cufft({.title = "cuFFT",
                                      .files = {"libcufft.so.12", "libcufft.so.11"},
                                      .package = "libcufft",
                                      .variable = "HIPTIDE_CUFFT",
                                      .isOfCuda = true});
  int (*makePlan)(int *, int, int *, int *, int, int, int *, int, int, int, int) = cufft.function("cufftPlanMany");
  int (*execute)(int, void *, void *, int) = cufft.function("cufftExecC2C");
  int (*destroy)(int) = cufft.function("cufftDestroy");
  int (*wait)(void *) = driver.function("cuStreamSynchronize");

  int plan = 0;
  require(native::Device::of().enter(), "entering the GPU's context");
  require(makePlan(&plan, problem.rank(), problem.lengths.data(), nullptr, 1, 0, nullptr, 1, 0, HIPFFT_C2C,
                   problem.batch) == 0,
          "cufftPlanMany");
  addTimes(times, [&] {
    require(execute(plan, problem.input, problem.output, HIPFFT_FORWARD) == 0 && wait(nullptr) == 0, "cufftExecC2C");
  });
  destroy(plan);
}

double quartileOf(Times times) {
  std::ranges::sort(times);
  return times[times.size() / 4];
}

void compare(Problem problem, bool isCpu) {
  const size_t bytes = sizeof(hipfftComplex) * problem.points() * problem.batch;
  require(hipMalloc(&problem.input, bytes) == 0 && hipMalloc(&problem.output, bytes) == 0, "hipMalloc");
  require(hipMemset(problem.input, 0x3c, bytes) == 0 && hipDeviceSynchronize() == 0, "hipMemset");
  Times ours, direct, withOneThread;
  for (int round = 0; round < (isCpu ? 15 : 7); ++round) {
    timeHipfft(problem, ours);
    if (isCpu) {
      timeFftw(problem, native::Device::of().threads, direct);
      timeFftw(problem, 1, withOneThread);
    } else {
      timeCufft(problem, direct);
    }
  }
  const double theirs = std::min(quartileOf(direct), quartileOf(isCpu ? withOneThread : direct));
  std::string shape;
  for (const int length : problem.lengths) shape += (shape.empty() ? "" : " x ") + std::to_string(length);
  std::printf("%-18s %6d %12.1f %12.1f %7.0f%%\n", shape.c_str(), problem.batch, quartileOf(ours), theirs,
              100 * theirs / quartileOf(ours));
  require(hipFree(problem.input) == 0 && hipFree(problem.output) == 0, "hipFree");
}

} // namespace

int main() try {
  const bool isCpu = native::Device::of().isCpu != 0;
  const std::vector<Problem> forCpu{{{1024}},       {{1024}, 1024}, {{1 << 20}},
                                    {{1024, 1024}}, {{1000, 1000}}, {{128, 128, 128}}};
  const std::vector<Problem> forGpu{{{1024}},       {{1024}, 65536}, {{1 << 26}},
                                    {{8192, 8192}}, {{5000, 5000}},  {{512, 512, 512}}};
  std::printf("%-18s %6s %12s %9s us %8s\n", "lengths", "batch", "hipFFT us", isCpu ? "FFTW" : "cuFFT", "speed");
  for (const Problem &problem : isCpu ? forCpu : forGpu) compare(problem, isCpu);
} catch (const std::exception &failure) {
  require(false, failure.what());
}
