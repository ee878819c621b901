// Contexts. As in ROCm, one is another name for a device, and making it current selects that device.
#include "runtime/api/devices.hpp"
#include "runtime/api/entry.hpp"
#include "runtime/core/lifetime.hpp"

using namespace hiptide;

namespace {

// The handle of a device's context is a small number that no other handle has.
constexpr uintptr_t firstContextHandle = 0x1000;

int deviceOf(hipCtx_t context) {
  const uintptr_t device = reinterpret_cast<uintptr_t>(context) - firstContextHandle;
  require(device < platform().contexts().size(), context == nullptr ? hipErrorInvalidValue : hipErrorInvalidContext);
  return static_cast<int>(device);
}

/// The devices that pushes have covered.
struct CoveredDevices : std::vector<int> {};

void pushContext(hipCtx_t context) {
  perThread<CoveredDevices>().push_back(std::exchange(threadState.device, deviceOf(context)));
}

void popContext() {
  CoveredDevices &covered = perThread<CoveredDevices>();
  if (covered.empty()) return;
  threadState.device = covered.back();
  covered.pop_back();
}

} // namespace

hipCtx_t hiptide::contextHandleOf(int device) {
  return reinterpret_cast<hipCtx_t>(firstContextHandle + contextOf(device).ordinal);
}

hipError_t hipCtxCreate(hipCtx_t *context, unsigned /*flags*/, hipDevice_t device) {
  return api([&] {
    required(context) = contextHandleOf(device);
    pushContext(*context);
  });
}

hipError_t hipCtxDestroy(hipCtx_t context) {
  return api([&] {
    if (deviceOf(context) == threadState.device) popContext();
  });
}

hipError_t hipCtxPushCurrent(hipCtx_t context) {
  return api([&] { pushContext(context); });
}

hipError_t hipCtxPopCurrent(hipCtx_t *context) {
  return api([&] {
    if (context != nullptr) *context = contextHandleOf(threadState.device);
    popContext();
  });
}

hipError_t hipCtxSetCurrent(hipCtx_t context) {
  return api([&] {
    if (context != nullptr)
      threadState.device = deviceOf(context);
    else
      popContext();
  });
}

hipError_t hipCtxGetCurrent(hipCtx_t *context) {
  return answer(context, [] { return contextHandleOf(threadState.device); });
}
hipError_t hipCtxGetDevice(hipDevice_t *device) { return hipGetDevice(device); }
hipError_t hipCtxSynchronize() { return hipDeviceSynchronize(); }
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *context, hipDevice_t device) {
  return answer(context, [&] { return contextHandleOf(device); });
}
// A device stays open until the process ends, however often it is released.
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device) {
  return api([&] { contextOf(device); });
}
hipError_t hipDevicePrimaryCtxGetState(hipDevice_t device, unsigned *flags, int *isActive) {
  return api([&] {
    const Context &context = contextOf(device);
    if (flags != nullptr) *flags = context.flags;
    if (isActive != nullptr) *isActive = 1;
  });
}
hipError_t hipDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned flags) {
  return api([&] { setDeviceFlags(contextOf(device), flags); });
}
hipError_t hipDevicePrimaryCtxReset(hipDevice_t device) {
  return api([&] { resetDevice(contextOf(device)); });
}

hipError_t hipCtxGetApiVersion(hipCtx_t context, unsigned *version) {
  return answer(version, [&] {
    if (context != nullptr) deviceOf(context);
    return HIP_VERSION;
  });
}
hipError_t hipCtxGetFlags(unsigned *flags) { return hipGetDeviceFlags(flags); }
hipError_t hipCtxGetCacheConfig(hipFuncCache_t *config) { return hipDeviceGetCacheConfig(config); }
hipError_t hipCtxSetCacheConfig(hipFuncCache_t config) { return hipDeviceSetCacheConfig(config); }
hipError_t hipCtxGetSharedMemConfig(hipSharedMemConfig *config) { return hipDeviceGetSharedMemConfig(config); }
hipError_t hipCtxSetSharedMemConfig(hipSharedMemConfig config) { return hipDeviceSetSharedMemConfig(config); }
hipError_t hipCtxEnablePeerAccess(hipCtx_t peer, unsigned flags) {
  return api([&] { return hipDeviceEnablePeerAccess(deviceOf(peer), flags); });
}
hipError_t hipCtxDisablePeerAccess(hipCtx_t peer) {
  return api([&] { return hipDeviceDisablePeerAccess(deviceOf(peer)); });
}
