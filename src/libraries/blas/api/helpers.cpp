// rocBLAS's functions that take no handle: copies of vectors and matrices, and names.
#include "libraries/blas/core/status.hpp"

#include <rocblas/rocblas.h>

#include <cstring>
#include <optional>

using namespace hiptide;
using namespace hiptide::blas;

namespace {

/// With no stream, it waits.
rocblas_status copyMatrix(int64_t rows, int64_t columns, int64_t elementBytes, const void *from, int64_t fromLd,
                          void *to, int64_t toLd, std::optional<hipStream_t> stream = {}) {
  return api([&] {
    if (rows == 0 || columns == 0) return;
    require(rows > 0 && columns > 0 && elementBytes > 0 && fromLd >= rows && toLd >= rows &&
                double(std::max(fromLd, toLd)) * double(columns) * double(elementBytes) < 0x1p62,
            rocblas_status_invalid_size);
    require(from != nullptr && to != nullptr, rocblas_status_invalid_pointer);
    const size_t width = rows * elementBytes, fromPitch = fromLd * elementBytes, toPitch = toLd * elementBytes;
    if (columns == 1 || (fromLd == rows && toLd == rows))
      native::check(stream ? hipMemcpyAsync(to, from, width * columns, hipMemcpyDefault, *stream)
                           : hipMemcpy(to, from, width * columns, hipMemcpyDefault));
    else
      native::check(stream ? hipMemcpy2DAsync(to, toPitch, from, fromPitch, width, columns, hipMemcpyDefault, *stream)
                           : hipMemcpy2D(to, toPitch, from, fromPitch, width, columns, hipMemcpyDefault));
  });
}

const std::string &versionText() {
  static const std::string text = std::to_string(ROCBLAS_VERSION_MAJOR) + "." + std::to_string(ROCBLAS_VERSION_MINOR) +
                                  "." + std::to_string(ROCBLAS_VERSION_PATCH) + ".hiptide";
  return text;
}

} // namespace

// A vector is a matrix of one row.
#define TRANSFERS(direction, width, Int)                                                                               \
  rocblas_status direction##_vector##width(Int n, Int bytes, const void *from, Int fromInc, void *to, Int toInc) {     \
    return copyMatrix(1, n, bytes, from, fromInc, to, toInc);                                                          \
  }                                                                                                                    \
  rocblas_status direction##_vector_async##width(Int n, Int bytes, const void *from, Int fromInc, void *to, Int toInc, \
                                                 hipStream_t stream) {                                                 \
    return copyMatrix(1, n, bytes, from, fromInc, to, toInc, stream);                                                  \
  }                                                                                                                    \
  rocblas_status direction##_matrix##width(Int rows, Int columns, Int bytes, const void *from, Int fromLd, void *to,   \
                                           Int toLd) {                                                                 \
    return copyMatrix(rows, columns, bytes, from, fromLd, to, toLd);                                                   \
  }                                                                                                                    \
  rocblas_status direction##_matrix_async##width(Int rows, Int columns, Int bytes, const void *from, Int fromLd,       \
                                                 void *to, Int toLd, hipStream_t stream) {                             \
    return copyMatrix(rows, columns, bytes, from, fromLd, to, toLd, stream);                                           \
  }
TRANSFERS(rocblas_set, , rocblas_int)
TRANSFERS(rocblas_get, , rocblas_int)
TRANSFERS(rocblas_set, _64, int64_t)
TRANSFERS(rocblas_get, _64, int64_t)

rocblas_pointer_mode rocblas_pointer_to_mode(void *pointer) {
  hipPointerAttribute_t attributes{};
  const bool isKnown = pointer != nullptr && hipPointerGetAttributes(&attributes, pointer) == hipSuccess;
  return isKnown && attributes.devicePointer == pointer ? rocblas_pointer_mode_device : rocblas_pointer_mode_host;
}

rocblas_status rocblas_get_version_string_size(size_t *bytes) {
  return api([&] {
    require(bytes != nullptr, rocblas_status_invalid_pointer);
    *bytes = versionText().size() + 1;
  });
}

rocblas_status rocblas_get_version_string(char *text, size_t bytes) {
  return api([&] {
    require(text != nullptr, rocblas_status_invalid_pointer);
    require(bytes > versionText().size(), rocblas_status_invalid_size);
    std::memcpy(text, versionText().c_str(), versionText().size() + 1);
  });
}

const char *rocblas_status_to_string(rocblas_status status) {
#define NAME(name)                                                                                                     \
  case rocblas_status_##name: return "rocblas_status_" #name;
  switch (status) {
    // clang-format off
    NAME(success) NAME(invalid_handle) NAME(not_implemented) NAME(invalid_pointer) NAME(invalid_size) NAME(memory_error)
    NAME(internal_error) NAME(perf_degraded) NAME(size_query_mismatch) NAME(size_increased) NAME(size_unchanged)
    NAME(invalid_value) NAME(continue) NAME(check_numerics_fail) NAME(excluded_from_build) NAME(arch_mismatch)
    // clang-format on
  }
  return "<undefined rocblas_status value>";
}
