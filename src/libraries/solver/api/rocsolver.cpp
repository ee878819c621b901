// The functions of rocSOLVER that are not in its table.
#include "libraries/blas/core/status.hpp"
#include "libraries/solver/api/rocsolver_call.hpp"

#include <cstring>

namespace {

std::string version() {
  return std::to_string(ROCSOLVER_VERSION_MAJOR) + "." + std::to_string(ROCSOLVER_VERSION_MINOR) + "." +
         std::to_string(ROCSOLVER_VERSION_PATCH);
}

} // namespace

using hiptide::blas::api;
using hiptide::blas::require;

rocblas_status hiptide::solver::refuse(const char *name) noexcept {
  api([&] { native::reportOnce(std::string(name) + " is not implemented"); });
  return rocblas_status_not_implemented;
}

rocblas_status rocsolver_get_version_string_size(size_t *bytes) {
  return api([&] {
    require(bytes != nullptr, rocblas_status_invalid_pointer);
    *bytes = version().size() + 1;
  });
}

rocblas_status rocsolver_get_version_string(char *text, size_t bytes) {
  return api([&] {
    require(text != nullptr, rocblas_status_invalid_pointer);
    require(bytes > version().size(), rocblas_status_invalid_size);
    std::strcpy(text, version().c_str());
  });
}
