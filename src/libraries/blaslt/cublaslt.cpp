// cuBLASLt numbers its types and epilogues as hipBLASLt does, and its attributes otherwise. It has fewer mixtures of
// types, layouts and epilogues, and which ones depends on the GPU, so each call asks its heuristic first.
#include "libraries/blaslt/cublaslt.hpp"

#include "libraries/native/library.hpp"

#include <algorithm>

namespace hiptide::blaslt {
namespace {

struct Heuristic {
  uint64_t algorithm[8];
  size_t workspaceBytes;
  int status;
  float waves;
  int reserved[4];
};

struct Library {
  using Destroy = int (*)(void *object);
  using Set = int (*)(void *object, int attribute, const void *value, size_t bytes);

  native::Library library{{.title = "cuBLASLt",
                           .files = {"libcublasLt.so.13", "libcublasLt.so.12", "libcublasLt.so"},
                           .package = "NVIDIA's libcublas",
                           .variable = "HIPTIDE_CUBLASLT",
                           .isOfCuda = true}};
  int (*create)(void **handle) = library.function("cublasLtCreate");
  Destroy destroy = library.function("cublasLtDestroy");
  int (*createLayout)(void **layout, int type, uint64_t rows, uint64_t columns,
                      int64_t leading) = library.function("cublasLtMatrixLayoutCreate");
  Set setInLayout = library.function("cublasLtMatrixLayoutSetAttribute");
  Destroy destroyLayout = library.function("cublasLtMatrixLayoutDestroy");
  int (*createMatmul)(void **matmul, int compute, int scaleType) = library.function("cublasLtMatmulDescCreate");
  Set setInMatmul = library.function("cublasLtMatmulDescSetAttribute");
  Destroy destroyMatmul = library.function("cublasLtMatmulDescDestroy");
  int (*createPreference)(void **preference) = library.function("cublasLtMatmulPreferenceCreate");
  Set setInPreference = library.function("cublasLtMatmulPreferenceSetAttribute");
  Destroy destroyPreference = library.function("cublasLtMatmulPreferenceDestroy");
  int (*choose)(void *handle, void *matmul, void *a, void *b, void *c, void *d, void *preference, int requested,
                Heuristic *results, int *returned) = library.function("cublasLtMatmulAlgoGetHeuristic");
  int (*multiply)(void *handle, void *matmul, const void *alpha, const void *a, void *aLayout, const void *b,
                  void *bLayout, const void *beta, const void *c, void *cLayout, void *d, void *dLayout,
                  const void *algorithm, void *workspace, size_t workspaceBytes,
                  void *stream) = library.function("cublasLtMatmul");
};

const Library &cublasLt() {
  static const auto *const one = new Library; // Handles may be destroyed while the process ends.
  return *one;
}

// clang-format off
enum LayoutAttribute { BatchCount = 5, BatchStride = 6 };
enum MatmulAttribute {
  TransA = 3, TransB = 4, EpilogueKind = 7, Bias = 8, Aux = 11, AuxLeading = 12, AuxStride = 13, ScaleA = 17,
  ScaleB = 18, ScaleD = 20, Amax = 21, SumsFast = 25, BiasType = 26, ScaleModeA = 31, ScaleModeB = 32
};
enum PreferenceAttribute { WorkspaceBytes = 1, Reductions = 3, AlignmentOfA = 5 };
// clang-format on

/// `cublasComputeType_t`, by `hipblasComputeType_t`.
constexpr std::array computeTypes{64, 65, 68, 69, 74, 75, 77, 70, 71, 72, 73};

void check(int status) {
  constexpr int allocationFailed = 3;
  if (status == 0) return;
  native::reportOnce("hipblasLtMatmul: cuBLASLt gave the status " + std::to_string(status));
  throw status == allocationFailed ? rocblas_status_memory_error : rocblas_status_internal_error;
}

uint32_t alignmentOf(const void *pointer) {
  const uintptr_t bits = reinterpret_cast<uintptr_t>(pointer) | 256;
  return uint32_t(bits & -bits);
}

/// cuBLASLt would ignore some scales, and multiplies by a zero in the device's memory, which keeps a NaN.
bool meansTheSame(const Problem &problem) {
  const bool hasFp8 = isFp8(problem.a.type) && isFp8(problem.b.type);
  for (const View *view : {&problem.a, &problem.b, &problem.c, &problem.d})
    if (isFnuz(view->type)) return false;
  for (const View *view : {&problem.bias, &problem.sums, &problem.aux})
    if (view->isPresent() && (!view->isByColumns() || alignmentOf(view->data) < 16)) return false;
  for (const View *scale : {&problem.scaleA, &problem.scaleB})
    if (scale->isPresent() && (!hasFp8 || alignmentOf(scale->data) < 16)) return false;
  if ((problem.scaleD.isPresent() || problem.amax.isPresent()) && !isFp8(problem.d.type)) return false;
  if (problem.aux.isPresent() && (hasFp8 || problem.aux.type != problem.d.type)) return false;
  if (problem.sumType == HIP_R_32I && (problem.d.type != HIP_R_32I || problem.alpha != 1 || problem.beta != 0))
    return false;
  return problem.alpha != 0 && problem.k != 0 && !problem.alphas.isPresent() && !problem.scaleC.isPresent() &&
         !problem.scaleAux.isPresent() && problem.activation != Activation::Swish &&
         (!problem.c.isPresent() || problem.c.isByColumns());
}

/// cuBLASLt's descriptors for one call.
class Plan {
public:
  Plan(const Problem &problem, const Operation &operation) : problem(problem), c(problem.c) {
    if (!c.isPresent()) {
      c = problem.d;
      if (isFp8(c.type)) c.type = problem.bias.type == HIP_R_16F ? HIP_R_16F : HIP_R_16BF; // It takes no C of 8 bits.
    }
    layouts[0] = layoutOf(problem.a, problem.m, problem.k);
    layouts[1] = layoutOf(problem.b, problem.k, problem.n);
    layouts[2] = layoutOf(c, problem.m, problem.n);
    layouts[3] = layoutOf(problem.d, problem.m, problem.n);
    describe(operation);
  }

  /// Gives false if there is no algorithm.
  bool choose(void *handle, std::span<std::byte> givenWorkspace) {
    if (alignmentOf(givenWorkspace.data()) == 256) workspace = givenWorkspace;
    void *made = nullptr;
    check(cublasLt().createPreference(&made));
    const Object preference(made, cublasLt().destroyPreference);
    const auto prefer = [&](int attribute, auto value) { set(cublasLt().setInPreference, made, attribute, value); };
    prefer(WorkspaceBytes, uint64_t(workspace.size()));
    // The other schemes would add the parts of a sum in the type of D.
    constexpr uint32_t inTypeOfArithmetic = 2;
    if (problem.d.type != problem.sumType) prefer(Reductions, inTypeOfArithmetic);
    int attribute = AlignmentOfA;
    for (const View &view : {problem.a, problem.b, c, problem.d}) prefer(attribute++, alignmentOf(view.data));
    int found = 0;
    return isAccepted &&
           cublasLt().choose(handle, matmul.get(), layouts[0].get(), layouts[1].get(), layouts[2].get(),
                             layouts[3].get(), made, 1, &chosen, &found) == 0 &&
           found == 1;
  }

  void run(void *handle, void *cudaStream) const {
    check(cublasLt().multiply(
        handle, matmul.get(), &alpha, problem.a.data, layouts[0].get(), problem.b.data, layouts[1].get(), &beta,
        c.type == problem.d.type || problem.c.isPresent() ? c.data : nullptr, layouts[2].get(), problem.d.data,
        layouts[3].get(), chosen.algorithm, workspace.data(), workspace.size(), cudaStream));
  }

private:
  using Object = std::shared_ptr<void>;

  /// An older release may not know the attribute.
  template <class Value> void set(Library::Set setter, void *object, int attribute, Value value) {
    if (setter(object, attribute, &value, sizeof(value)) != 0) isAccepted = false;
  }

  Object layoutOf(View view, int64_t rows, int64_t columns) {
    if (!view.isByColumns()) return layoutOf(view.transposed(), columns, rows);
    void *made = nullptr;
    check(cublasLt().createLayout(&made, view.type, rows, columns, std::max(view.columnStep, rows)));
    Object layout(made, cublasLt().destroyLayout);
    if (problem.batch == 1) return layout;
    set(cublasLt().setInLayout, made, BatchCount, int32_t(problem.batch));
    set(cublasLt().setInLayout, made, BatchStride, view.stride);
    return layout;
  }

  void describe(const Operation &operation) {
    const bool isHalf = operation.compute <= HIPBLAS_COMPUTE_16F_PEDANTIC;
    const hipDataType scaleType = isHalf ? HIP_R_16F : problem.sumType;
    isAccepted = isAccepted && scaleType == operation.scaleType;
    blas::store(blasTypeOf(scaleType), &alpha, 0, blas::Number(problem.alpha));
    blas::store(blasTypeOf(scaleType), &beta, 0, blas::Number(problem.beta));
    void *made = nullptr;
    check(cublasLt().createMatmul(&made, computeTypes[operation.compute], scaleType));
    matmul.reset(made, cublasLt().destroyMatmul);

    const auto put = [&](int attribute, auto value) { set(cublasLt().setInMatmul, made, attribute, value); };
    put(TransA, int32_t(!problem.a.isByColumns()));
    put(TransB, int32_t(!problem.b.isByColumns()));
    put(EpilogueKind, operation.epilogue);
    if (operation.sumsFast != 0 && isFp8(problem.a.type)) put(SumsFast, operation.sumsFast);
    if (problem.bias.isPresent() || problem.sums.isPresent()) {
      put(Bias, operation.bias);
      put(BiasType, int32_t(problem.bias.type));
    }
    if (problem.aux.isPresent()) {
      put(Aux, problem.aux.data);
      put(AuxLeading, problem.aux.columnStep);
      if (problem.batch > 1) put(AuxStride, problem.aux.stride);
    }
    for (const auto &[attribute, view] : {std::pair(ScaleA, problem.scaleA), std::pair(ScaleB, problem.scaleB),
                                          std::pair(ScaleD, problem.scaleD), std::pair(Amax, problem.amax)})
      if (view.isPresent()) put(attribute, view.data);
    if (!problem.scaleA.isScalar()) put(ScaleModeA, operation.scaleModeA);
    if (!problem.scaleB.isScalar()) put(ScaleModeB, operation.scaleModeB);
  }

  Problem problem;
  View c;
  blas::Number alpha, beta;
  std::array<Object, 4> layouts;
  Object matmul;
  bool isAccepted = true;
  Heuristic chosen{};
  std::span<std::byte> workspace;
};

} // namespace

CublasLt::CublasLt(const native::Device &device) : device(device) {
  const Library &library = cublasLt();
  blas::require(device.enter(), rocblas_status_internal_error);
  check(library.create(&handle));
}

CublasLt::~CublasLt() {
  if (device.enter()) cublasLt().destroy(handle);
}

bool CublasLt::enqueue(const Problem &given, const Operation &operation, std::span<std::byte> workspace,
                       hipStream_t stream) {
  // Its epilogues and scales know only one orientation.
  const bool isByRows = !given.d.isByColumns();
  if (isByRows && (given.gradient != Gradient::None || !given.scaleA.isScalar() || !given.scaleB.isScalar()))
    return false;
  const Problem problem = isByRows ? transposed(given) : given;
  if (!meansTheSame(problem)) return false;
  blas::require(device.enter(), rocblas_status_internal_error);
  const auto plan = std::make_shared<Plan>(problem, operation);
  if (!plan->choose(handle, workspace)) return false;
  const auto body = [plan, self = shared_from_this()](const native::Run &run) {
    plan->run(self->handle, run.cudaStream);
  };
  native::enqueue(device, stream, {.name = "hipblasLtMatmul", .accesses = accessesOf(given), .body = body});
  return true;
}

} // namespace hiptide::blaslt
