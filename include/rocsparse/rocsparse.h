// rocSPARSE. internal/rocsparse-routines.h has the functions, and docs/sparse.md describes them.
#ifndef ROCSPARSE_H
#define ROCSPARSE_H

#include <rocsparse/rocsparse-types.h>
#include <rocsparse/rocsparse-version.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

#include <rocsparse/internal/rocsparse-routines.h>

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
