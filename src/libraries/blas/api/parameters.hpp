// A choice for the P of hiptide/blas_routines.h that declares the parameters, each after a comma.
#pragma once

#define PARAMETERS(kind, ...) HIPTIDE_BLAS_##kind(ONE_PARAMETER, __VA_ARGS__)
#define ONE_PARAMETER(T, name, part) , T name##part
