#include "libraries/hiprtc/program.hpp"

#include <cstring>
#include <memory>
#include <mutex>
#include <span>

using namespace hiptide::rtc;

namespace {

struct Programs {
  std::mutex mutex;
  std::map<hiprtcProgram, std::unique_ptr<Program>> byHandle;
  uintptr_t lastHandle = 0;
};

Programs &programs() {
  // Never destroyed, so that the destructors of static objects can destroy their programs.
  static auto *const all = new Programs;
  return *all;
}

Program &programOf(hiprtcProgram handle) {
  const std::scoped_lock lock(programs().mutex);
  const auto found = programs().byHandle.find(handle);
  require(found != programs().byHandle.end(), HIPRTC_ERROR_INVALID_PROGRAM);
  return *found->second;
}

hiprtcResult guarded(auto body) try {
  body();
  return HIPRTC_SUCCESS;
} catch (const Failure &failure) {
  return failure.result;
} catch (const std::bad_alloc &) {
  return HIPRTC_ERROR_OUT_OF_MEMORY;
} catch (const std::exception &) {
  return HIPRTC_ERROR_INTERNAL_ERROR;
}

template <class T> T *given(T *pointer) {
  require(pointer != nullptr);
  return pointer;
}

std::vector<std::string> strings(const char *const *list, int count) {
  require(count == 0 || (count > 0 && list != nullptr));
  std::vector<std::string> result;
  for (const char *text : std::span(list, count)) result.emplace_back(given(text));
  return result;
}

size_t logBytes(const Program &program) { return program.log.empty() ? 0 : program.log.size() + 1; }

} // namespace

const char *hiprtcGetErrorString(hiprtcResult result) {
#define HIPTIDE_HIPRTC_CASE(name, value)                                                                               \
  case name: return #name;
  switch (result) { HIPTIDE_HIPRTC_RESULTS(HIPTIDE_HIPRTC_CASE) }
  return "Invalid HIPRTC error code";
}

hiprtcResult hiprtcVersion(int *major, int *minor) {
  return guarded([&] {
    *given(major) = 9;
    *given(minor) = 0;
  });
}

hiprtcResult hiprtcCreateProgram(hiprtcProgram *program, const char *source, const char *name, int headerCount,
                                 const char *const *headers, const char *const *headerNames) {
  return guarded([&] {
    require(program != nullptr, HIPRTC_ERROR_INVALID_PROGRAM);
    auto made = std::make_unique<Program>(given(source), name != nullptr && *name != 0 ? name : "default_program");
    const std::vector<std::string> texts = strings(headers, headerCount);
    for (size_t index = 0; const std::string &path : strings(headerNames, headerCount))
      made->addHeader(path, texts[index++]);
    const std::scoped_lock lock(programs().mutex);
    *program = reinterpret_cast<hiprtcProgram>(++programs().lastHandle);
    programs().byHandle[*program] = std::move(made);
  });
}

hiprtcResult hiprtcDestroyProgram(hiprtcProgram *program) {
  return guarded([&] {
    const std::scoped_lock lock(programs().mutex);
    require(programs().byHandle.erase(*given(program)) > 0, HIPRTC_ERROR_INVALID_PROGRAM);
  });
}

hiprtcResult hiprtcAddNameExpression(hiprtcProgram program, const char *expression) {
  return guarded([&] { programOf(program).addNameExpression(given(expression)); });
}
hiprtcResult hiprtcCompileProgram(hiprtcProgram program, int optionCount, const char *const *options) {
  return guarded([&] { programOf(program).compile(strings(options, optionCount)); });
}
hiprtcResult hiprtcGetLoweredName(hiprtcProgram program, const char *expression, const char **name) {
  return guarded([&] { *given(name) = programOf(program).loweredName(given(expression)).c_str(); });
}
hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram program, size_t *bytes) {
  return guarded([&] { *given(bytes) = logBytes(programOf(program)); });
}

hiprtcResult hiprtcGetProgramLog(hiprtcProgram program, char *log) {
  return guarded([&] {
    if (const size_t bytes = logBytes(programOf(program)); bytes > 0)
      std::memcpy(given(log), programOf(program).log.c_str(), bytes);
  });
}

hiprtcResult hiprtcGetCodeSize(hiprtcProgram program, size_t *bytes) {
  return guarded([&] { *given(bytes) = programOf(program).code.size(); });
}

hiprtcResult hiprtcGetCode(hiprtcProgram program, char *code) {
  return guarded([&] {
    const std::string &bytes = programOf(program).code;
    require(!bytes.empty(), HIPRTC_ERROR_INVALID_PROGRAM);
    bytes.copy(given(code), bytes.size());
  });
}
