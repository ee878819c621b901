// rocm_agent_enumerator names the AMD GPUs that a build should target. Every device of ours can behave like any of
// them, so the answer is hipcc's default on every machine.
#include "code_object/architecture.hpp"
#include "support/files.hpp"
#include "tools/common/tool_main.hpp"

namespace hiptide {
namespace {

constexpr std::string_view usage = R"(Usage: rocm_agent_enumerator [-t ALL|CPU|GPU] [-name]
Lists the targets to build for, one a line. gfx000 stands for the host.
ROCM_TARGET_LST may name a file that lists the GPU targets instead.
)";

void run(const Words &arguments) {
  std::string type = "ALL";
  for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
    if (isOneOf(*argument, "-h --help")) {
      std::cout << usage;
      return;
    }
    if (*argument == "-t" && argument + 1 != arguments.end() && isOneOf(argument[1], "ALL CPU GPU all cpu gpu"))
      type = *++argument;
    else if (*argument != "-name")
      throw std::runtime_error("cannot read the option '" + *argument + "'; try --help");
  }

  const std::string listFile = environmentValue("ROCM_TARGET_LST");
  const Words gpus = split(listFile.empty() ? std::string(defaultArchitecture) : readFile(listFile), " \t\r\n");
  if (!isOneOf(type, "GPU gpu")) std::cout << "gfx000\n";
  if (isOneOf(type, "CPU cpu")) return;
  for (const std::string &gpu : gpus) std::cout << gpu << '\n';
}

} // namespace
} // namespace hiptide

int main(int argc, char **argv) { return hiptide::toolMain("rocm_agent_enumerator", argc, argv, hiptide::run); }
