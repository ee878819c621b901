// The commands that have no counterpart in ROCm.
#include "tools/common/installation.hpp"
#include "tools/common/tool_main.hpp"
#include "tools/hiptide/precompile.hpp"

namespace hiptide {
namespace {

constexpr std::string_view usage = R"(Usage: hiptide precompile [--block=X[,Y[,Z]]]... [--kernel=TEXT] FILE...
       hiptide --version

precompile puts the kernels of executables, shared libraries and code objects
in the kernel cache (HIPTIDE_CACHE_DIR), for this machine's devices. Each kernel
gets a variant that suits any block shape.

  --block=X,Y,Z   also make the faster variant for this shape
  --kernel=TEXT   only the kernels with TEXT in their symbol names
)";

void run(const Words &arguments) {
  if (arguments.empty() || std::ranges::any_of(arguments, [](auto &word) { return isOneOf(word, "-h --help"); }))
    std::cout << usage;
  else if (arguments[0] == "--version")
    std::cout << "Hiptide " << hiptideVersion() << " (HIP " << hipVersion() << ")\n";
  else if (arguments[0] == "precompile")
    precompile({arguments.begin() + 1, arguments.end()});
  else
    throw std::runtime_error("unknown command '" + arguments[0] + "'; try --help");
}

} // namespace
} // namespace hiptide

int main(int argc, char **argv) { return hiptide::toolMain("hiptide", argc, argv, hiptide::run); }
