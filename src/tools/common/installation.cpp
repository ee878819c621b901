#include "tools/common/installation.hpp"

#include "code_object/compiler_command.hpp"
#include "support/own_path.hpp"

#include <hip/hip_version.h>
#include <stdexcept>
#include <unistd.h>

namespace hiptide {

Installation Installation::ofThisTool() { return {executablePath().parent_path().parent_path()}; }

std::filesystem::path Installation::compiler() const { return libraryFolder() / compilerPath; }

std::string clangPath() {
  if (access(HIPTIDE_CLANG, X_OK) != 0)
    throw std::runtime_error("Clang 22 is needed at " HIPTIDE_CLANG "; on Debian, install the package clang-22");
  return HIPTIDE_CLANG;
}

std::string flangPath() {
  if (access(HIPTIDE_FLANG, X_OK) != 0)
    throw std::runtime_error("Fortran needs flang 22 at " HIPTIDE_FLANG "; on Debian, install the package flang-22");
  return HIPTIDE_FLANG;
}

std::string hipVersion() {
  return std::to_string(HIP_VERSION_MAJOR) + "." + std::to_string(HIP_VERSION_MINOR) + "." +
         std::to_string(HIP_VERSION_PATCH) + "-hiptide";
}

std::string hiptideVersion() { return HIPTIDE_VERSION; }

} // namespace hiptide
