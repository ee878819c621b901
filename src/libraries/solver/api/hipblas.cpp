#include "libraries/blas/api/hipblas_status.hpp"
#include "libraries/solver/api/hipblas_call.hpp"

#include <algorithm>

namespace hiptide::solver {

void HipblasCall::reportBadArgument(int *place, const char *names) {
  badArgument = place;
  parameters = names;
}

bool HipblasCall::isBad(std::string_view parameter) const {
  const int64_t rows = is(Family::getrs) ? n : m, longer = std::max(rows, n);
  const int64_t leastLeading = is(Family::gels) ? 0 : 1;
  const bool hasElements = rows != 0 && n != 0;
  const bool suitsGels = trans == rocblas_operation_none || (trans == rocblas_operation_transpose) != isComplex(type);
  if (parameter == "trans")
    return trans < rocblas_operation_none || trans > rocblas_operation_conjugate_transpose ||
           (is(Family::gels) && !suitsGels);
  if (parameter == "m") return m < 0;
  if (parameter == "n") return n < 0;
  if (parameter == "nrhs") return nrhs < 0;
  if (parameter == "A") return a.data == nullptr && hasElements;
  if (parameter == "lda") return a.step < std::max(leastLeading, rows);
  if (parameter == "ipiv") return pivots.data == nullptr && hasElements;
  if (parameter == "tau") return tau.data == nullptr && hasElements;
  if (parameter == "B") return b.data == nullptr && longer != 0 && nrhs != 0;
  if (parameter == "ldb") return b.step < std::max(leastLeading, longer);
  if (parameter == "deviceInfo") return info.data == nullptr && batch != 0;
  return parameter == "batchCount" && batch < 0;
}

int HipblasCall::positionOfBadArgument() const {
  std::string_view rest = parameters;
  for (int position = 1; !rest.empty(); ++position) {
    const std::string_view parameter = rest.substr(0, rest.find(' '));
    if (isBad(parameter)) return position;
    rest.remove_prefix(std::min(rest.size(), parameter.size() + 1));
  }
  return 0;
}

hipblasStatus_t HipblasCall::submit(hipblasHandle_t handle) {
  if (parameters != nullptr) {
    if (badArgument == nullptr) return HIPBLAS_STATUS_INVALID_VALUE;
    *badArgument = -positionOfBadArgument();
  }
  if (trans < rocblas_operation_none || trans > rocblas_operation_conjugate_transpose)
    return HIPBLAS_STATUS_INVALID_ENUM;
  return blas::hipblasStatusOf(solver::submit(static_cast<rocblas_handle>(handle), *this));
}

} // namespace hiptide::solver
