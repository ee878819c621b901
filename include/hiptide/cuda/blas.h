// Names of cuBLAS that hipBLAS lacks, though it has their meaning.
#pragma once

#define CUBLAS_GEMM_DEFAULT_TENSOR_OP HIPBLAS_GEMM_DEFAULT
#define cublasGetStatusName hipblasStatusToString
#define cublasGetStatusString hipblasStatusToString
