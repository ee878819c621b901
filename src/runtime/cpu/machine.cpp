#include "runtime/cpu/machine.hpp"

#include "runtime/core/lifetime.hpp"
#include "runtime/cpu/control_groups.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <dlfcn.h>
#include <fstream>
#include <map>
#include <sched.h>
#include <unistd.h>

namespace hiptide::cpu {
namespace {

using Fields = std::map<std::string, std::string>;

std::string trimmed(const std::string &text) {
  const size_t first = text.find_first_not_of(" \t");
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

/// The `name: value` lines before the first empty one. Reading all of /proc/cpuinfo is slow on a large machine.
Fields readFields(const char *path) {
  Fields fields;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line) && !line.empty();)
    if (const size_t colon = line.find(':'); colon != std::string::npos)
      fields[trimmed(line.substr(0, colon))] = trimmed(line.substr(colon + 1));
  return fields;
}

size_t pagesInBytes(int name) { return static_cast<size_t>(sysconf(name)) * static_cast<size_t>(getpagesize()); }

const GroupLimits &groupLimits() {
  static const GroupLimits limits = readGroupLimits();
  return limits;
}

size_t totalMemoryBytes() {
  const size_t physical = pagesInBytes(_SC_PHYS_PAGES);
  return std::min(physical, groupLimits().memoryBytes.value_or(physical));
}

/// A machine may have more cores than one `cpu_set_t` holds.
struct CoreMask {
  [[nodiscard]] size_t bytes() const { return sets.size() * sizeof(cpu_set_t); }
  std::vector<cpu_set_t> sets{1};
};

/// Null if the program has not loaded an OpenMP runtime.
template <class Function> Function *openMpFunction(const char *name) {
  void *found = dlsym(RTLD_DEFAULT, name);
  for (const char *file : {"libgomp.so.1", "libomp.so.5", "libomp.so", "libiomp5.so"})
    if (void *library = found == nullptr ? dlopen(file, RTLD_LAZY | RTLD_NOLOAD) : nullptr)
      found = dlsym(library, name);
  return reinterpret_cast<Function *>(found);
}

/// OpenMP binds the main thread to the first of its places, which together are what the process was given.
void addOpenMpPlaces(CoreMask &mask) {
  const auto isSet = [](const char *variable) { return std::getenv(variable) != nullptr; };
  if (std::ranges::none_of(std::array{"OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY", "KMP_AFFINITY"}, isSet))
    return;
  auto *countPlaces = openMpFunction<int()>("omp_get_num_places");
  auto *countCores = openMpFunction<int(int)>("omp_get_place_num_procs");
  auto *listCores = openMpFunction<void(int, int *)>("omp_get_place_proc_ids");
  if (countPlaces == nullptr || countCores == nullptr || listCores == nullptr) return;
  for (int place = 0; place < countPlaces(); ++place) {
    std::vector<int> cores(countCores(place));
    listCores(place, cores.data());
    for (const int core : cores) CPU_SET_S(core, mask.bytes(), mask.sets.data());
  }
}

struct AllowedCores : CoreMask {
  AllowedCores() {
    constexpr size_t mostSets = 1024;
    while (sched_getaffinity(getpid(), bytes(), sets.data()) != 0 && errno == EINVAL && sets.size() < mostSets)
      sets.resize(2 * sets.size());
    addOpenMpPlaces(*this);
  }
};

} // namespace

void useAllowedCores() {
  const CoreMask &mask = perProcess<AllowedCores>();
  sched_setaffinity(0, mask.bytes(), mask.sets.data());
}

unsigned usableCoreCount() {
  static const unsigned count = [] {
    const CoreMask &mask = perProcess<AllowedCores>();
    double cores = CPU_COUNT_S(mask.bytes(), mask.sets.data());
    if (cores == 0) cores = static_cast<double>(sysconf(_SC_NPROCESSORS_ONLN));
    return static_cast<unsigned>(std::clamp(std::ceil(groupLimits().cores.value_or(cores)), 1.0, cores));
  }();
  return count;
}

DeviceInfo describeMachine() {
  Fields processor = readFields("/proc/cpuinfo");
  DeviceInfo info;
  info.name = processor["model name"].empty() ? "CPU" : processor["model name"];
  info.totalMemoryBytes = totalMemoryBytes();
  info.computeUnits = static_cast<int>(usableCoreCount());
  info.l2CacheBytes = static_cast<int>(std::max(0L, sysconf(_SC_LEVEL2_CACHE_SIZE)));
  info.abilities = {.usesHostMemory = true,
                    .hasAtomicsWithHost = true,
                    .reachesPageableMemory = true,
                    .needsPointerChecks = true,
                    .readsPageableInOrder = true,
                    .stampsWork = true,
                    .runsQuickForms = true};
  info.codeSuffix = ".so";

  const char *chosen = std::getenv("HIPTIDE_CPU");
  info.compilerTarget = chosen != nullptr && *chosen != 0 ? std::string("cpu:") + chosen : "cpu";
  for (const char *name : {"vendor_id", "cpu family", "model", "flags", "CPU implementer", "CPU part", "Features"})
    info.targetIdentity += processor[name] + '\n';
  // Without a list of features, the code is known to suit only the machine that made it.
  if (processor["flags"].empty() && processor["Features"].empty()) info.targetIdentity += std::to_string(gethostid());
  return info;
}

size_t availableMemoryBytes() {
  const size_t kibibytes = std::strtoull(readFields("/proc/meminfo")["MemAvailable"].c_str(), nullptr, 10);
  return kibibytes > 0 ? kibibytes * 1024 : pagesInBytes(_SC_AVPHYS_PAGES);
}

} // namespace hiptide::cpu
