#include "libraries/openmp/program.hpp"

#include "libraries/openmp/failure.hpp"

#include <atomic>
#include <memory>

namespace hiptide::openmp {
namespace {

struct OpenDevice {
  std::unique_ptr<Device> device;
  std::vector<Image> unloaded;
};

struct Program {
  std::mutex mutex;
  std::vector<Image> images;
  std::map<int, OpenDevice> devices;
  std::atomic<bool> sharesMemory;
};

/// Destructors of the user's may still run target regions.
Program &program() {
  [[clang::no_destroy]] static Program only;
  return only;
}

int countHipDevices() {
  if (__kmpc_get_target_offload() == Disabled) return 0;
  int count = 0;
  const hipError_t status = hipGetDeviceCount(&count);
  return status == hipSuccess ? count : 0;
}

} // namespace

void addImage(const Image &image) {
  const std::scoped_lock lock(program().mutex);
  program().images.push_back(image);
  for (auto &[number, open] : program().devices) open.unloaded.push_back(image);
  for (const OffloadEntry &entry : image.entries)
    if ((entry.flags & OffloadEntry::IsRequirement) != 0 &&
        (entry.requirements & OffloadEntry::unifiedSharedMemory) != 0)
      program().sharesMemory = true;
}

void removeImage(const void *code) {
  const std::scoped_lock lock(program().mutex);
  const auto isThat = [&](const Image &image) { return image.code == code; };
  std::erase_if(program().images, isThat);
  for (auto &[number, open] : program().devices)
    if (std::erase_if(open.unloaded, isThat) == 0) open.device->unload(code);
}

bool sharesMemory(const Device &device) { return program().sharesMemory || device.prefersHostMemory; }

int countDevices() {
  static const int count = countHipDevices();
  return count;
}

Device *findDevice(int64_t number) {
  if (number == -1 || number == countDevices()) return nullptr;
  if (number < 0 || number > countDevices())
    throw Failure("there is no device " + std::to_string(number) + "; the host is number " +
                  std::to_string(countDevices()) + ", and the devices come before it");
  const std::scoped_lock lock(program().mutex);
  auto open = program().devices.find(int(number));
  if (open == program().devices.end())
    open = program().devices.emplace(number, OpenDevice{std::make_unique<Device>(number), program().images}).first;
  for (const Image &image : std::exchange(open->second.unloaded, {}))
    open->second.device->load(image, {.own = int32_t(number), .count = countDevices()}, program().sharesMemory);
  return open->second.device.get();
}

Device *findDeviceOfDirective(int64_t number) {
  if (countDevices() > 0) return findDevice(number == -1 ? omp_get_default_device() : number);
  if (__kmpc_get_target_offload() == Mandatory)
    throw Failure("OMP_TARGET_OFFLOAD is MANDATORY, and there is no device");
  return nullptr;
}

} // namespace hiptide::openmp
