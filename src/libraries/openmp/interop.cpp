// The `interop` directive, which gives a program a HIP stream that OpenMP's dependences order.
#include "libraries/openmp/dependences.hpp"
#include "libraries/openmp/failure.hpp"
#include "libraries/openmp/program.hpp"

#include <memory>

namespace hiptide::openmp {
namespace {

struct Interop {
  int device;
  hipStream_t stream = nullptr; ///< Only with `targetsync`.
};

// From omp.h.
enum Property : int8_t {
  RuntimeId = -1,
  RuntimeName = -2,
  Vendor = -3,
  VendorName = -4,
  Number = -5,
  Handle = -7,
  Stream = -9
};
enum Outcome : int8_t { NoValue = 1, Success = 0, Empty = -1, OutOfRange = -2 };
constexpr int hipRuntime = 5;
constexpr int amdVendor = 1;

template <class Value> Value answer(const Interop *interop, int property, int *outcome, std::optional<Value> value) {
  Outcome result = value ? Success : NoValue;
  if (property < Stream || property >= 0) result = OutOfRange;
  if (!interop) result = Empty;
  if (outcome) *outcome = result;
  return result == Success ? *value : Value();
}

void waitForStream(const Interop *interop) {
  if (interop && interop->stream) require(hipStreamSynchronize(interop->stream), "the work in an interop's stream");
}

} // namespace

#pragma GCC visibility push(default)
extern "C" {

void __tgt_interop_init(SourcePlace *place, int /*thread*/, Interop **interop, int type, int number, int count,
                        Dependence *dependences, int /*doesNotWait*/) {
  constexpr int targetSync = 2;
  waitFor(dependences, count);
  *interop = runOrExit(place, [&]() -> Interop * {
    const Device *device = findDeviceOfDirective(number);
    if (!device) return nullptr;
    auto made = std::make_unique<Interop>(Interop{device->number});
    const CurrentDevice current(device->number);
    if (type == targetSync) require(hipStreamCreate(&made->stream), "making an interop's stream");
    return made.release();
  });
}

void __tgt_interop_use(SourcePlace *place, int /*thread*/, Interop **interop, int /*number*/, int count,
                       Dependence *dependences, int /*doesNotWait*/) {
  waitFor(dependences, count);
  runOrExit(place, [&] { waitForStream(*interop); });
}

void __tgt_interop_destroy(SourcePlace *place, int /*thread*/, Interop **interop, int /*number*/, int count,
                           Dependence *dependences, int /*doesNotWait*/) {
  waitFor(dependences, count);
  const std::unique_ptr<Interop> ending(std::exchange(*interop, nullptr));
  runOrExit(place, [&] {
    waitForStream(ending.get());
    if (ending && ending->stream) require(hipStreamDestroy(ending->stream), "ending an interop's stream");
  });
}

intptr_t omp_get_interop_int(const Interop *interop, int property, int *outcome) {
  std::optional<intptr_t> value;
  if (property == RuntimeId) value = hipRuntime;
  if (property == Vendor) value = amdVendor;
  if (interop && (property == Number || property == Handle)) value = interop->device;
  return answer(interop, property, outcome, value);
}

void *omp_get_interop_ptr(const Interop *interop, int property, int *outcome) {
  std::optional<void *> value;
  if (interop && interop->stream && property == Stream) value = interop->stream;
  return answer(interop, property, outcome, value);
}

const char *omp_get_interop_str(const Interop *interop, int property, int *outcome) {
  std::optional<const char *> value;
  if (property == RuntimeName) value = "hip";
  if (property == VendorName) value = "amd";
  return answer(interop, property, outcome, value);
}

} // extern "C"
#pragma GCC visibility pop

} // namespace hiptide::openmp
