#include "tools/hipcc/nvcc_options.hpp"

#include <optional>
#include <stdexcept>

namespace hiptide::hipcc {
namespace {

/// Their value is the next word, or follows `=`.
constexpr std::string_view optionsWithValue =
    "-arch --gpu-architecture -code --gpu-code -gencode --generate-code -Xcompiler --compiler-options -Xptxas "
    "--ptxas-options -Xcudafe -ccbin --compiler-bindir -cudart --cudart -maxrregcount --maxrregcount --threads "
    "-diag-suppress --diag-suppress -rdc --relocatable-device-code -fmad --fmad -ftz --ftz -prec-div --prec-div "
    "-prec-sqrt --prec-sqrt -default-stream --default-stream --include-path -std";

/// They tune NVIDIA's code, or allow what Clang always allows.
constexpr std::string_view optionsWithoutEffect =
    "-lineinfo --generate-line-info -expt-relaxed-constexpr --expt-relaxed-constexpr -expt-extended-lambda "
    "--expt-extended-lambda -extended-lambda --extended-lambda -Wno-deprecated-gpu-targets -res-usage --resource-usage "
    "-forward-unknown-to-host-compiler --forward-unknown-to-host-compiler -allow-unsupported-compiler -restrict "
    "--restrict -lcuda -lcudart -lcudart_static -lcudadevrt -lculibos -lnvrtc";

/// The next word is theirs, whatever it looks like.
constexpr std::string_view optionsThatPassOn = "-o -Xclang -Xlinker -Xarch_* -mllvm -MF -MT -MQ";

std::string architectureOption(const std::string &value) {
  const size_t number = value.find_first_of("0123456789");
  if (isOneOf(value, "native all all-major")) return "--offload-arch=sm_native";
  if (!isOneOf(value, "sm_* compute_* arch=*") || number == std::string::npos) return "--offload-arch=" + value;
  return "--offload-arch=sm_" + value.substr(number, value.find_first_not_of("0123456789", number) - number);
}

Words translate(const std::string &name, const std::string &value) {
  if (isOneOf(name, "-arch --gpu-architecture -gencode --generate-code")) return {architectureOption(value)};
  if (isOneOf(name, "-Xcompiler --compiler-options")) return split(value, ", \"");
  if (isOneOf(name, "-rdc --relocatable-device-code"))
    return {value == "true" ? "-fgpu-rdc" : "-fno-gpu-rdc", architectureOption("native")};
  if (isOneOf(name, "-fmad --fmad") && value == "false") return {"-Xarch_device", "-ffp-contract=off"};
  if (isOneOf(name, "-default-stream --default-stream"))
    return {value == "per-thread" ? "-fgpu-default-stream=per-thread" : "-fgpu-default-stream=legacy"};
  if (name == "--include-path") return {"-I" + value};
  if (name == "-std") return {"-std=" + value};
  return {};
}

std::optional<Words> translate(const std::string &flag) {
  if (isOneOf(flag, optionsWithoutEffect)) return Words{};
  if (isOneOf(flag, "-G --device-debug")) return Words{"-g", "-Xarch_device", "-O0"};
  if (isOneOf(flag, "-dc --device-c")) return Words{"-c", "-fgpu-rdc", architectureOption("native")};
  if (isOneOf(flag, "-ptx --ptx -cubin --cubin -fatbin --fatbin")) return Words{"--genco"};
  if (flag == "--use_fast_math") return Words{"-use_fast_math"};
  if (isOneOf(flag, "-lcublas -lcufft -lcurand -lcusparse -lcusolver")) return Words{"-lhip" + flag.substr(4)};
  if (flag == "-lnvToolsExt") return Words{"-lroctx64"};
  if (isOneOf(flag, "-dlink --device-link"))
    throw std::runtime_error(flag + " is not supported; link the program with hipcc -rdc=true instead");
  return std::nullopt;
}

} // namespace

Words translateNvccOptions(const Words &words) {
  Words result;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const size_t equals = word->find('=');
    const std::string name = word->substr(0, equals);
    const bool hasNext = word + 1 != words.end();
    if (*word == "--") return result += {word, words.end()};
    if (isOneOf(*word, optionsThatPassOn) && hasNext) {
      result += {word[0], word[1]};
      ++word;
    } else if (!isOneOf(name, optionsWithValue)) {
      result += translate(*word).value_or(Words{*word});
    } else if (equals != std::string::npos) {
      result += translate(name, word->substr(equals + 1));
    } else if (hasNext) {
      result += translate(name, *++word);
    } else {
      throw std::runtime_error("argument to '" + name + "' is missing");
    }
  }
  return result;
}

} // namespace hiptide::hipcc
