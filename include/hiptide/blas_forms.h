// Expands HIPTIDE_BLAS_ROWS, which are rows of blas_routines.h, in each form and width. The file that includes this
// defines them, HIPTIDE_BLAS_EMIT and HIPTIDE_BLAS_BY_LIBRARY. It may be included again.
#ifndef HIPTIDE_BLAS_BY_WIDTH

#define HIPTIDE_BLAS_BY_WIDTH(narrow, wide) narrow
#include <hiptide/blas_forms.h>
#undef HIPTIDE_BLAS_BY_WIDTH

#define HIPTIDE_BLAS_BY_WIDTH(narrow, wide) wide
#include <hiptide/blas_forms.h>
#undef HIPTIDE_BLAS_BY_WIDTH

#undef HIPTIDE_BLAS_BY_LIBRARY
#undef HIPTIDE_BLAS_EMIT
#undef HIPTIDE_BLAS_ROWS

#else

#define HIPTIDE_BLAS_BY_FORM(plain, batched, strided) plain
HIPTIDE_BLAS_ROWS
#undef HIPTIDE_BLAS_BY_FORM

#define HIPTIDE_BLAS_BY_FORM(plain, batched, strided) batched
HIPTIDE_BLAS_ROWS
#undef HIPTIDE_BLAS_BY_FORM

#define HIPTIDE_BLAS_BY_FORM(plain, batched, strided) strided
HIPTIDE_BLAS_ROWS
#undef HIPTIDE_BLAS_BY_FORM

#endif
