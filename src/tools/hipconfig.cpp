// hipconfig tells build systems where HIP is and what kind it is.
#include "tools/common/installation.hpp"
#include "tools/common/tool_main.hpp"

#include <iomanip>
#include <unistd.h>

namespace hiptide {
namespace {

struct Setting {
  std::string options;
  std::string name;
  std::string value;
};

std::vector<Setting> settingsOf(const Installation &installation) {
  return {
      {"-v --version", "HIP version", hipVersion()},
      {"-p --path", "HIP_PATH", installation.prefix},
      {"-R --rocmpath", "ROCM_PATH", installation.prefix},
      {"-c --compiler", "HIP_COMPILER", "clang"},
      // On an NVIDIA GPU too: any other answer sends CMake looking for nvcc.
      {"-P --platform", "HIP_PLATFORM", "amd"},
      {"-r --runtime", "HIP_RUNTIME", "rocclr"},
      {"-C --cpp_config", "CPP_CONFIG", "-D__HIP_PLATFORM_AMD__= -I" + installation.includeFolder().native()},
      {"-l --hipclangpath", "HIP_CLANG_PATH", installation.clangFolder()},
  };
}

void printUsage(const std::vector<Setting> &settings) {
  const auto printRow = [](const std::string &options, const std::string &text) {
    std::cout << "  " << std::left << std::setw(20) << options << text << '\n';
  };
  std::cout << "Usage: hipconfig [OPTION...]\n";
  for (const Setting &setting : settings) printRow(setting.options, "print " + setting.name);
  printRow("-f --full", "print all of them (the default)");
  printRow("--check", "check that the installation is whole");
  printRow("-n --newline", "end the output with a newline");
}

void check(const Installation &installation) {
  for (const std::filesystem::path &part :
       {installation.includeFolder() / "hip/hip_runtime.h", installation.libraryFolder() / "libamdhip64.so",
        installation.compiler(), installation.clangFolder() / "clang++", std::filesystem::path(clangPath())}) {
    if (access(part.c_str(), R_OK) != 0) throw std::runtime_error(part.native() + " is missing");
    std::cout << "found " << part.native() << '\n';
  }
}

void run(const Words &given) {
  const Installation installation = Installation::ofThisTool();
  const std::vector<Setting> settings = settingsOf(installation);
  Words arguments = given;
  const bool endsWithNewline = std::erase_if(arguments, [](auto &word) { return isOneOf(word, "-n --newline"); }) > 0;
  if (arguments.empty()) arguments = {"--full"};

  for (const std::string &argument : arguments) {
    const auto named =
        std::ranges::find_if(settings, [&](auto &setting) { return isOneOf(argument, setting.options); });
    if (named != settings.end()) {
      // CMake tests these paths for existence with any newline left on.
      std::cout << named->value;
    } else if (isOneOf(argument, "-f --full")) {
      for (const Setting &setting : settings) std::cout << setting.name << ": " << setting.value << '\n';
      std::cout << "Hiptide version: " << hiptideVersion() << '\n';
    } else if (argument == "--check") {
      check(installation);
    } else if (isOneOf(argument, "-h --help")) {
      printUsage(settings);
    } else {
      throw std::runtime_error("unknown option '" + argument + "'; try --help");
    }
  }
  if (endsWithNewline) std::cout << '\n';
}

} // namespace
} // namespace hiptide

int main(int argc, char **argv) { return hiptide::toolMain("hipconfig", argc, argv, hiptide::run); }
