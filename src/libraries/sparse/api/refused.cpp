// Routines that are not implemented, and that no header declares. Fortran programs link only if they exist, since
// hipfort keeps all its wrappers in one object file. A caller's arguments are passed over.
#include "libraries/native/failure.hpp"

#include <rocsparse/rocsparse-types.h>

#define REFUSE(name)                                                                                                   \
  extern "C" [[gnu::visibility("default")]] rocsparse_status name() { return refuseCall(#name); }
#define REFUSE_REAL(name) REFUSE(rocsparse_s##name) REFUSE(rocsparse_d##name)
#define REFUSE_TYPED(name) REFUSE_REAL(name) REFUSE(rocsparse_c##name) REFUSE(rocsparse_z##name)

namespace {

[[gnu::noinline]] rocsparse_status refuseCall(const char *name) {
  hiptide::native::reportOnce(std::string(name) + " is not implemented");
  return rocsparse_status_not_implemented;
}

} // namespace

REFUSE_TYPED(bsrsm_analysis)
REFUSE_TYPED(bsrsm_buffer_size)
REFUSE_TYPED(bsrsm_solve)
REFUSE_TYPED(bsrsv_analysis)
REFUSE_TYPED(bsrsv_buffer_size)
REFUSE_TYPED(bsrsv_solve)
REFUSE_TYPED(bsrxmv)
REFUSE_TYPED(csr2ell)
REFUSE_TYPED(csr2gebsr)
REFUSE_TYPED(csr2gebsr_buffer_size)
REFUSE_TYPED(csrcolor)
REFUSE_TYPED(dense2coo)
REFUSE_TYPED(ell2csr)
REFUSE_TYPED(ellmv)
REFUSE_TYPED(gebsr2csr)
REFUSE_TYPED(gebsr2gebsc)
REFUSE_TYPED(gebsr2gebsc_buffer_size)
REFUSE_TYPED(gebsrmm)
REFUSE_TYPED(gebsrmv)
REFUSE_TYPED(gemmi)
REFUSE_TYPED(gemvi)
REFUSE_TYPED(gtsv)
REFUSE_TYPED(gtsv_buffer_size)
REFUSE_TYPED(gtsv_no_pivot)
REFUSE_TYPED(gtsv_no_pivot_buffer_size)
REFUSE_TYPED(gtsv_no_pivot_strided_batch)
REFUSE_TYPED(gtsv_no_pivot_strided_batch_buffer_size)
REFUSE_REAL(prune_csr2csr)
REFUSE_REAL(prune_csr2csr_buffer_size)
REFUSE_REAL(prune_csr2csr_by_percentage)
REFUSE_REAL(prune_csr2csr_by_percentage_buffer_size)
REFUSE_REAL(prune_csr2csr_nnz)
REFUSE_REAL(prune_csr2csr_nnz_by_percentage)
REFUSE_REAL(prune_dense2csr)
REFUSE_REAL(prune_dense2csr_buffer_size)
REFUSE_REAL(prune_dense2csr_by_percentage)
REFUSE_REAL(prune_dense2csr_by_percentage_buffer_size)
REFUSE_REAL(prune_dense2csr_nnz)
REFUSE_REAL(prune_dense2csr_nnz_by_percentage)
REFUSE(rocsparse_csr2ell_width)
REFUSE(rocsparse_csr2gebsr_nnz)
REFUSE(rocsparse_ell2csr_nnz)
REFUSE(rocsparse_isctr)
