#include "tools/common/installation.hpp"

#include "code_object/compiler_command.hpp"
#include "support/own_path.hpp"

#include <hip/hip_version.h>

namespace hiptide {

Installation Installation::ofThisTool() { return {executablePath().parent_path().parent_path()}; }

std::filesystem::path Installation::compiler() const { return libraryFolder() / compilerPath; }

std::string hipVersion() {
  return std::to_string(HIP_VERSION_MAJOR) + "." + std::to_string(HIP_VERSION_MINOR) + "." +
         std::to_string(HIP_VERSION_PATCH) + "-hiptide";
}

std::string hiptideVersion() { return HIPTIDE_VERSION; }

} // namespace hiptide
