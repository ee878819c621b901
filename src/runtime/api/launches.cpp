#include "runtime/api/capture.hpp"
#include "runtime/api/kernels.hpp"
#include "runtime/core/launch.hpp"
#include "runtime/core/lifetime.hpp"

using namespace hiptide;

namespace {

struct Configuration {
  dim3 grid;
  dim3 block;
  size_t ldsBytes;
  hipStream_t stream;
};

/// A stack, as the arguments of one launch may hold another.
std::vector<Configuration> &pendingConfigurations() { return perThread<std::vector<Configuration>>(); }

struct Options {
  void **extra = nullptr;
  hipEvent_t start = nullptr;
  hipEvent_t stop = nullptr;
  unsigned flags = 0;
  bool cooperative = false;
};

hipFunction_t checked(hipFunction_t function) {
  kernelOf(function);
  return function;
}

Event *optionalEvent(hipEvent_t handle) {
  return handle != nullptr ? &events().get(handle, hipErrorInvalidValue) : nullptr;
}

/// `name` is how the program knows the kernel: its address or its handle.
void launch(const void *name, const Configuration &configuration, void **arguments, const Options &options = {}) {
  Kernel &kernel = kernelAt(name);
  Launch launch{.grid = shapeOf(configuration.grid),
                .block = shapeOf(configuration.block),
                .dynamicLdsBytes = static_cast<uint32_t>(configuration.ldsBytes),
                .arguments = {},
                .anyOrder = (options.flags & hipExtAnyOrderLaunch) != 0,
                .cooperative = options.cooperative};
  checkLaunch(kernel.descriptor, launch.grid, launch.block, configuration.ldsBytes);
  const ArgumentBuffer buffer(kernel.descriptor, arguments, options.extra);
  launch.arguments = buffer.bytes();
  const bool wasCaptured = captured(configuration.stream, [&] {
    return KernelWork{name,
                      configuration.grid,
                      configuration.block,
                      launch.dynamicLdsBytes,
                      {launch.arguments.begin(), launch.arguments.end()},
                      launch.cooperative};
  });
  if (wasCaptured) return;
  launchKernel(liveStreamOf(configuration.stream), kernel, launch, optionalEvent(options.start),
               optionalEvent(options.stop));
}

} // namespace

hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t ldsBytes, hipStream_t stream) {
  pendingConfigurations().push_back({grid, block, ldsBytes, stream});
  return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *ldsBytes, hipStream_t *stream) {
  std::vector<Configuration> &pending = pendingConfigurations();
  // Clang's stub ignores the result, so a call of a kernel without <<<>>> gets an empty grid, which then fails.
  const Configuration configuration = pending.empty() ? Configuration{0, 0, 0, nullptr} : pending.back();
  *grid = configuration.grid;
  *block = configuration.block;
  *ldsBytes = configuration.ldsBytes;
  *stream = configuration.stream;
  if (pending.empty()) return hipErrorMissingConfiguration;
  pending.pop_back();
  return hipSuccess;
}

hipError_t hipLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments, size_t ldsBytes,
                           hipStream_t stream) {
  return api([&] { launch(kernel, {grid, block, ldsBytes, stream}, arguments); });
}

hipError_t hipLaunchCooperativeKernel(const void *kernel, dim3 grid, dim3 block, void **arguments, unsigned ldsBytes,
                                      hipStream_t stream) {
  return api([&] { launch(kernel, {grid, block, ldsBytes, stream}, arguments, {.cooperative = true}); });
}

hipError_t hipExtLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments, size_t ldsBytes,
                              hipStream_t stream, hipEvent_t start, hipEvent_t stop, int flags) {
  return api([&] {
    launch(kernel, {grid, block, ldsBytes, stream}, arguments,
           {.start = start, .stop = stop, .flags = static_cast<unsigned>(flags)});
  });
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned gridX, unsigned gridY, unsigned gridZ,
                                 unsigned blockX, unsigned blockY, unsigned blockZ, unsigned ldsBytes,
                                 hipStream_t stream, void **arguments, void **extra) {
  return api([&] {
    launch(checked(function), {{gridX, gridY, gridZ}, {blockX, blockY, blockZ}, ldsBytes, stream}, arguments,
           {.extra = extra});
  });
}

hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t function, unsigned gridX, unsigned gridY, unsigned gridZ,
                                            unsigned blockX, unsigned blockY, unsigned blockZ, unsigned ldsBytes,
                                            hipStream_t stream, void **arguments) {
  return api([&] {
    launch(checked(function), {{gridX, gridY, gridZ}, {blockX, blockY, blockZ}, ldsBytes, stream}, arguments,
           {.cooperative = true});
  });
}

hipError_t hipExtModuleLaunchKernel(hipFunction_t function, uint32_t itemsX, uint32_t itemsY, uint32_t itemsZ,
                                    uint32_t blockX, uint32_t blockY, uint32_t blockZ, size_t ldsBytes,
                                    hipStream_t stream, void **arguments, void **extra, hipEvent_t start,
                                    hipEvent_t stop, uint32_t flags) {
  return api([&] {
    const dim3 block(std::min(blockX, itemsX), std::min(blockY, itemsY), std::min(blockZ, itemsZ));
    require(block.x > 0 && block.y > 0 && block.z > 0);
    if (itemsX % block.x != 0 || itemsY % block.y != 0 || itemsZ % block.z != 0)
      throw Error(hipErrorInvalidValue, "hipExtModuleLaunchKernel needs a grid that is a whole number of blocks");
    const dim3 grid(itemsX / block.x, itemsY / block.y, itemsZ / block.z);
    launch(checked(function), {grid, block, ldsBytes, stream}, arguments,
           {.extra = extra, .start = start, .stop = stop, .flags = flags});
  });
}
