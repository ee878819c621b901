// As in CUDA, cuSOLVER's headers bring cuBLAS's names along.
#pragma once

#include <cublas_v2.h>
