#pragma once

#include <hip/hip_runtime_api.h>

namespace hiptide::native {

/// While one lives, this thread may make the calls that a capture forbids, such as allocating.
class RelaxedCapture {
public:
  RelaxedCapture() { (void)hipThreadExchangeStreamCaptureMode(&mode); }
  ~RelaxedCapture() { (void)hipThreadExchangeStreamCaptureMode(&mode); }
  RelaxedCapture(const RelaxedCapture &) = delete;

private:
  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
};

} // namespace hiptide::native
