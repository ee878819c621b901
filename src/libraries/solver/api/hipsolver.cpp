// hipSOLVER's arguments in rocSOLVER's terms, and the functions that are not in its table. As on ROCm, its handle is
// one of rocBLAS.
#include "libraries/blas/core/status.hpp"
#include "libraries/native/handles.hpp"
#include "libraries/solver/api/hipsolver_call.hpp"

#include <rocblas/rocblas.h>

#include <atomic>
#include <string_view>

namespace hiptide::solver {
namespace {

/// The Jacobi routines use the direct methods, so their settings change nothing, and this knows only the last call.
struct JacobiParams {
  enum Use : uint8_t { Unused, Single, Batched };
  std::atomic<Use> lastUse = Unused;
};
struct DnParams {};
using JacobiHandles = native::Handles<void *, JacobiParams>;
using DnHandles = native::Handles<void *, DnParams>;

/// No routine uses a workspace, but programs expect to get memory when they allocate one.
constexpr int sizeOfWorkspace = 1;

hipsolverStatus_t translate(rocblas_status status) {
  switch (status) {
  case rocblas_status_success:
  case rocblas_status_size_unchanged: return HIPSOLVER_STATUS_SUCCESS;
  case rocblas_status_invalid_handle:
  case rocblas_status_excluded_from_build: return HIPSOLVER_STATUS_NOT_INITIALIZED;
  case rocblas_status_not_implemented: return HIPSOLVER_STATUS_NOT_SUPPORTED;
  case rocblas_status_invalid_pointer:
  case rocblas_status_invalid_size:
  case rocblas_status_invalid_value: return HIPSOLVER_STATUS_INVALID_VALUE;
  case rocblas_status_memory_error: return HIPSOLVER_STATUS_ALLOC_FAILED;
  default: return HIPSOLVER_STATUS_INTERNAL_ERROR;
  }
}

hipsolverStatus_t validIf(bool condition) {
  return condition ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_INVALID_VALUE;
}

rocblas_handle ofRocblas(hipsolverHandle_t handle) { return static_cast<rocblas_handle>(handle); }

template <class Params> hipsolverStatus_t create(void **params) {
  if (params == nullptr) return HIPSOLVER_STATUS_INVALID_VALUE;
  return translate(blas::api([&] { *params = native::Handles<void *, Params>::add(std::make_shared<Params>()); }));
}

/// A direct method takes no sweeps, and leaves nothing off the diagonal.
template <class Number> hipsolverStatus_t reportProgress(hipsolverHandle_t handle, void *params, Number *place) {
  if (handle == nullptr) return HIPSOLVER_STATUS_HANDLE_IS_NULLPTR;
  const auto found = JacobiHandles::find(params);
  if (!found || place == nullptr) return HIPSOLVER_STATUS_INVALID_VALUE;
  if (found->lastUse == JacobiParams::Batched) return HIPSOLVER_STATUS_NOT_SUPPORTED;
  if (found->lastUse == JacobiParams::Unused) return HIPSOLVER_STATUS_INTERNAL_ERROR;
  *place = 0;
  return HIPSOLVER_STATUS_SUCCESS;
}

hipsolverStatus_t setDeterministicMode(hipsolverHandle_t handle, hipsolverDeterministicMode_t mode) {
  if (handle == nullptr) return HIPSOLVER_STATUS_NOT_INITIALIZED;
  const bool isFree = mode == HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS;
  if (!isFree && mode != HIPSOLVER_DETERMINISTIC_RESULTS) return HIPSOLVER_STATUS_INVALID_ENUM;
  return translate(
      rocblas_set_atomics_mode(ofRocblas(handle), isFree ? rocblas_atomics_allowed : rocblas_atomics_not_allowed));
}

hipsolverStatus_t getDeterministicMode(hipsolverHandle_t handle, hipsolverDeterministicMode_t *mode) {
  rocblas_atomics_mode atomics{};
  const rocblas_status status = rocblas_get_atomics_mode(ofRocblas(handle), mode != nullptr ? &atomics : nullptr);
  if (status == rocblas_status_success)
    *mode = atomics == rocblas_atomics_allowed ? HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS
                                               : HIPSOLVER_DETERMINISTIC_RESULTS;
  return translate(status);
}

Type typeNamed(hipDataType type) {
  switch (type) {
  case HIP_R_32F: return Type::Float;
  case HIP_R_64F: return Type::Double;
  case HIP_C_32F: return Type::FloatComplex;
  case HIP_C_64F: return Type::DoubleComplex;
  default: return Type::Absent;
  }
}

} // namespace

void HipsolverCall::require(bool condition, hipsolverStatus_t otherwise) {
  if (!condition && refusal == HIPSOLVER_STATUS_SUCCESS) refusal = otherwise;
}

int HipsolverCall::indexOf(int value, int first, int last) {
  const bool isNamed = value >= first && value <= last;
  require(isNamed, HIPSOLVER_STATUS_INVALID_ENUM);
  return isNamed ? value - first : 0;
}

void HipsolverCall::set(hipblasOperation_t given) {
  trans = rocblas_operation(rocblas_operation_none + indexOf(given, HIPBLAS_OP_N, HIPBLAS_OP_C));
}
void HipsolverCall::set(hipblasFillMode_t given) {
  uplo = rocblas_fill(rocblas_fill_upper + indexOf(given, HIPBLAS_FILL_MODE_UPPER, HIPBLAS_FILL_MODE_LOWER));
}
void HipsolverCall::set(hipblasSideMode_t given) {
  side = rocblas_side(rocblas_side_left + indexOf(given, HIPBLAS_SIDE_LEFT, HIPBLAS_SIDE_RIGHT));
}
void HipsolverCall::set(hipsolverEigMode_t given) {
  if (indexOf(given, HIPSOLVER_EIG_MODE_NOVECTOR, HIPSOLVER_EIG_MODE_VECTOR) == 1) evect = rocblas_evect_original;
}
void HipsolverCall::set(hipsolverEigRange_t given) {
  erange = rocblas_erange(rocblas_erange_all + indexOf(given, HIPSOLVER_EIG_RANGE_ALL, HIPSOLVER_EIG_RANGE_I));
}
void HipsolverCall::set(hipsolverEigType_t given) {
  eform = rocblas_eform(rocblas_eform_ax + indexOf(given, HIPSOLVER_EIG_TYPE_1, HIPSOLVER_EIG_TYPE_3));
}

void HipsolverCall::set(hipDataType given) {
  if (type == Type::Unknown) type = typeNamed(given);
  require(type != Type::Absent && type == typeNamed(given), HIPSOLVER_STATUS_INVALID_ENUM);
}

rocblas_svect HipsolverCall::vectorsNamed(signed char job) {
  const size_t index = std::string_view("ASON").find(char(job));
  require(index != std::string_view::npos, HIPSOLVER_STATUS_INVALID_VALUE);
  return index != std::string_view::npos ? rocblas_svect(rocblas_svect_all + index) : rocblas_svect_none;
}

void HipsolverCall::setVectorsOfSvd(hipsolverEigMode_t given) {
  givesPlainV = true;
  if (indexOf(given, HIPSOLVER_EIG_MODE_NOVECTOR, HIPSOLVER_EIG_MODE_VECTOR) == 1) left = right = rocblas_svect_all;
}

void HipsolverCall::setEconomy(int isEconomical) {
  if (isEconomical != 0 && left == rocblas_svect_all) left = right = rocblas_svect_singular;
}

void HipsolverCall::setRank(int rank) {
  setEconomy(1);
  hasRank = true;
  k = rank;
}

void HipsolverCall::setCountOnHost(int *place) {
  hasCountOnHost = true;
  countOnHost = place;
}

void HipsolverCall::setParams(hipsolverDnParams_t params) {
  // cuSOLVER takes null for the default.
  require(params == nullptr || DnHandles::find(params) != nullptr, HIPSOLVER_STATUS_INVALID_VALUE);
}

void HipsolverCall::setJacobiParams(void *params) {
  isJacobi = true;
  jacobiParams = params;
}

void HipsolverCall::reportIterations(int *place) {
  if (place != nullptr) *place = 0;
}

void HipsolverCall::reportSize(int *place) {
  isQuery = true;
  require(place != nullptr, HIPSOLVER_STATUS_INVALID_VALUE);
  if (place != nullptr) *place = sizeOfWorkspace;
}

void HipsolverCall::reportSize(size_t *place) {
  int size = 0;
  reportSize(place != nullptr ? &size : nullptr);
  if (place != nullptr) *place = size;
}

hipsolverStatus_t HipsolverCall::submit(hipsolverHandle_t handle) {
  if (handle == nullptr) return HIPSOLVER_STATUS_NOT_INITIALIZED;
  const auto jacobi = isJacobi ? JacobiHandles::find(jacobiParams) : nullptr;
  require(!isJacobi || jacobi, HIPSOLVER_STATUS_INVALID_VALUE);
  if (refusal != HIPSOLVER_STATUS_SUCCESS) return refusal;
  const rocblas_status status = solver::submit(ofRocblas(handle), *this, isQuery);
  if (jacobi && status == rocblas_status_success)
    jacobi->lastUse = std::string_view(name).ends_with("Batched") ? JacobiParams::Batched : JacobiParams::Single;
  return translate(status);
}

} // namespace hiptide::solver

using namespace hiptide::solver;

#define JACOBI_FUNCTIONS(prefix, Method, method)                                                                       \
  hipsolverStatus_t prefix##Create##Method##Info(void **params) { return create<JacobiParams>(params); }               \
  hipsolverStatus_t prefix##Destroy##Method##Info(void *params) {                                                      \
    return validIf(JacobiHandles::remove(params) != nullptr);                                                          \
  }                                                                                                                    \
  hipsolverStatus_t prefix##X##method##SetMaxSweeps(void *params, int sweeps) {                                        \
    return validIf(JacobiHandles::find(params) != nullptr && sweeps > 0);                                              \
  }                                                                                                                    \
  hipsolverStatus_t prefix##X##method##SetSortEig(void *params, int) {                                                 \
    return validIf(JacobiHandles::find(params) != nullptr);                                                            \
  }                                                                                                                    \
  hipsolverStatus_t prefix##X##method##SetTolerance(void *params, double) {                                            \
    return validIf(JacobiHandles::find(params) != nullptr);                                                            \
  }                                                                                                                    \
  hipsolverStatus_t prefix##X##method##GetResidual(hipsolverHandle_t handle, void *params, double *residual) {         \
    return reportProgress(handle, params, residual);                                                                   \
  }                                                                                                                    \
  hipsolverStatus_t prefix##X##method##GetSweeps(hipsolverHandle_t handle, void *params, int *sweeps) {                \
    return reportProgress(handle, params, sweeps);                                                                     \
  }

#define FUNCTIONS(prefix)                                                                                              \
  hipsolverStatus_t prefix##Create(hipsolverHandle_t *handle) {                                                        \
    if (handle == nullptr) return HIPSOLVER_STATUS_HANDLE_IS_NULLPTR;                                                  \
    return translate(rocblas_create_handle(reinterpret_cast<rocblas_handle *>(handle)));                               \
  }                                                                                                                    \
  hipsolverStatus_t prefix##Destroy(hipsolverHandle_t handle) {                                                        \
    return translate(rocblas_destroy_handle(ofRocblas(handle)));                                                       \
  }                                                                                                                    \
  hipsolverStatus_t prefix##SetStream(hipsolverHandle_t handle, hipStream_t stream) {                                  \
    return translate(rocblas_set_stream(ofRocblas(handle), stream));                                                   \
  }                                                                                                                    \
  hipsolverStatus_t prefix##GetStream(hipsolverHandle_t handle, hipStream_t *stream) {                                 \
    return translate(rocblas_get_stream(ofRocblas(handle), stream));                                                   \
  }                                                                                                                    \
  hipsolverStatus_t prefix##SetDeterministicMode(hipsolverHandle_t handle, hipsolverDeterministicMode_t mode) {        \
    return setDeterministicMode(handle, mode);                                                                         \
  }                                                                                                                    \
  hipsolverStatus_t prefix##GetDeterministicMode(hipsolverHandle_t handle, hipsolverDeterministicMode_t *mode) {       \
    return getDeterministicMode(handle, mode);                                                                         \
  }                                                                                                                    \
  JACOBI_FUNCTIONS(prefix, Syevj, syevj)                                                                               \
  JACOBI_FUNCTIONS(prefix, Gesvdj, gesvdj)

FUNCTIONS(hipsolver)
FUNCTIONS(hipsolverDn)

hipsolverStatus_t hipsolverDnCreateParams(hipsolverDnParams_t *params) { return create<DnParams>(params); }

hipsolverStatus_t hipsolverDnDestroyParams(hipsolverDnParams_t params) {
  return validIf(DnHandles::remove(params) != nullptr);
}

hipsolverStatus_t hipsolverDnSetAdvOptions(hipsolverDnParams_t, hipsolverDnFunction_t, hipsolverAlgMode_t) {
  return HIPSOLVER_STATUS_NOT_SUPPORTED;
}
