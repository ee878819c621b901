// OpenBLAS is built in three ways, and our workers must each be able to call it without starting threads:
//
//   build     callers at once            how its threads are kept out
//   pthread   as many as it has buffers  a setting for the whole process, which comes back afterwards
//   OpenMP    the same                   a setting of each calling thread, likewise
//   serial    one, as it has no locks    it has none
//
// Our lock would not hold back the program's own calls of a serial build, so we use a copy of that.
#include "libraries/blas/cpu/openblas.hpp"

#include "libraries/blas/core/native_routines.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <semaphore.h>

#define HIPTIDE_BLAS_BY_FORM(plain, batched, strided) plain

namespace hiptide::blas {
namespace {

using enum Family;

/// A lock that so many threads may hold at once.
class Semaphore {
public:
  explicit Semaphore(int holders) { sem_init(&places, 0, holders); }
  ~Semaphore() { sem_destroy(&places); }
  Semaphore(const Semaphore &) = delete;

  void lock() {
    while (sem_wait(&places) != 0) continue; // A signal has come.
  }
  void unlock() { sem_post(&places); }

private:
  sem_t places{};
};

/// What `openblas_get_parallel` gives.
enum class Build : uint8_t { Serial, Pthread, OpenMp };

native::Library::Description describeOpenblas(bool isPrivate) {
  return {.title = "OpenBLAS",
          .files = {"libopenblas.so.0", "libopenblas.so"},
          .package = "libopenblas0-pthread",
          .variable = "HIPTIDE_OPENBLAS",
          .isPrivate = isPrivate};
}

Build findBuild() {
  const native::Library library(describeOpenblas(false));
  const char *(*configuration)() = library.function("openblas_get_config");
  if (std::strstr(configuration(), "USE64BITINT") != nullptr) library.refuse("this build takes 64-bit sizes");
  int (*parallelism)() = library.function("openblas_get_parallel");
  return Build(parallelism());
}

/// OpenBLAS has buffers for twice the threads that it was built for, and its own threads may hold half of them. With
/// more callers at a time it prints a warning, and in the end exits.
int mostCallersOf(Build build, const char *configuration) {
  if (build == Build::Serial) return 1;
  constexpr std::string_view key = "MAX_THREADS=";
  constexpr int fewestBuffersToSpare = 25;
  const char *entry = std::strstr(configuration, key.data());
  return std::max(fewestBuffersToSpare, entry != nullptr ? std::atoi(entry + key.size()) : 0);
}

/// A release of OpenBLAS takes any later processor for one of 2004, and is then several times slower.
void reportUnknownProcessor([[maybe_unused]] const std::string &core) {
#ifdef __x86_64__
  if ((core == "Prescott" || core == "Barcelona") && __builtin_cpu_supports("avx2"))
    native::reportOnce("OpenBLAS runs its slow code for " + core + " on this processor: set OPENBLAS_CORETYPE to " +
                       (__builtin_cpu_supports("avx512vl") ? "SkylakeX" : "Haswell"));
#endif
}

/// An OpenMP library's setting of how many threads the calling thread starts.
struct OpenMpSetting {
  int (*get)() = nullptr;
  void (*set)(int) = nullptr;
};

/// OpenBLAS is bound to the program's OpenMP library if there is one, and otherwise to its own.
OpenMpSetting findOpenMpSetting(const native::Library &openblas) {
  const auto find = [&](const char *name) {
    void *ofProgram = dlsym(RTLD_DEFAULT, name);
    return ofProgram != nullptr ? native::Library::Function{ofProgram} : openblas.function(name);
  };
  return {find("omp_get_max_threads"), find("omp_set_num_threads")};
}

class WithoutOpenMpThreads {
public:
  explicit WithoutOpenMpThreads(const OpenMpSetting &setting) : setting(setting) {
    if (setting.set == nullptr) return;
    threadsBefore = setting.get();
    setting.set(1);
  }
  ~WithoutOpenMpThreads() {
    if (setting.set != nullptr) setting.set(threadsBefore);
  }
  WithoutOpenMpThreads(const WithoutOpenMpThreads &) = delete;

private:
  const OpenMpSetting &setting;
  int threadsBefore = 1;
};

struct Openblas {
  Openblas() { reportUnknownProcessor(coreName()); }

  const Build build = findBuild();
  NativeRoutines routines{describeOpenblas(build == Build::Serial)};
  const OpenMpSetting openMp = build == Build::OpenMp ? findOpenMpSetting(routines) : OpenMpSetting();
  int (*getThreads)() = routines.function("openblas_get_num_threads");
  void (*setThreads)(int) = routines.function("openblas_set_num_threads");
  const char *(*coreName)() = routines.function("openblas_get_corename");
  const char *(*configuration)() = routines.function("openblas_get_config");
  const int mostCallers = mostCallersOf(build, configuration());
  Semaphore buffers{mostCallers};

  std::mutex mutex; ///< Guards the rest.
  int callers = 0;
  int threadsOfProgram = 1;
};

Openblas &openblas() {
  static auto *const one = new Openblas; // Calls may still run while the process ends.
  return *one;
}

// Fortran takes everything by address.
int argument(int64_t size) { return int(size); }
char argument(rocblas_operation operation) { return "NTC"[operation - rocblas_operation_none]; }
char argument(rocblas_fill fill) { return fill == rocblas_fill_upper ? 'U' : 'L'; }
char argument(rocblas_diagonal diagonal) { return diagonal == rocblas_diagonal_unit ? 'U' : 'N'; }
char argument(rocblas_side side) { return side == rocblas_side_left ? 'L' : 'R'; }
ScalarArgument argument(const Scalar &scalar) { return ScalarArgument(scalar); }
void *argument(const Operand &operand) { return operand.data; }
int argumentStep(const Operand &operand) { return int(operand.step); }

const void *addressOf(const int &value) { return &value; }
const void *addressOf(const char &value) { return &value; }
const void *addressOf(const ScalarArgument &scalar) { return scalar.address(); }
const void *addressOf(void *array) { return array; }

template <class Result = void, class... Arguments> Result callC(void *function, Arguments... arguments) {
  const WithoutOpenMpThreads alone(openblas().openMp);
  return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
}

/// The length of each character argument follows the others. There are at most four.
template <class... Arguments> void callFortran(void *function, const Arguments &...arguments) {
  constexpr size_t length = 1;
  const std::scoped_lock turn(openblas().buffers);
  callC(function, addressOf(arguments)..., length, length, length, length);
}

} // namespace

void openOpenblas() { openblas(); }

void *openblasFunction(const std::string &name) { return openblas().routines.function(name).address; }

void enterOpenblas(bool withItsThreads, const std::function<void()> &calls) {
  const std::scoped_lock turn(openblas().buffers);
  const OpenMpSetting untouched;
  const WithoutOpenMpThreads alone(withItsThreads ? untouched : openblas().openMp);
  calls();
}

int mostOpenblasCallers() { return openblas().mostCallers; }

// The reductions come from the C interface, as Fortran's ways of returning a value differ among compilers.
OpenblasRoutine::OpenblasRoutine(const Problem &problem) {
  const std::string name = blasNameOf(problem);
  const char *ending = problem.is(dot) && isComplex(problem.type()) ? "_sub" : "";
  function = openblas().routines.find(problem.isReduction() ? "cblas_" + name + ending : name + "_");
}

void OpenblasRoutine::operator()(const Problem &problem) const {
#define CALL(family)                                                                                                   \
  case family: return callFortran(function HIPTIDE_BLAS_ARGUMENTS_OF(family));
  switch (problem.family) {
    HIPTIDE_BLAS_STANDARD_FAMILIES(CALL) // NOLINT(bugprone-branch-clone)
  case trmm:
    return callFortran(function, argument(problem.side), argument(problem.uplo), argument(problem.transA),
                       argument(problem.diag), argument(problem.m), argument(problem.n), argument(problem.alpha),
                       argument(problem.a), argumentStep(problem.a), argument(problem.c), argumentStep(problem.c));
  default: throw std::logic_error("OpenBLAS has no such routine");
  }
#undef CALL
}

Number OpenblasRoutine::reduce(const Problem &problem) const {
  const int n = argument(problem.n), incx = argumentStep(problem.x), incy = argumentStep(problem.y);
  const void *x = problem.x.data, *y = problem.y.data;
  const auto real = [&](auto... more) {
    return realOf(problem.type()) == Type::Float ? callC<float>(function, n, x, incx, more...)
                                                 : callC<double>(function, n, x, incx, more...);
  };
  if (problem.is(iamax, iamin)) return double(callC<size_t>(function, n, x, incx));
  if (!problem.is(dot)) return real();
  if (!isComplex(problem.type())) return real(y, incy);
  Number roomForResult;
  callC(function, n, x, incx, y, incy, &roomForResult);
  return load<Number>(problem.type(), &roomForResult);
}

WithoutOpenblasThreads::WithoutOpenblasThreads() {
  Openblas &library = openblas();
  if (library.build != Build::Pthread) return;
  const std::scoped_lock lock(library.mutex);
  if (library.callers++ > 0) return;
  library.threadsOfProgram = library.getThreads();
  library.setThreads(1);
}

WithoutOpenblasThreads::~WithoutOpenblasThreads() {
  Openblas &library = openblas();
  if (library.build != Build::Pthread) return;
  const std::scoped_lock lock(library.mutex);
  if (--library.callers == 0) library.setThreads(library.threadsOfProgram);
}

} // namespace hiptide::blas
