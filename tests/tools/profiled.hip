// The programs that rocprof_test.py profiles. The first argument names one, and the second is the exit status.
#include <hip/hip_ext.h>
#include <hip/hip_runtime.h>
#include <rocprofiler-sdk-roctx/roctx.h>
#include <roctracer/roctracer_ext.h>

#include <csignal>
#include <cstring>
#include <sys/wait.h>
#include <unistd.h>

template <class T> __global__ void add(T *values, T amount) { values[blockIdx.x * blockDim.x + threadIdx.x] += amount; }

/// Lasts at least this many nanoseconds.
extern "C" __global__ void spin(long long duration) {
  for (const long long start = wall_clock64(); wall_clock64() - start < duration;) {
  }
}

namespace {

void check(hipError_t error) {
  if (error == hipSuccess) return;
  std::fprintf(stderr, "%s\n", hipGetErrorName(error));
  std::exit(99);
}

int *allocate() {
  int *values = nullptr;
  check(hipMalloc(&values, 1024 * sizeof(int)));
  return values;
}

void addAndWait(int *values, int times) {
  for (int launch = 0; launch < times; ++launch) add<<<1, 64>>>(values, 1);
  check(hipDeviceSynchronize());
}

void everything() {
  roctxNameOsThread("main thread");
  const roctx_range_id_t whole = roctxRangeStart("whole");
  int *values = allocate();
  int onHost[1024] = {};
  check(hipMemcpy(values, onHost, 400, hipMemcpyHostToDevice));
  check(hipMemset(values, 0, sizeof onHost));

  hipStream_t stream = nullptr;
  check(hipStreamCreate(&stream));
  roctxRangePush("outer");
  roctxRangePush("say \"hi\", \\ \n \xff");
  for (int launch = 0; launch < 3; ++launch) add<<<16, 64, 128, stream>>>(values, 2);
  roctxRangePop();
  spin<<<1, 1>>>(20'000'000);
  roctxRangePop();
  check(hipLaunchHostFunc(stream, [](void *) { usleep(2000); }, nullptr));
  check(hipMemcpy(onHost, values, sizeof onHost, hipMemcpyDeviceToHost));
  roctxMark("copied");
  if (hipSetDevice(1000) != hipErrorInvalidDevice || roctxRangePop() >= 0) std::exit(98);
  std::thread([whole] { roctxRangeStop(whole); }).join();
  std::printf("%d\n", onHost[1023]);
}

/// The launches of a graph, those before a reset, and those that nothing waits for.
void unusualLaunches() {
  int *values = allocate();
  hipStream_t stream = nullptr;
  hipGraph_t graph = nullptr;
  hipGraphExec_t executable = nullptr;
  check(hipStreamCreate(&stream));
  check(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  for (int node = 0; node < 2; ++node) add<<<1, 64, 0, stream>>>(values, 1);
  check(hipStreamEndCapture(stream, &graph));
  check(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  for (int launch = 0; launch < 3; ++launch) check(hipGraphLaunch(executable, stream));
  check(hipDeviceReset());
  for (int launch = 0; launch < 4; ++launch)
    hipExtLaunchKernelGGL(spin, 1, 1, 0, nullptr, nullptr, nullptr, hipExtAnyOrderLaunch, 5'000'000LL);
}

void manyThreads() {
  std::thread threads[4];
  for (std::thread &thread : threads) thread = std::thread([] { addAndWait(allocate(), 5000); });
  for (std::thread &thread : threads) thread.join();
}

void paused() {
  int *values = allocate();
  addAndWait(values, 1);
  roctxProfilerPause(0);
  addAndWait(values, 10);
  roctxProfilerResume(0);
  addAndWait(values, 100);
}

void stopped() {
  int *values = allocate();
  roctracer_stop();
  addAndWait(values, 1);
  roctracer_start();
  addAndWait(values, 10);
}

void pingPong() {
  constexpr size_t bytes = 64 << 10;
  int *values = nullptr;
  check(hipMallocManaged(&values, bytes));
  for (int round = 0; round < 3; ++round) {
    ++values[0];
    addAndWait(values, 1);
  }
  check(hipMemPrefetchAsync(values, bytes, hipCpuDeviceId));
  check(hipDeviceSynchronize());
}

void forked() {
  roctxMark("before");
  const pid_t child = fork();
  addAndWait(allocate(), child == 0 ? 2 : 3);
  roctxMark("=after\x1b");
  if (child != 0) waitpid(child, nullptr, 0);
}

void killed(pid_t target, int signal) {
  addAndWait(allocate(), 2);
  // A GPU's times are collected at most once in a millisecond.
  usleep(5000);
  check(hipDeviceSynchronize());
  roctxRangePush("doomed");
  kill(target, signal);
  sleep(30);
}

} // namespace

int main(int count, char **arguments) {
  const auto is = [&](const char *name) { return count > 1 && std::strcmp(arguments[1], name) == 0; };
  if (is("everything")) everything();
  if (is("unusual")) unusualLaunches();
  if (is("threads")) manyThreads();
  if (is("paused")) paused();
  if (is("stopped")) stopped();
  if (is("ping-pong")) pingPong();
  if (is("forked")) forked();
  if (is("killed")) killed(getpid(), SIGKILL);
  if (is("profiler-terminated")) killed(getppid(), SIGTERM);
  if (is("once")) addAndWait(allocate(), 1);
  return count > 2 ? std::atoi(arguments[2]) : 0;
}
