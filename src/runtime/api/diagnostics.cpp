// The log, and what AMD's tools and our libraries ask of the runtime.
#include "runtime/api/entry.hpp"
#include "runtime/core/reading_work.hpp"

#include <hiptide/reading_work.h>

#include <utility>

using namespace hiptide;

namespace {

std::atomic<size_t> levelOnceEnabled = 0;

constexpr const char *callNames[] = {
#include "runtime/api/call_names.inc"
};

} // namespace

// Each line is written at once, so there is no buffer to size.
hipError_t hipExtSetLoggingParams(size_t level, size_t /*bufferSize*/, size_t mask) {
  constexpr size_t logsCalls = 1;
  return api([&] { levelOnceEnabled = (mask & logsCalls) != 0 ? level : 0; });
}

hipError_t hipExtEnableLogging() {
  return api([] { settings().logLevel = levelOnceEnabled.load(); });
}

hipError_t hipExtDisableLogging() {
  return api([] { settings().logLevel = 0; });
}

unsigned long long hiptideCountReadingWork() { return readingWork; }

unsigned long long hiptideCountWritingWork() { return writingWork; }

int hiptideExemptReadingWork(int isExempt) { return std::exchange(isReadingWorkExempt, isExempt != 0) ? 1 : 0; }

const char *hipApiName(uint32_t id) { return callNames[id < std::size(callNames) ? id : 0]; }

// AMD's library holds its headers as its own Clang has precompiled them. Our headers do not offer this call.
extern "C" HIP_PUBLIC_API void __hipGetPCH(const char **headers, unsigned *bytes) {
  api([&] {
    required(headers) = nullptr;
    required(bytes) = 0;
    throw Error(hipErrorNotFound, "__hipGetPCH has no precompiled header for AMD's compiler: use hiprtc");
  });
}
