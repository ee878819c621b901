#include "runtime/api/capture.hpp"
#include "runtime/api/hints.hpp"
#include "runtime/core/program.hpp"

#include <algorithm>
#include <bit>

using namespace hiptide;

namespace {

constexpr int leastPriority = 1;
constexpr int greatestPriority = -1;

hipStream_t createStream(unsigned flags, int priority) {
  require(flags == hipStreamDefault || flags == hipStreamNonBlocking);
  const StreamKind kind = flags == hipStreamNonBlocking ? StreamKind::NonBlocking : StreamKind::Blocking;
  return streams().add(currentContext().createStream(kind, std::clamp(priority, greatestPriority, leastPriority)));
}

std::vector<uint32_t> allComputeUnits(const Context &context) {
  const int units = context.device.info().computeUnits;
  std::vector<uint32_t> mask(units / 32, UINT32_MAX);
  if (units % 32 != 0) mask.push_back((1U << units % 32) - 1);
  return mask;
}

/// As in ROCm, units that the device lacks do not count, and a mask that leaves none stands for all.
hipStream_t createMaskedStream(std::span<const uint32_t> wanted) {
  std::vector<uint32_t> mask = allComputeUnits(currentContext());
  std::vector<unsigned> units;
  for (unsigned word = 0; word < mask.size(); ++word) {
    mask[word] &= word < wanted.size() ? wanted[word] : 0;
    for (uint32_t bits = mask[word]; bits != 0; bits &= bits - 1) units.push_back(32 * word + std::countr_zero(bits));
  }
  const std::shared_ptr<Stream> stream = currentContext().createStream(StreamKind::Blocking, 0);
  if (!units.empty() && std::ssize(units) < currentContext().device.info().computeUnits) {
    stream->computeUnitMask = mask;
    stream->queue->limitComputeUnits(units);
  }
  return streams().add(stream);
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

hipError_t hipExtStreamCreateWithCUMask(hipStream_t *stream, uint32_t words, const uint32_t *mask) {
  return api([&] {
    require(stream != nullptr, hipErrorInvalidHandle);
    require(words > 0 && mask != nullptr);
    *stream = createMaskedStream({mask, words});
  });
}

hipError_t hipExtStreamGetCUMask(hipStream_t stream, uint32_t words, uint32_t *mask) {
  return api([&] {
    const Stream &asked = streamOf(stream);
    std::vector<uint32_t> units =
        asked.computeUnitMask.empty() ? allComputeUnits(asked.context) : asked.computeUnitMask;
    require(mask != nullptr && words >= units.size());
    units.resize(words);
    std::ranges::copy(units, mask);
  });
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
    removed->isDestroyed = true;
    abandonCapture(*removed);
    removed->context.destroyStream(*removed);
  });
}

hipError_t hipStreamQuery(hipStream_t stream) {
  return api([&] { return liveStreamOf(stream).isIdle() ? hipSuccess : hipErrorNotReady; });
}
hipError_t hipStreamSynchronize(hipStream_t stream) {
  return api([&] {
    Stream &target = liveStreamOf(stream);
    if (target.kind != StreamKind::Null) refuseDuringCapture();
    target.synchronize();
  });
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  return api([&] {
    Event &awaited = eventOf(event);
    Stream &waiting = streamOf(stream, hipErrorInvalidHandle);
    require(flags <= hipEventWaitExternal);
    if (flags == hipEventWaitExternal && captured(stream, [&] { return EventWait{event}; })) return;
    if (!capturedWait(waiting, event)) awaited.makeWait(liveStreamOf(stream));
  });
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags) {
  return answer(flags, [&] {
    // ROCm refuses null here, where CUDA answers for the default stream.
    require(stream != nullptr || threadState.nullMeansPerThread || isCudaProgram());
    return streamOf(stream).kind == StreamKind::NonBlocking ? hipStreamNonBlocking : hipStreamDefault;
  });
}

hipError_t hipStreamGetPriority(hipStream_t stream, int *priority) {
  return answer(priority, [&] { return streamOf(stream).priority; });
}
hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t *device) {
  return answer(device, [&] { return streamOf(stream).context.ordinal; });
}
hipError_t hipStreamGetId(hipStream_t stream, unsigned long long *id) {
  return answer(id, [&] { return streamOf(stream).id; });
}

hipError_t hipStreamGetAttribute(hipStream_t stream, hipStreamAttrID attribute, hipStreamAttrValue *value) {
  return answer(value, [&]() -> hipStreamAttrValue {
    const Stream &asked = streamOf(stream);
    switch (attribute) {
    case hipStreamAttributeAccessPolicyWindow: return {.accessPolicyWindow = asked.accessPolicy};
    case hipStreamAttributeSynchronizationPolicy: return {.syncPolicy = asked.waitingPolicy};
    case hipStreamAttributePriority: return {.priority = asked.priority};
    default: throw Error(hipErrorInvalidValue);
    }
  });
}

hipError_t hipStreamSetAttribute(hipStream_t stream, hipStreamAttrID attribute, const hipStreamAttrValue *value) {
  return api([&] {
    Stream &target = streamOf(stream);
    switch (attribute) {
    case hipStreamAttributeAccessPolicyWindow:
      target.accessPolicy = checked(required(value).accessPolicyWindow);
      return;
    case hipStreamAttributeSynchronizationPolicy:
      require(required(value).syncPolicy >= hipSyncPolicyAuto && value->syncPolicy <= hipSyncPolicyBlockingSync);
      target.waitingPolicy = value->syncPolicy;
      return;
    case hipStreamAttributePriority:
      throw Error(hipErrorInvalidValue, "a stream keeps the priority that it was created with");
    default: throw Error(hipErrorInvalidValue);
    }
  });
}

hipError_t hipStreamCopyAttributes(hipStream_t to, hipStream_t from) {
  return api([&] {
    Stream &target = streamOf(to);
    const Stream &source = streamOf(from);
    require(&target.context == &source.context);
    target.accessPolicy = source.accessPolicy;
    target.waitingPolicy = source.waitingPolicy;
  });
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
