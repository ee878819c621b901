// Stream capture: while a stream is being captured, its work becomes nodes of a graph instead of running.
#pragma once

#include "runtime/api/graph.hpp"

namespace hiptide {

/// Lets calls skip all of this when nothing is being captured.
inline constinit std::atomic<unsigned> activeCaptures = 0;

bool isCapturing(const Stream &stream);
void addToCapture(const Stream &stream, Work work);
void refuseIfCaptured(const Stream &stream);

/// If the stream is being captured, adds the work that `describe` gives to its graph.
bool captured(hipStream_t handle, auto describe) {
  if (activeCaptures == 0 || !isCapturing(streamOf(handle))) return false;
  addToCapture(streamOf(handle), describe());
  return true;
}

/// The stream, for a call that cannot be captured. If such a call would touch a capture, it spoils that and fails.
inline Stream &liveStreamOf(hipStream_t handle) {
  Stream &stream = streamOf(handle);
  if (activeCaptures > 0) refuseIfCaptured(stream);
  return stream;
}

/// Likewise for an event.
Event &liveEventOf(hipEvent_t handle);
/// Likewise for a call that allocates or waits for the device, as far as the modes of the captures forbid it.
void refuseDuringCapture();
/// Likewise for a call that would wait for every stream of the device.
void refuseIfCapturedOn(const Context &context);

/// These give whether a capture has taken the call.
bool capturedRecord(hipEvent_t event, const Stream &stream);
bool capturedWait(const Stream &stream, hipEvent_t event);

/// Ends a capture that the stream began, and spoils one that it has joined.
void abandonCapture(const Stream &stream);

} // namespace hiptide
