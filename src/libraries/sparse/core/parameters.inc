// The runs of parameters that recur in the classic routines of both APIs, and the same as arguments.
#define PATTERN(M) const int *rowPtr##M, const int *colInd##M
#define PATTERN_OF(M) rowPtr##M, colInd##M
#define CSR(M) const T *val##M, PATTERN(M)
#define CSR_IN_PLACE(M) T *val##M, PATTERN(M)
#define CSR_OUT(M) T *val##M, int *rowPtr##M, int *colInd##M
#define CSR_OF(M) val##M, PATTERN_OF(M)
