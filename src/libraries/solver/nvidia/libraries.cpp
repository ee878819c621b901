#include "libraries/solver/nvidia/libraries.hpp"

#include "libraries/blas/core/status.hpp"
#include "libraries/blas/nvidia/cublas.hpp"
#include "libraries/native/library.hpp"

#include <tuple>

namespace hiptide::solver {
namespace {

using Create = int (*)(void **object);
using Destroy = int (*)(void *object);
using SetStream = int (*)(void *handle, void *stream);

struct Cusolver {
  native::Library library{{.title = "cuSOLVER",
                           .files = {"libcusolver.so.12", "libcusolver.so.11", "libcusolver.so"},
                           .package = "NVIDIA's libcusolver",
                           .variable = "HIPTIDE_CUSOLVER",
                           .isOfCuda = true}};
  Create create = library.function("cusolverDnCreate");
  Destroy destroy = library.function("cusolverDnDestroy");
  Create createParams = library.function("cusolverDnCreateParams");
  Destroy destroyParams = library.function("cusolverDnDestroyParams");
  Create createGesvdjInfo = library.function("cusolverDnCreateGesvdjInfo");
  Destroy destroyGesvdjInfo = library.function("cusolverDnDestroyGesvdjInfo");
  SetStream setStream = library.function("cusolverDnSetStream");
};

struct Cublas {
  static native::Library::Function find(const char *name) { return {blas::cublasFunction(name)}; }
  Create create = find("cublasCreate_v2");
  Destroy destroy = find("cublasDestroy_v2");
  SetStream setStream = find("cublasSetStream_v2");
  int (*upload)(int count, int size, const void *from, int fromStep, void *to, int toStep,
                void *stream) = find("cublasSetVectorAsync");
};

/// Never destroyed, as handles may be destroyed while the process ends.
template <class Library> const Library &the() {
  static const auto *const one = new Library;
  return *one;
}

bool isOfCublas(const std::string &function) { return function.starts_with("cublas"); }

void check(int status, const Problem &step, const std::string &function) {
  if (status == 0) return;
  native::reportOnce(std::string(step.name) + ": " + function + " gave the status " + std::to_string(status));
  const int allocationFailed = isOfCublas(function) ? 3 : 2, notSupported = isOfCublas(function) ? 15 : 9;
  if (status == allocationFailed) throw rocblas_status_memory_error;
  throw status == notSupported ? rocblas_status_not_implemented : rocblas_status_internal_error;
}

/// A function ignores the words and the bounds that it has no parameters for.
template <class Real, size_t Count>
int invoke(void *function, Real vl, Real vu, const std::array<intptr_t, Count> &words) {
  const auto call = [&](auto... each) {
    return reinterpret_cast<int (*)(Real, Real, decltype(each)...)>(function)(vl, vu, each...);
  };
  return std::apply(call, words);
}

} // namespace

Libraries::~Libraries() {
  if (!device.enter()) return;
  if (gesvdjInfo != nullptr) the<Cusolver>().destroyGesvdjInfo(gesvdjInfo);
  if (params != nullptr) the<Cusolver>().destroyParams(params);
  if (cusolver != nullptr) the<Cusolver>().destroy(cusolver);
  if (cublas != nullptr) the<Cublas>().destroy(cublas);
}

bool Libraries::cusolverHas(const std::string &function) {
  return the<Cusolver>().library.optionalFunction(function).address != nullptr;
}

/// Gives the function.
void *Libraries::prepare(const Problem &step, const LibraryCall &call) {
  const auto ensure = [&](void *&object, Create create, const char *name) {
    if (object != nullptr) return;
    blas::require(device.enter(), rocblas_status_internal_error);
    void *made = nullptr;
    check(create(&made), step, name);
    object = made;
  };
  const std::scoped_lock lock(mutex);
  if (isOfCublas(call.function)) {
    ensure(cublas, the<Cublas>().create, "cublasCreate");
    return blas::cublasFunction(call.function);
  }
  ensure(cusolver, the<Cusolver>().create, "cusolverDnCreate");
  ensure(params, the<Cusolver>().createParams, "cusolverDnCreateParams");
  ensure(gesvdjInfo, the<Cusolver>().createGesvdjInfo, "cusolverDnCreateGesvdjInfo");
  return the<Cusolver>().library.function(call.function).address;
}

Answers Libraries::make(const Problem &step, const LibraryCall &call, void *function, int64_t item) {
  Answers answers;
  size_t *nextSize = answers.sizes.data();
  std::vector<std::byte> hostBuffer;
  std::array<intptr_t, 18> words{Argument(isOfCublas(call.function) ? cublas : cusolver).word};
  size_t count = 1;
  for (Argument argument : call.arguments) {
    switch (argument.special) {
    case Argument::None: argument.word += item * argument.bytesToNextItem; break;
    case Argument::HostInteger: argument = &answers.integer; break;
    case Argument::HostSize: argument = nextSize++; break;
    case Argument::HostBuffer:
      hostBuffer.resize(argument.word);
      argument = hostBuffer.data();
      break;
    case Argument::Params: argument = params; break;
    case Argument::GesvdjInfo: argument = gesvdjInfo; break;
    }
    words.at(count++) = argument.word;
  }
  const int status = realOf(step.type) == Type::Float ? invoke(function, float(step.vl), float(step.vu), words)
                                                      : invoke(function, step.vl, step.vu, words);
  check(status, step, call.function);
  return answers;
}

Answers Libraries::ask(const Problem &step, const LibraryCall &call) {
  void *function = prepare(step, call);
  blas::require(device.enter(), rocblas_status_internal_error);
  const std::scoped_lock lock(mutex);
  return make(step, call, function, 0);
}

void Libraries::setStream(const Problem &step, const LibraryCall &call, void *cudaStream) const {
  if (isOfCublas(call.function))
    check(the<Cublas>().setStream(cublas, cudaStream), step, "cublasSetStream");
  else
    check(the<Cusolver>().setStream(cusolver, cudaStream), step, "cusolverDnSetStream");
}

void Libraries::enqueue(const Problem &step, const LibraryCall &call, int64_t items, hipStream_t stream) {
  const auto body = [=, function = prepare(step, call), self = shared_from_this()](const native::Run &run) {
    const std::scoped_lock lock(self->mutex);
    self->setStream(step, call, run.cudaStream);
    for (int64_t item = 0; item < items; ++item) {
      const int found = self->make(step, call, function, item).integer;
      if (!step.count.isPresent()) continue;
      if (step.countOnHost != nullptr) *step.countOnHost = found;
      // A copy from pageable memory has read it when it returns.
      check(the<Cublas>().upload(1, sizeof(int), &found, 1, step.count.startOf(item), 1, run.cudaStream), step,
            "cublasSetVectorAsync");
    }
  };
  native::enqueue(device, stream, {.name = step.name, .body = body});
}

} // namespace hiptide::solver
