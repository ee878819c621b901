// Inside the libraries a failure is a thrown `Problem`, which each API function turns into its library's status.
#pragma once

#include <hipfft/hipfft.h>
#include <rocfft/rocfft.h>

#include <string>

namespace hiptide::fft {

struct Problem {
  hipfftResult forHipfft;
  rocfft_status forRocfft;
};

inline constexpr Problem noProblem{HIPFFT_SUCCESS, rocfft_status_success};
inline constexpr Problem badHandle{HIPFFT_INVALID_PLAN, rocfft_status_invalid_arg_value};
inline constexpr Problem badValue{HIPFFT_INVALID_VALUE, rocfft_status_invalid_arg_value};
inline constexpr Problem badType{HIPFFT_INVALID_TYPE, rocfft_status_invalid_array_type};
inline constexpr Problem badSize{HIPFFT_INVALID_SIZE, rocfft_status_invalid_dimensions};
inline constexpr Problem badStrides{HIPFFT_INVALID_VALUE, rocfft_status_invalid_strides};
inline constexpr Problem badDistance{HIPFFT_INVALID_VALUE, rocfft_status_invalid_distance};
inline constexpr Problem badOffset{HIPFFT_INVALID_VALUE, rocfft_status_invalid_offset};
inline constexpr Problem badAlignment{HIPFFT_UNALIGNED_DATA, rocfft_status_invalid_arg_value};
inline constexpr Problem badWorkArea{HIPFFT_NO_WORKSPACE, rocfft_status_invalid_work_buffer};
inline constexpr Problem badDevice{HIPFFT_INVALID_DEVICE, rocfft_status_failure};
inline constexpr Problem outOfMemory{HIPFFT_ALLOC_FAILED, rocfft_status_failure};
inline constexpr Problem libraryIsAbsent{HIPFFT_SETUP_FAILED, rocfft_status_failure};
inline constexpr Problem executionFailed{HIPFFT_EXEC_FAILED, rocfft_status_failure};
inline constexpr Problem unsupported{HIPFFT_NOT_SUPPORTED, rocfft_status_failure};
inline constexpr Problem internalError{HIPFFT_INTERNAL_ERROR, rocfft_status_failure};

inline void require(bool condition, Problem otherwise = badValue) {
  if (!condition) throw otherwise;
}

template <class T> T &required(T *pointer) {
  require(pointer != nullptr);
  return *pointer;
}

/// For a cause that the status cannot tell: the message goes to standard error.
[[noreturn]] void refuse(Problem problem, const std::string &message);

inline void requireNoLds(size_t bytes) {
  if (bytes != 0) refuse(badValue, "as in rocFFT, the callback of a transform can have no shared memory");
}

Problem currentExceptionAsProblem() noexcept;

Problem problemOf(auto body) noexcept {
  try {
    body();
    return noProblem;
  } catch (...) {
    return currentExceptionAsProblem();
  }
}

} // namespace hiptide::fft
