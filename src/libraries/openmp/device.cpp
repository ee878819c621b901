#include "libraries/openmp/device.hpp"

#include "libraries/openmp/failure.hpp"

#include <hiptide/native_call.h>

#include <charconv>
#include <cstring>

namespace hiptide::openmp {
namespace {

/// A reduced scalar is mapped at each launch, and `hipMalloc` and `hipFree` would take longer than its kernel.
constexpr size_t maxPooledBytes = 1 << 20;
constexpr uint64_t keptPoolBytes = 32 << 20;

int attributeOf(int device, hipDeviceAttribute_t attribute) {
  int value = 0;
  require(hipDeviceGetAttribute(&value, attribute, device), "asking about the device");
  return value;
}

/// A name that the module lacks is no error of the program's, so HIP must not remember one.
template <class Lookup> bool isFound(const Lookup &lookUp) {
  const bool hadError = hipPeekAtLastError() != hipSuccess;
  const hipError_t status = lookUp();
  if (status != hipErrorNotFound) require(status, "reading the device code");
  if (status != hipSuccess && !hadError) static_cast<void>(hipGetLastError());
  return status == hipSuccess;
}

char *findVariable(hipModule_t module, const std::string &name) {
  hipDeviceptr_t address = nullptr;
  size_t bytes = 0;
  const bool exists = isFound([&] { return hipModuleGetGlobal(&address, &bytes, module, name.c_str()); });
  return exists ? static_cast<char *>(address) : nullptr;
}

void applyHeapSize() {
  const char *text = std::getenv("LIBOMPTARGET_HEAP_SIZE");
  if (!text) return;
  size_t bytes = 0;
  const auto [end, error] = std::from_chars(text, text + std::strlen(text), bytes);
  if (error != std::errc() || *end != 0) throw Failure("LIBOMPTARGET_HEAP_SIZE must be a number of bytes");
  require(hipDeviceSetLimit(hipLimitMallocHeapSize, bytes), "applying LIBOMPTARGET_HEAP_SIZE");
}

} // namespace

CurrentDevice::CurrentDevice(int number) {
  require(hipGetDevice(&previous), "finding the current device");
  require(hipSetDevice(number), "choosing the device");
}

CurrentDevice::~CurrentDevice() { static_cast<void>(hipSetDevice(previous)); }

void queueCopy(void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
  require(hipMemcpyAsync(to, from, bytes, kind, hipStreamPerThread), "a copy");
}

void waitForQueue(const char *doing) { require(hipStreamSynchronize(hipStreamPerThread), doing); }

Device::Device(int number)
    : number(number), computeUnits(attributeOf(number, hipDeviceAttributeMultiprocessorCount)),
      reachesHostMemory(attributeOf(number, hipDeviceAttributePageableMemoryAccess) != 0) {
  const CurrentDevice current(number);
  hiptideNativeDevice native{};
  require(hiptideGetNativeDevice(hipStreamPerThread, &native), "opening the device");
  isCpu = native.isCpu != 0;
  const char *asksForApuMaps = std::getenv("OMPX_APU_MAPS");
  prefersHostMemory = reachesHostMemory && (attributeOf(number, hipDeviceAttributeIntegrated) != 0 ||
                                            (asksForApuMaps && std::string_view(asksForApuMaps) == "1"));
  applyHeapSize();
  hipMemPoolProps properties{};
  properties.allocType = hipMemAllocationTypePinned;
  properties.location = {hipMemLocationTypeDevice, number};
  require(hipMemPoolCreate(&pool, &properties), "making a pool");
  uint64_t kept = keptPoolBytes;
  require(hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &kept), "making a pool");
}

void Device::load(const Image &image, Devices devices, bool sharesMemory) {
  if (sharesMemory && !reachesHostMemory)
    throw Failure("`requires unified_shared_memory` needs HSA_XNACK=1, and on an NVIDIA GPU a driver that gives access "
                  "to pageable memory");
  const CurrentDevice current(number);
  const std::scoped_lock lock(mutex);
  hipModule_t module = nullptr;
  require(hipModuleLoadData(&module, image.code), "loading the device code");
  loaded.push_back({image, module});
  for (const OffloadEntry &entry : image.entries) {
    if (entry.kind != OffloadEntry::openMpKind || (entry.flags & OffloadEntry::IsRequirement) != 0) continue;
    if (entry.size == 0)
      regions.insert({entry.address, {module, entry.name, std::nullopt}});
    else if ((entry.flags & OffloadEntry::IsIndirect) == 0)
      addVariable(entry, module, sharesMemory);
  }
  if (char *variable = findVariable(module, devicesVariable))
    queueCopy(variable, &devices, sizeof devices, hipMemcpyHostToDevice);
  hipFunction_t constructor = nullptr;
  if (isFound([&] { return hipModuleGetFunction(&constructor, module, constructorKernel); }))
    require(hipModuleLaunchKernel(constructor, 1, 1, 1, 1, 1, 1, 0, hipStreamPerThread, nullptr, nullptr),
            "constructing the `declare target` objects");
  waitForQueue("preparing the `declare target` variables");
}

void Device::addVariable(const OffloadEntry &entry, hipModule_t module, bool sharesMemory) {
  char *address = findVariable(module, entry.name);
  // The device code may never use it, or define it only on the host.
  if (!address || mappings.findOverlapping(entry.address, entry.size)) return;
  // With shared memory, the compilers reach each variable through a pointer.
  if (sharesMemory && std::string_view(entry.name).ends_with("_decl_tgt_ref_ptr"))
    queueCopy(address, entry.address, entry.size, hipMemcpyHostToDevice);
  mappings.add(
      {.host = entry.address, .bytes = entry.size, .base = entry.address, .device = address, .isPermanent = true});
}

void Device::unload(const void *code) {
  const std::scoped_lock lock(mutex);
  const auto found = std::ranges::find(loaded, code, [](const Loaded &each) { return each.image.code; });
  if (found == loaded.end()) return;
  for (const OffloadEntry &entry : found->image.entries) {
    regions.erase(entry.address);
    if (Mapping *mapping = mappings.findHolding(entry.address, entry.size); mapping && mapping->isPermanent)
      mappings.remove(*mapping);
  }
  static_cast<void>(hipModuleUnload(found->module));
  loaded.erase(found);
}

Kernel Device::findKernel(const void *region) {
  const auto found = regions.find(region);
  if (found == regions.end())
    throw Failure("this target region has no device code; link with hipcc, amdclang or amdflang");
  auto &[module, name, kernel] = found->second;
  if (kernel) return *kernel;
  const char *description = findVariable(module, std::string(name) + descriptionSuffix);
  if (!description) throw Failure(std::string("the device code lacks the target region ") + name);
  Kernel made{};
  require(hipModuleGetFunction(&made.function, module, name), "finding the kernel");
  queueCopy(&made.description, description, sizeof made.description, hipMemcpyDeviceToHost);
  waitForQueue("reading the kernel's description");
  return kernel.emplace(made);
}

void *Device::allocate(size_t bytes) {
  void *memory = nullptr;
  const hipError_t status = bytes <= maxPooledBytes ? hipMallocFromPoolAsync(&memory, bytes, pool, hipStreamPerThread)
                                                    : hipMalloc(&memory, bytes);
  if (status != hipSuccess) require(status, ("allocating " + std::to_string(bytes) + " bytes on the device").c_str());
  return memory;
}

void Device::release(void *memory, size_t bytes) {
  require(bytes <= maxPooledBytes ? hipFreeAsync(memory, hipStreamPerThread) : hipFree(memory), "freeing memory");
}

} // namespace hiptide::openmp
