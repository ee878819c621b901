// CUDA source that uses cuSOLVER and cuBLASLt: how it links, and what rocprof and the checker make of it.
// RUN: cp %s %t.cu
// RUN: %hipcc -O0 %t.cu -lcusolver -lcublasLt -o %t
// RUN: %build/bin/rocprof --stats -o %t.csv %t
// RUN: FileCheck --check-prefix=STATS %s < %t.stats.csv
// STATS-DAG: "hipsolverDnSpotrfBatched",1,
// STATS-DAG: "hipsolverDnSgetrs",1,
// STATS-DAG: "hipblasLtMatmul",1,

// What the libraries write counts as initialized, also through a list of pointers.
// RUN: %build/bin/hiptide check %t
// RUN: not %build/bin/hiptide check %t race 2>&1 | FileCheck --check-prefix=RACE %s
// RACE: write by hipsolverDnSpotrfBatched

// RUN: not %t pivot 2>&1 | FileCheck --check-prefix=PIVOT %s
// PIVOT: hipsolverDnSgetrs: the pivot 7 is not in the range from 1 to 2
#include <cublasLt.h>
#include <cusolverDn.h>

#include <string>

template <class T, size_t Count> T *onDevice(const T (&values)[Count]) {
  T *memory = nullptr;
  (void)cudaMalloc(&memory, sizeof(values));
  (void)cudaMemcpy(memory, values, sizeof(values), cudaMemcpyHostToDevice);
  return memory;
}

int main(int argc, char **argv) {
  const std::string fault = argc > 1 ? argv[1] : "";
  float *root = onDevice<float>({2, 0, 0, 4}), *b = onDevice<float>({8, 8}), *square = nullptr, **list = nullptr;
  int *info = onDevice({0, 0}), *pivots = onDevice({1, fault == "pivot" ? 7 : 2});
  (void)cudaMalloc(&square, 4 * sizeof(float));
  list = onDevice({square});

  const float one = 1, zero = 0;
  const cudaDataType_t type = CUDA_R_32F;
  cublasLtHandle_t products = nullptr;
  cublasLtMatmulDesc_t matmul = nullptr;
  cublasLtMatrixLayout_t layout = nullptr;
  cublasLtCreate(&products);
  cublasLtMatmulDescCreate(&matmul, CUBLAS_COMPUTE_32F, CUDA_R_16F);
  cublasLtMatmulDescSetAttribute(matmul, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &type, sizeof(type));
  cublasLtMatrixLayoutCreate(&layout, type, 2, 2, 2);
  cublasLtMatmul(products, matmul, &one, root, layout, root, layout, &zero, nullptr, layout, square, layout, nullptr,
                 nullptr, 0, nullptr);
  (void)cudaDeviceSynchronize();

  cusolverDnHandle_t solver = nullptr;
  cudaStream_t other = nullptr;
  cusolverDnCreate(&solver);
  cusolverDnSpotrfBatched(solver, CUBLAS_FILL_MODE_LOWER, 2, list, 2, info, 1);
  (void)cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking);
  if (fault == "race") cusolverDnSetStream(solver, other);
  cusolverDnSgetrs(solver, CUBLAS_OP_N, 2, 1, square, 2, pivots, b, 2, info + 1);
  float x[2] = {};
  if (cudaDeviceSynchronize() != cudaSuccess) return 1;
  (void)cudaMemcpy(x, b, sizeof(x), cudaMemcpyDeviceToHost);
  return x[0] == 4 && x[1] == 2 ? 0 : 1;
}
