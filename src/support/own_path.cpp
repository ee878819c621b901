#include "support/own_path.hpp"

#include <dlfcn.h>
#include <stdexcept>

namespace hiptide {

std::filesystem::path executablePath() { return std::filesystem::read_symlink("/proc/self/exe"); }

std::filesystem::path libraryPath() {
  static const char anchor = 0;
  Dl_info info{};
  if (dladdr(&anchor, &info) == 0 || !info.dli_fname) throw std::runtime_error("cannot find the path of this library");
  return std::filesystem::weakly_canonical(std::filesystem::absolute(info.dli_fname));
}

} // namespace hiptide
