#include "runtime/core/native_call.hpp"

#include "runtime/core/allocations.hpp"
#include "runtime/core/context.hpp"
#include "runtime/core/log.hpp"
#include "runtime/core/reading_work.hpp"
#include "runtime/core/settings.hpp"
#include "runtime/core/tracing.hpp"
#include "runtime/core/transfers.hpp"

namespace hiptide {
namespace {

void checkDevice(const NativeCall &call, const Stream &stream) {
  if (call.device == stream.context.ordinal) return;
  throw Error(hipErrorInvalidDevice, std::string(call.name) + " was prepared for device " +
                                         std::to_string(call.device) + ", but the stream is of device " +
                                         std::to_string(stream.context.ordinal));
}

std::shared_ptr<const NativeCall> withTurn(NativeCall call) {
  call.run = call.takeTurn();
  return std::make_shared<const NativeCall>(std::move(call));
}

} // namespace

void check(const NativeCall &call, const Stream &stream) {
  checkDevice(call, stream);
  for (const hiptideNativeAccess &access : call.accesses) try {
      check(access, stream.context);
    } catch (const Error &) {
      const bool isAllocated = allocations().find(access.start) != nullptr;
      throw Error(hipErrorInvalidValue, std::string(call.name) + " would " + (access.writes != 0 ? "write " : "read ") +
                                            std::to_string(spanOf(access)) + " bytes at " + hex(access.start) +
                                            (isAllocated ? ", which is more than its device has allocated there"
                                                         : ", which is in no allocation: it is freed, or the host's "
                                                           "own memory while HSA_XNACK=1 is not set"));
    }
}

void callNative(Stream &stream, std::shared_ptr<const NativeCall> call) {
  checkDevice(*call, stream);
  const Serialization serialize = settings().kernels;
  if (serialize.before) stream.synchronize();
  noteWorkOnDevice();
  stream.submit([&](Queue &queue) {
    NativeLaunch launch{.call = call->waitsForOthers() ? withTurn(*call) : std::move(call)};
    const TracedWork traced(stream, launch);
    queue.callNative(launch);
  });
  if (serialize.after) stream.synchronize();
}

} // namespace hiptide
