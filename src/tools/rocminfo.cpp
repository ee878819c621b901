// rocminfo describes the host and each device. Makefiles read the labels, so they are the ones that ROCm prints.
#include "tools/common/hip_check.hpp"
#include "tools/common/installation.hpp"
#include "tools/common/tool_main.hpp"

#include <fstream>
#include <iomanip>
#include <thread>

namespace hiptide {
namespace {

void printField(unsigned depth, const std::string &label, const auto &value) {
  std::cout << std::string(2 * depth, ' ') << std::left << std::setw(25) << label + ": " << value << '\n';
}

void printHeading(const std::string &title, char rule) {
  std::cout << std::string(title.size(), rule) << '\n' << title << '\n' << std::string(title.size(), rule) << '\n';
}

std::string hostName() {
  std::ifstream description("/proc/cpuinfo");
  for (std::string line; std::getline(description, line);)
    if (const size_t colon = line.find(": "); line.starts_with("model name") && colon != std::string::npos)
      return line.substr(colon + 2);
  return "Host processor";
}

void printAgent(int node, const std::string &name, const std::string &marketingName, const char *type, int units) {
  printHeading("Agent " + std::to_string(node + 1), '*');
  printField(1, "Name", name);
  printField(1, "Marketing Name", marketingName);
  printField(1, "Node", node);
  printField(1, "Device Type", type);
  printField(1, "Compute Unit", units);
}

void printDevice(int device) {
  const hipDeviceProp_t properties = propertiesOf(device);
  const std::string targetId = properties.gcnArchName;
  printAgent(device + 1, targetId.substr(0, targetId.find(':')), properties.name, "GPU",
             properties.multiProcessorCount);
  printField(1, "Max Clock Freq. (MHz)", properties.clockRate / 1000);
  printField(1, "Wavefront Size", properties.warpSize);
  printField(1, "Workgroup Max Size", properties.maxThreadsPerBlock);
  std::cout << "  Pool Info:\n";
  int pool = 0;
  for (const auto &[segment, bytes] :
       {std::pair{"GLOBAL", properties.totalGlobalMem}, {"GROUP", properties.sharedMemPerBlock}}) {
    std::cout << "    Pool " << ++pool << '\n';
    printField(3, "Segment", segment);
    printField(3, "Size", std::to_string(bytes / 1024) + " KB");
  }
  std::cout << "  ISA Info:\n    ISA 1\n";
  printField(3, "Name", "amdgcn-amd-amdhsa--" + targetId);
}

void run(const Words &arguments) {
  if (!arguments.empty()) {
    if (!isOneOf(arguments[0], "-h --help")) throw std::runtime_error("it takes no arguments");
    std::cout << "Usage: rocminfo\nDescribes the host and the HIP devices.\n";
    return;
  }
  const int count = deviceCount();
  printHeading("HSA System Attributes", '=');
  printField(0, "Hiptide Version", hiptideVersion());
  printField(0, "HIP Version", hipVersion());
  printField(0, "XNACK enabled", propertiesOf(0).pageableMemoryAccess ? "YES" : "NO");
  std::cout << '\n';
  printHeading("HSA Agents", '=');
  printAgent(0, hostName(), hostName(), "CPU", static_cast<int>(std::thread::hardware_concurrency()));
  for (int device = 0; device < count; ++device) printDevice(device);
}

} // namespace
} // namespace hiptide

int main(int argc, char **argv) { return hiptide::toolMain("rocminfo", argc, argv, hiptide::run); }
