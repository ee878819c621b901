#include "runtime/api/capture.hpp"

#include <algorithm>

using namespace hiptide;

namespace {

constexpr int leastPriority = 1;
constexpr int greatestPriority = -1;

hipStream_t createStream(unsigned flags, int priority) {
  require(flags == hipStreamDefault || flags == hipStreamNonBlocking);
  const StreamKind kind = flags == hipStreamNonBlocking ? StreamKind::NonBlocking : StreamKind::Blocking;
  return streams().add(currentContext().createStream(kind, std::clamp(priority, greatestPriority, leastPriority)));
}

} // namespace

hipError_t hipStreamCreate(hipStream_t *stream) {
  return answer(stream, [] { return createStream(hipStreamDefault, 0); });
}
hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags) {
  return answer(stream, [&] { return createStream(flags, 0); });
}
hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int priority) {
  return answer(stream, [&] { return createStream(flags, priority); });
}

hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest) {
  return api([&] {
    if (least != nullptr) *least = leastPriority;
    if (greatest != nullptr) *greatest = greatestPriority;
  });
}

hipError_t hipStreamDestroy(hipStream_t stream) {
  return api([&] {
    require(stream != nullptr && stream != hipStreamLegacy && stream != hipStreamPerThread, hipErrorInvalidHandle);
    const std::shared_ptr<Stream> removed = streams().remove(stream, hipErrorContextIsDestroyed);
    abandonCapture(*removed);
    removed->context.destroyStream(*removed);
  });
}

hipError_t hipStreamQuery(hipStream_t stream) {
  return api([&] { return liveStreamOf(stream).isIdle() ? hipSuccess : hipErrorNotReady; });
}
hipError_t hipStreamSynchronize(hipStream_t stream) {
  return api([&] { liveStreamOf(stream).synchronize(); });
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  return api([&] {
    Event &awaited = eventOf(event);
    require(flags == 0);
    if (!capturedWait(streamOf(stream), event)) awaited.makeWait(liveStreamOf(stream));
  });
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags) {
  return answer(flags, [&] {
    return streamOf(stream).kind == StreamKind::NonBlocking ? hipStreamNonBlocking : hipStreamDefault;
  });
}

hipError_t hipStreamGetPriority(hipStream_t stream, int *priority) {
  return answer(priority, [&] { return streamOf(stream).priority; });
}
hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t *device) {
  return answer(device, [&] { return streamOf(stream).context.ordinal; });
}

int hipGetStreamDeviceId(hipStream_t stream) {
  int device = -1;
  answer(&device, [&] { return streamOf(stream).context.ordinal; });
  return device;
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void *userData, unsigned flags) {
  return api([&] {
    require(callback != nullptr && flags == 0);
    Stream &target = liveStreamOf(stream);
    target.call([=, &device = target.context.device] { callback(stream, device.fault(), userData); });
  });
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *userData) {
  return api([&] {
    require(function != nullptr);
    if (captured(stream, [&] { return hipHostNodeParams{function, userData}; })) return;
    liveStreamOf(stream).call([=] { function(userData); });
  });
}
