#include "runtime/nvidia/gpu_kernel.hpp"

#include "code_object/architecture.hpp"
#include "runtime/core/lifetime.hpp"
#include "runtime/core/log.hpp"
#include "runtime/nvidia/gpu_queue.hpp"
#include "support/files.hpp"

#include <algorithm>
#include <cstdio>
#include <set>

namespace hiptide::nvidia {
namespace {

constexpr Shape largestGrid{INT32_MAX, UINT16_MAX, UINT16_MAX};

/// A fault may be found out after its kernel was unloaded.
const std::string &keptForEver(const std::string &name) {
  struct Names {
    std::mutex mutex;
    std::set<std::string> all;
  };
  Names &names = perProcess<Names>();
  const std::scoped_lock lock(names.mutex);
  return *names.all.insert(name).first;
}

} // namespace

void GpuKernel::Unload::operator()(ModuleHandle module) const {
  gpu->cleanUp([&] { driver.unloadModule(module); });
}

GpuKernel::GpuKernel(Gpu &gpu, const KernelImage &image)
    : gpu(gpu), name(keptForEver(image.kernel.name)), module(nullptr, Unload{&gpu}) {
  const std::string ptx = readFile(image.file);
  if (std::sscanf(ptx.c_str(), traitsFormat, &traits.waveSize, &traits.staticLdsBytes, &traits.recurses) != 3)
    throw Error(hipErrorInvalidImage, image.file.string() + " is not a compiled kernel");
  gpu.enter();
  assemble(ptx);
  gpu.check(driver.findFunction(&function, module.get(), entrySymbol), "load a kernel");

  constexpr int maxDynamicSharedBytes = 8;
  const int sharedBytes = std::min(static_cast<int>(traits.staticLdsBytes + maxLdsBytes - image.kernel.staticLdsBytes),
                                   gpu.attribute(Attribute::MaxSharedBytes));
  gpu.check(driver.setFunctionAttribute(function, maxDynamicSharedBytes, sharedBytes), "give a kernel shared memory");
  if (traits.recurses != 0) gpu.allowRecursion();
  fillVariableTable(image.variables);
}

void GpuKernel::assemble(const std::string &ptx) {
  constexpr std::array logAndItsSize{5, 6};
  std::array<char, 4096> log{};
  std::array<void *, 2> values{log.data(), reinterpret_cast<void *>(log.size() - 1)};
  ModuleHandle loaded = nullptr;
  const Result result = driver.loadModule(&loaded, ptx.c_str(), values.size(), logAndItsSize.data(), values.data());
  if (result != Result::Success && log.front() != '\0')
    throw Error(hipErrorNoBinaryForGpu, "the NVIDIA driver rejects kernel " + demangled(name) + ":\n" + log.data());
  gpu.check(result, "load a kernel");
  module.reset(loaded);
}

void GpuKernel::fillVariableTable(std::span<void *const> variables) {
  void *table = nullptr;
  size_t bytes = 0;
  const Result result = driver.findGlobal(&table, &bytes, module.get(), variableTableSymbol);
  if (result == Result::NotFound) return;
  gpu.check(result, "find a kernel's variables");
  GpuQueue queue(gpu, 0);
  gpu.check(driver.copy(table, variables.data(), std::min(bytes, variables.size_bytes()), queue.stream), "copy");
  queue.finish();
}

void GpuKernel::launch(StreamHandle stream, const Launch &launch, const void *arguments, void *gridState) const {
  LaunchFacts facts{.gridState = gridState,
                    .gridSize = launch.grid,
                    .blockSize = launch.block,
                    .dynamicLdsBytes = launch.dynamicLdsBytes};
  std::array<const void *, 2> parameters{arguments, &facts};
  const unsigned threads = traits.threadsFor(launch.block[0] * launch.block[1] * launch.block[2]);
  const unsigned sharedBytes = traits.staticLdsBytes + launch.dynamicLdsBytes;
  if (launch.cooperative) {
    const auto [x, y, z] = launch.grid;
    gpu.check(driver.launchCooperative(function, x, y, z, threads, 1, 1, sharedBytes, stream, parameters.data()),
              "launch a kernel");
    return gpu.noteLaunch(&name);
  }
  const auto rest = [&](size_t axis) { return launch.grid[axis] - facts.firstBlock[axis]; };
  const auto part = [&](size_t axis) { return std::min(rest(axis), largestGrid[axis]); };
  auto &[x, y, z] = facts.firstBlock;
  for (z = 0; rest(2) > 0; z += part(2))
    for (y = 0; rest(1) > 0; y += part(1))
      for (x = 0; rest(0) > 0; x += part(0))
        gpu.check(driver.launch(function, part(0), part(1), part(2), threads, 1, 1, sharedBytes, stream,
                                parameters.data(), nullptr),
                  "launch a kernel");
  gpu.noteLaunch(&name);
}

int GpuKernel::residentBlocks(uint32_t workItems, uint32_t dynamicLdsBytes) const {
  gpu.enter();
  int blocks = 0;
  gpu.check(driver.residentBlocks(&blocks, function, static_cast<int>(traits.threadsFor(workItems)),
                                  traits.staticLdsBytes + dynamicLdsBytes),
            "work out a kernel's occupancy");
  return blocks;
}

} // namespace hiptide::nvidia
