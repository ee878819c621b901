#include "libraries/native/workspace.hpp"

#include <algorithm>
#include <utility>

namespace hiptide::native {

WorkspacePool::WorkspacePool(const Device &device) : device(device) {
  hipMemPoolProps properties{};
  properties.allocType = hipMemAllocationTypePinned;
  properties.location = {hipMemLocationTypeDevice, device.ordinal};
  uint64_t everything = UINT64_MAX;
  const RelaxedCapture relaxed;
  check(hipMemPoolCreate(&pool, &properties));
  (void)hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &everything);
}

/// A reset of the device has freed the memory already.
WorkspacePool::~WorkspacePool() {
  const RelaxedCapture relaxed;
  if (device.enter()) (void)hipMemPoolDestroy(pool);
}

Workspace::~Workspace() {
  for (void *allocation : allocations) (void)hipFreeAsync(allocation, stream);
}

// Small requests share one allocation, as each costs about as much as a launch.
void *Workspace::allocate(size_t bytes) {
  constexpr size_t alignment = 256, roomForSmallOnes = 1 << 16;
  if (bytes > PTRDIFF_MAX) throw Failure(hipErrorOutOfMemory);
  bytes = (std::max<size_t>(bytes, 1) + alignment - 1) / alignment * alignment;
  if (bytes > spareBytes) {
    void *allocation = nullptr;
    allocations.reserve(allocations.size() + 1);
    check(hipMallocFromPoolAsync(&allocation, bytes + roomForSmallOnes, pool, stream));
    allocations.push_back(allocation);
    spare = static_cast<std::byte *>(allocation);
    spareBytes = bytes + roomForSmallOnes;
  }
  spareBytes -= bytes;
  return std::exchange(spare, spare + bytes);
}

} // namespace hiptide::native
