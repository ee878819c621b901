// Operations that make a new pattern. rocSPARSE counts a result's entries in one call and makes them in another, and
// the values may change between the two. So each runs all of cuSPARSE's stages, unless core/kept_product.hpp applies.
#include "libraries/sparse/nvidia/session.hpp"

#include <utility>

namespace hiptide::sparse {
namespace {

bool isLike(const Sparse &matrix, const Sparse &result) {
  return matrix.isNarrowCsr() && result.isNarrowCsr() && matrix.nnz > 0 && matrix.base == result.base &&
         double(matrix.nnz) <= double(matrix.rows) * double(matrix.columns);
}

/// Refuses offsets that were made from other matrices, as the result's arrays may then be too short.
void checkRoom(const Session &session, int64_t nnz) {
  Sparse c = session.problem.c;
  int32_t end = 0;
  copyBytes(&end, c.offsets.as<int32_t>() + c.rows, sizeof end, session.cudaStream);
  waitFor(session.cudaStream);
  require(end - c.base == nnz, rocsparse_status_invalid_value,
          "the result's offsets were not made from these matrices");
  setEntries(c, nnz);
}

struct KeptProduct {
  using Key = std::tuple<const void *, const void *, const void *, const void *, Type, double, double>;
  static Key keyOf(const Problem &problem, const Scalar &alpha) {
    const Sparse &b = problem.b;
    return {problem.a.values.data, b.offsets.data, b.indices.data, b.values.data,
            problem.type,          alpha.value.x,  alpha.value.y};
  }

  Key key;
  int64_t nnz = 0;
  GpuMemory columns, values;
};

std::shared_ptr<KeptProduct> exchangeKept(const Problem &problem, std::shared_ptr<KeptProduct> product) {
  if (problem.analysis == nullptr) return nullptr;
  const std::scoped_lock lock(problem.analysis->mutex);
  return std::static_pointer_cast<KeptProduct>(std::exchange(problem.analysis->plan, std::move(product)));
}

void deliver(const Session &session, const KeptProduct &product) {
  const Sparse &c = session.problem.c;
  checkRoom(session, product.nnz);
  copyBytes(c.indices.data, product.columns.get(), product.nnz * sizeof(int32_t), session.cudaStream);
  copyBytes(c.values.data, product.values.get(), product.nnz * c.values.elementBytes, session.cudaStream);
  waitFor(session.cudaStream);
}

} // namespace

bool Session::multiplySparse() const {
  Sparse a = problem.a, b = problem.b, c = problem.c;
  if (!isLike(a, c) || !isLike(b, c) || c.base != 0) return false;
  const bool addsToItself = problem.d.indices.data == c.indices.data && problem.d.offsets.data == c.offsets.data;
  if (problem.d.nnz > 0 && !(addsToItself && broughtToHost(problem.beta).isKnownToBe(0))) return false;

  // cuSPARSE makes no pattern without values.
  const bool hasValues = a.values.data != nullptr;
  const Type type = problem.type;
  const size_t size = sizeOf(type), bytesOfZeros = hasValues ? 0 : std::max(a.nnz, b.nnz) * size;
  const GpuMemory zeros = borrow(bytesOfZeros);
  if (!hasValues) {
    zeroBytes(zeros.get(), bytesOfZeros, cudaStream);
    a.values.data = b.values.data = zeros.get();
  }
  const Scalar givenAlpha = hasValues ? broughtToHost(problem.alpha) : Scalar{};
  if (givenAlpha.isKnownToBe(0)) return false;
  const KeptProduct::Key key = KeptProduct::keyOf(problem, givenAlpha);
  if (const auto kept = exchangeKept(problem, nullptr); kept != nullptr && kept->key == key && c.values.isWritten) {
    deliver(*this, *kept);
    return true;
  }
  const Factor alpha = factorOf(givenAlpha), beta = factorOf({.value = 0});

  const GpuMemory offsets = borrow((c.rows + 1) * sizeof(int32_t));
  const Descriptor left = describe(a, type), right = describe(b, type);
  const Descriptor result =
      describe(Sparse{.offsets = {.data = offsets.get()}, .rows = c.rows, .columns = c.columns}, type);
  void *made = nullptr;
  CUSPARSE("SpGEMM_createDescr")(&made);
  const Descriptor state = own(made, CUSPARSE("SpGEMM_destroyDescr"));
  const auto succeeds = [&](const Function &function, auto... last) {
    constexpr int insufficientResources = 11;
    const int status = function.attempt(type, handle, 0, 0, alpha.address(), left.get(), right.get(), beta.address(),
                                        result.get(), dataTypeOf(type), defaultAlgorithm, state.get(), last...);
    if (status != insufficientResources) function.check(status);
    return status == 0;
  };
  std::vector<GpuMemory> buffers;
  for (const Function *stage : {&CUSPARSE("SpGEMM_workEstimation"), &CUSPARSE("SpGEMM_compute")}) {
    size_t bytes = 0;
    if (!succeeds(*stage, &bytes, nullptr)) return false;
    if (!succeeds(*stage, &bytes, buffers.emplace_back(borrow(bytes + 1)).get())) return false;
  }
  int64_t rows = 0, columns = 0, nnz = 0;
  CUSPARSE("SpMatGetSize")(result.get(), &rows, &columns, &nnz);
  if (nnz == 0) return false;
  if (!c.offsets.isWritten) checkRoom(*this, nnz);

  const bool keeps = problem.analysis != nullptr && c.offsets.isWritten;
  const auto product = std::make_shared<KeptProduct>(KeptProduct{key, nnz, {}, {}});
  const auto placeOf = [&](const Array &array, GpuMemory &spare, size_t bytes) {
    if (array.isWritten) return array.data;
    spare = keeps ? pool.keep(bytes, cudaStream) : borrow(bytes);
    return spare.get();
  };
  CUSPARSE("CsrSetPointers")(result.get(), offsets.get(), placeOf(c.indices, product->columns, nnz * sizeof(int32_t)),
                             placeOf(c.values, product->values, nnz * size));
  if (!succeeds(CUSPARSE("SpGEMM_copy"))) return false;
  if (c.offsets.isWritten) {
    copyBytes(c.offsets.data, offsets.get(), (c.rows + 1) * sizeof(int32_t), cudaStream);
    giveCount(nnz);
  }
  if (keeps) {
    waitFor(cudaStream);
    exchangeKept(problem, product);
  }
  return true;
}

bool Session::addSparse() const {
  const Sparse &a = problem.a, &b = problem.d, &c = problem.c;
  if (!isLike(a, c) || !isLike(b, c)) return false;
  const Scalar givenAlpha = broughtToHost(problem.alpha), givenBeta = broughtToHost(problem.beta);
  if (givenAlpha.isKnownToBe(0) || givenBeta.isKnownToBe(0)) return false;
  const Factor alpha = factorOf(givenAlpha), beta = factorOf(givenBeta);
  const Descriptor base = describeBase(c.base);
  const GpuMemory ownOffsets = borrow(c.offsets.isWritten ? 0 : (c.rows + 1) * sizeof(int32_t));
  void *const offsets = c.offsets.isWritten ? c.offsets.data : ownOffsets.get();
  const auto call = [&](const Function &function, void *last) {
    function(problem.type, handle, int(c.rows), int(c.columns), alpha.address(), base.get(), int(a.nnz), a.values.data,
             a.offsets.data, a.indices.data, beta.address(), base.get(), int(b.nnz), b.values.data, b.offsets.data,
             b.indices.data, base.get(), c.values.data, offsets, c.indices.data, last);
  };
  size_t bytes = 0;
  call(CUSPARSE("?csrgeam2_bufferSizeExt"), &bytes);
  const GpuMemory buffer = borrow(bytes + 1);
  int nnz = 0;
  CUSPARSE("Xcsrgeam2Nnz")(handle, int(c.rows), int(c.columns), base.get(), int(a.nnz), a.offsets.data, a.indices.data,
                           base.get(), int(b.nnz), b.offsets.data, b.indices.data, base.get(), offsets, &nnz,
                           buffer.get());
  if (c.offsets.isWritten) {
    giveCount(nnz);
    return true;
  }
  checkRoom(*this, nnz);
  call(CUSPARSE("?csrgeam2"), buffer.get());
  return true;
}

bool Session::transpose() const {
  constexpr int algorithm = 1;
  const Sparse &a = problem.a, &c = problem.c;
  if (!isLike(a, c)) return false;
  const auto call = [&](const Function &function, void *last) {
    function(handle, int(a.rows), int(a.columns), int(a.nnz), a.values.data, a.offsets.data, a.indices.data,
             c.values.data, c.offsets.data, c.indices.data, dataTypeOf(problem.type), c.values.data != nullptr ? 1 : 0,
             a.base, algorithm, last);
  };
  size_t bytes = 0;
  call(CUSPARSE("Csr2cscEx2_bufferSize"), &bytes);
  call(CUSPARSE("Csr2cscEx2"), borrow(bytes + 1).get());
  return true;
}

bool Session::sort() const {
  const Sparse &a = problem.a;
  // One more than the sizes, as COO's sort is not told the base.
  const int rows = int(a.isCoo ? std::min<int64_t>(a.rows + 1, INT32_MAX) : a.rows);
  const int columns = int(std::min<int64_t>(a.columns + 1, INT32_MAX)), nnz = int(a.nnz);
  const GpuMemory spare = borrow(problem.list.data == nullptr ? a.nnz * sizeof(int32_t) : 0);
  void *const permutation = spare != nullptr ? spare.get() : problem.list.data;
  if (spare != nullptr) zeroBytes(permutation, a.nnz * sizeof(int32_t), cudaStream);
  size_t bytes = 0;
  if (a.isCoo) {
    CUSPARSE("Xcoosort_bufferSizeExt")(handle, rows, columns, nnz, a.offsets.data, a.indices.data, &bytes);
    const GpuMemory buffer = borrow(bytes + 1);
    // Each is stable, and is only documented to order by its own key.
    for (const Function *pass : {&CUSPARSE("XcoosortByColumn"), &CUSPARSE("XcoosortByRow")})
      (*pass)(handle, rows, columns, nnz, a.offsets.data, a.indices.data, permutation, buffer.get());
    return true;
  }
  CUSPARSE("Xcsrsort_bufferSizeExt")(handle, rows, columns, nnz, a.offsets.data, a.indices.data, &bytes);
  CUSPARSE("Xcsrsort")(handle, rows, columns, nnz, describeBase(a.base).get(), a.offsets.data, a.indices.data,
                       permutation, borrow(bytes + 1).get());
  return true;
}

} // namespace hiptide::sparse
