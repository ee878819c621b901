// A library that a program opens and closes, built with the per-thread default stream.
#include <hip/hip_runtime.h>

namespace {

__device__ int calls = 0;

__global__ void countCall(int *result) { *result = ++calls; }

} // namespace

/// Gives whether the work went to this thread's own stream, which unlike the null stream can be captured.
extern "C" bool launchFromPlugin(int *result) {
  hipGraph_t graph = nullptr;
  size_t nodes = 0;
  (void)hipStreamBeginCapture(hipStreamPerThread, hipStreamCaptureModeGlobal);
  countCall<<<1, 1>>>(result);
  (void)hipMemsetAsync(result, 0, sizeof *result);
  (void)hipStreamEndCapture(hipStreamPerThread, &graph);
  (void)hipGraphGetNodes(graph, nullptr, &nodes);
  (void)hipGraphDestroy(graph);
  countCall<<<1, 1>>>(result);
  return nodes == 2 && hipGetLastError() == hipSuccess;
}
