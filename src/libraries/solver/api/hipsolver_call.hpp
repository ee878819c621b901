// What the definitions that are made from hipsolver.txt use.
#pragma once

#include "libraries/solver/api/submit.hpp"

#include <hipsolver/hipsolver.h>

namespace hiptide::solver {

/// A bad argument is remembered, and `submit` gives the status of the first.
class HipsolverCall : public Problem {
public:
  using Problem::Problem;

  void set(hipblasOperation_t given);
  void set(hipblasFillMode_t given);
  void set(hipblasSideMode_t given);
  void set(hipsolverEigMode_t given);
  void set(hipsolverEigRange_t given);
  void set(hipsolverEigType_t given);
  /// All of a call's types must be the same.
  void set(hipDataType given);
  rocblas_svect vectorsNamed(signed char job);
  void setVectorsOfSvd(hipsolverEigMode_t given);
  void setEconomy(int isEconomical);
  void setRank(int rank);
  void setCountOnHost(int *place);
  void setParams(hipsolverDnParams_t params);
  void setJacobiParams(void *params);
  void reportIterations(int *place);
  /// Makes the call a query of the workspace's size.
  void reportSize(int *place);
  void reportSize(size_t *place);

  hipsolverStatus_t submit(hipsolverHandle_t handle);

private:
  void require(bool condition, hipsolverStatus_t otherwise);
  /// The place of an enum's value from `first`.
  int indexOf(int value, int first, int last);

  hipsolverStatus_t refusal = HIPSOLVER_STATUS_SUCCESS;
  bool isQuery = false;
  void *jacobiParams = nullptr;
};

} // namespace hiptide::solver
