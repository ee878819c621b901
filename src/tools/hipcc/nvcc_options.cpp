// Every option that `nvcc --help` lists for CUDA 13.0, in both of its spellings, is in one of three groups: it is
// translated, it has no effect, or it is refused. Left to Clang, many would be misread in silence: -odir=x as
// `-o dir=x`, -lib as a library, -dw as a request for a dump.
//
// Those that Clang spells and means alike, such as -c, -shared and -w, pass through.
#include "tools/hipcc/nvcc_options.hpp"

#include "support/options.hpp"
#include "tools/hipcc/nvcc_lists.hpp"
#include "tools/hipcc/words.hpp"

#include <filesystem>

namespace hiptide::hipcc {
namespace {

// They tune NVIDIA's code and tools, choose among nvcc's diagnostics, or allow what Clang always allows.
constexpr std::string_view ignoredFlags =
    "-allow-unsupported-compiler --allow-unsupported-compiler -dlto --dlink-time-opt -lto --lto -gen-opt-lto "
    "--gen-opt-lto -err-no --display-error-number -no-err-no --no-display-error-number -ewp --extensible-whole-program "
    "-expt-extended-lambda --expt-extended-lambda -extended-lambda --extended-lambda -expt-relaxed-constexpr "
    "--expt-relaxed-constexpr -extra-device-vectorization --extra-device-vectorization -fdevice-syntax-only "
    "--fdevice-syntax-only -force-cl-env-setup --force-cl-env-setup -use-local-env --use-local-env "
    "-forward-unknown-to-host-linker --forward-unknown-to-host-linker -jobserver --jobserver -keep --keep "
    "-keep-device-functions --keep-device-functions -lineinfo --generate-line-info -link --link --m64 -no-compress "
    "--no-compress --no-align-double -nodlink --no-device-link -nohdinitlist --no-host-device-initializer-list "
    "-nohdmoveforward --no-host-device-move-forward -noprof --dont-use-profile -objtemp --objdir-as-tempdir -reloc-ptx "
    "--relocatable-ptx -res-usage --resource-usage -restrict --restrict -src-in-ptx --source-in-ptx "
    "-Wdefault-stream-launch --Wdefault-stream-launch -Wext-lambda-captures-this --Wext-lambda-captures-this "
    "-Wmissing-launch-bounds --Wmissing-launch-bounds -Wno-deprecated-gpu-targets --Wno-deprecated-gpu-targets";

constexpr std::string_view ignoredOptionsWithValue =
    "-arbin --archiver-binary -brief-diag --brief-diagnostics -ccbin --compiler-bindir -code --gpu-code -compress-mode "
    "--compress-mode -cudadevrt --cudadevrt -cudart --cudart -ddp --dependency-drive-prefix -dp --drive-prefix -idp "
    "--input-drive-prefix -device-entity-has-hidden-visibility --device-entity-has-hidden-visibility "
    "-device-stack-protector --device-stack-protector -diag-error --diag-error -diag-suppress --diag-suppress "
    "-diag-warn --diag-warn --entries -jtd --jump-table-density -keep-dir --keep-dir -ldir --libdevice-directory "
    "-maxrregcount --maxrregcount -Ofc --Ofast-compile -opt-info --optimization-info "
    "-split-compile --split-compile -split-compile-extended --split-compile-extended "
    "-static-global-template-stub --static-global-template-stub -target-dir --target-directory --threads -Xarchive "
    "--archive-options -Xcicc -Xcudafe -Xfatbin --fatbin-options -Xnvlink --nvlink-options";

/// Clang's options whose value may look like an option, or like a list.
constexpr std::string_view optionsThatPassOn =
    "-mllvm -MQ -Xanalyzer -Xarch_device -Xarch_host -Xassembler -Xclang -Xcuda-ptxas -Xoffload-linker -Xpreprocessor";

constexpr std::string_view digits = "0123456789";

bool numberFollows(const GivenOption &given) {
  if (given.laterWords().empty()) return false;
  const std::string &next = given.laterWords().front();
  return !next.empty() && next.find_first_not_of(digits) == std::string::npos;
}

std::string takeChoice(GivenOption &given, std::string_view choices) {
  std::string value = given.takeValue();
  if (isOneOf(value, choices)) return value;
  std::string list(choices);
  std::ranges::replace(list, ' ', '|');
  throw UsageError(given.name + " takes " + list + ", not '" + value + "'");
}

bool takeTruth(GivenOption &given) { return takeChoice(given, "true false") == "true"; }

/// Of `sm_80`, or of `arch=compute_80,code=sm_86`.
std::string architectureOption(std::string value) {
  if (const size_t key = value.find("arch="); key != std::string::npos) value.erase(0, key + 5);
  if (isOneOf(value, "native all all-major")) return "--offload-arch=sm_native";
  const size_t number = value.find_first_of(digits);
  if (!isOneOf(value, "sm_* compute_* lto_*") || number == std::string::npos) return "--offload-arch=" + value;
  return "--offload-arch=sm_" + value.substr(number, value.find_first_not_of(digits, number) - number);
}

Words libraryOptions(const std::string &library) {
  if (isOneOf(library, "cuda cudart cudart_static cudadevrt culibos nvrtc")) return {};
  if (isOneOf(library, "cublas cufft curand cusparse cusolver")) return {"-lhip" + library.substr(2)};
  if (library == "cublasLt") return {"-lhipblaslt"};
  if (library == "nccl") return {"-lrccl"};
  if (library == "nvToolsExt") return {"-lroctx64"};
  return {"-l" + library};
}

/// Clang's -Xlinker takes one word, which may be a path with commas or spaces. A list starts with a bare option, or
/// goes on with another.
bool isListForLinker(const std::string &value) {
  const size_t separator = value.find_first_of(", ");
  if (!value.starts_with('-') || separator == std::string::npos) return false;
  return value.find_first_of("=/") > separator || value[separator + 1] == '-';
}

bool isListOfWarningKinds(std::string_view list) {
  const Words kinds = splitList(list);
  return !kinds.empty() && std::ranges::all_of(kinds, [](const std::string &kind) {
    return isOneOf(kind, "all-warnings cross-execution-space-call default-stream-launch deprecated-declarations "
                         "ext-lambda-captures-this missing-launch-bounds reorder");
  });
}

class Translator {
public:
  NvccTranslation translate(const Words &words) && {
    read(words);
    NvccTranslation translation;
    std::vector<Passage> &passages = translation.passages;
    for (const auto &[text, origin] : result) {
      const bool isForHost = origin == Origin::HostCompiler || (origin == Origin::Unknown && forwardsUnknown);
      if (passages.empty() || passages.back().isForHostCompiler != isForHost) passages.push_back({{}, isForHost});
      passages.back().words.push_back(text);
    }
    passages.push_back({deviceOptions()});
    if (usesFastMath) settings.fastMathOptions.push_back({"-fgpu-approx-transcendentals"});
    if (usesFastMath && !needsExactOperations) settings.fastMathOptions.push_back({"-Xarch_device", "-fapprox-func"});
    if (usesFastMath && !flushesSubnormals.has_value()) settings.fastMathOptions.push_back({std::string(flushOption)});
    translation.settings = std::move(settings);
    return translation;
  }

private:
  enum class Origin : uint8_t { Nvcc, HostCompiler, Unknown };

  static constexpr const char *flushOption = "-fgpu-flush-denormals-to-zero";
  static constexpr unsigned deepestOptionsFile = 32;

  void read(const Words &words) {
    std::vector<Option> table;
    for (const std::vector<Option> &rows : {phaseOptions(), fileOptions(), hostOptions(), codeOptions(), refusals()})
      table.insert(table.end(), rows.begin(), rows.end());
    table.push_back(Option::ignoredFlag(ignoredFlags));
    table.push_back(Option::ignoredValue(ignoredOptionsWithValue));
    table.push_back({optionsThatPassOn, [this](GivenOption &given) {
                       add({given.name, given.takeValueThatMayBeEmpty()}, Origin::Unknown);
                     }});
    parseOptions(table, words, {.passOn = [this](const std::string &word) { add({word}, Origin::Unknown); }});
  }

  void add(const Words &words, Origin origin = Origin::Nvcc) {
    for (const std::string &word : words) result.emplace_back(word, origin);
  }

  Option becomes(std::string_view spellings, const Words &words) {
    return Option::action(spellings, [this, words] { add(words); });
  }

  /// A value stays a word of its own, unless Clang's name ends in `=`.
  Option renamed(std::string_view spellings, const std::string &name) {
    return Option::value(spellings, [this, name](const std::string &value) {
      add(name.ends_with('=') ? Words{name + value} : Words{name, value});
    });
  }

  /// Clang's options of one letter take their value in the same word.
  Option listOfPaths(std::string_view spellings, const std::string &name) {
    return {spellings, [this, name](GivenOption &given) {
              for (const std::string &path : splitListOfPaths(given.takeValueThatMayBeEmpty()))
                add(name.size() == 2 && !path.empty() ? Words{name + path} : Words{name, path});
            }};
  }

  Option codeObject(std::string_view spellings, const std::string &extension) {
    return Option::action(spellings, [this, extension] {
      add({"--genco"});
      settings.codeObjectExtension = extension;
    });
  }

  std::vector<Option> phaseOptions() {
    return {
        becomes("--preprocess", {"-E"}),
        becomes("--generate-dependencies", {"-M"}),
        becomes("--generate-nonsystem-dependencies", {"-MM"}),
        becomes("--generate-dependencies-with-compile", {"-MD"}),
        becomes("--generate-nonsystem-dependencies-with-compile", {"-MMD"}),
        becomes("--generate-dependency-targets", {"-MP"}),
        renamed("-MF --dependency-output", "-MF"),
        renamed("-MT --dependency-target-name", "-MT"),
        becomes("--compile", {"-c"}),
        becomes("-dc --device-c", {"-c", "-fgpu-rdc", architectureOption("native")}),
        becomes("-dw --device-w", {"-c", "-fno-gpu-rdc", architectureOption("native")}),
        codeObject("-ptx --ptx", ".ptx"),
        codeObject("-cubin --cubin", ".cubin"),
        codeObject("-fatbin --fatbin", ".fatbin"),
        Option::action("-lib --lib",
                       [this] {
                         add({"--emit-static-lib"});
                         settings.makesLibrary = true;
                       }),
        Option::flag("-dlink --device-link", settings.linksDeviceCodeOnly),
        becomes("--shared", {"-shared"}),
        becomes("--relocatable-link", {"-r"}),
        becomes("-dryrun --dryrun", {"-###"}),
        becomes("--verbose", {"-v"}),
        becomes("-V", {"--version"}),
        {"-t", [this](GivenOption &given) { readThreads(given); }},
        {"-t0* -t1* -t2* -t3* -t4* -t5* -t6* -t7* -t8* -t9*",
         [](GivenOption &given) {
           if (given.hasAttachedValue()) given.takeValue();
         }},
    };
  }

  std::vector<Option> fileOptions() {
    return {
        renamed("-o --output-file", "-o"),
        Option::text("-odir --output-directory", settings.outputFolder),
        renamed("-x --x", "-x"),
        listOfPaths("-I* --include-path", "-I"),
        listOfPaths("-isystem --system-include", "-isystem"),
        listOfPaths("-include --pre-include", "-include"),
        listOfPaths("-L* --library-path", "-L"),
        Option::value("-l* --library",
                      [this](const std::string &list) {
                        for (const std::string &library : splitList(list)) add(libraryOptions(library));
                      }),
        // In HIP a comma is a part of the macro, so such a list waits until the sources' dialect is known.
        Option::value("-D* --define-macro", [this](const std::string &list) { add({"-D" + list}); }),
        Option::value("-U* --undefine-macro",
                      [this](const std::string &list) {
                        for (const std::string &macro : splitList(list)) add({"-U" + macro});
                      }),
        Option::value("-optf --options-file",
                      [this](const std::string &list) {
                        for (const std::string &file : splitListOfPaths(list)) readOptionsFile(file);
                      }),
    };
  }

  std::vector<Option> hostOptions() {
    return {
        {"-Xcompiler --compiler-options",
         [this](GivenOption &given) {
           add(splitListOfOptions(given.takeValueThatMayBeEmpty()), Origin::HostCompiler);
         }},
        {"-Xlinker --linker-options", [this](GivenOption &given) { readLinkerOptions(given); }},
        Option::flag("-forward-unknown-to-host-compiler --forward-unknown-to-host-compiler -forward-unknown-opts "
                     "--forward-unknown-opts",
                     forwardsUnknown),
        {"-O --optimize", [this](GivenOption &given) { readOptimization(given); }},
        Option::action("--debug", [this] { add({"-g"}, Origin::Unknown); }),
        becomes("--profile", {"-pg"}),
        becomes("-noeh --no-exceptions", {"-fno-exceptions"}),
        renamed("-std --std", "-std="),
        renamed("-ftemplate-depth --ftemplate-depth", "-ftemplate-depth="),
        renamed("-ftemplate-backtrace-limit --ftemplate-backtrace-limit", "-ftemplate-backtrace-limit="),
        renamed("-frandom-seed --frandom-seed", "-frandom-seed="),
        {"-m --machine", [](GivenOption &given) { takeChoice(given, "64"); }},
        {"-hls --host-linker-script", [](GivenOption &given) { takeChoice(given, "use-lcs"); }},
        becomes("--disable-warnings", {"-w"}),
        becomes("--Wreorder", {"-Wreorder"}),
        becomes("--Wno-deprecated-declarations", {"-Wno-deprecated-declarations"}),
        {"-Werror --Werror", [this](GivenOption &given) { readWarningKinds(given); }},
    };
  }

  std::vector<Option> codeOptions() {
    return {
        Option::value("-arch --gpu-architecture -gencode --generate-code",
                      [this](const std::string &value) { add({architectureOption(value)}); }),
        {"-rdc --relocatable-device-code",
         [this](GivenOption &given) {
           add({takeTruth(given) ? "-fgpu-rdc" : "-fno-gpu-rdc", architectureOption("native")});
         }},
        {"-default-stream --default-stream",
         [this](GivenOption &given) {
           const bool isPerThread = takeChoice(given, "legacy null per-thread") == "per-thread";
           add({isPerThread ? "-fgpu-default-stream=per-thread" : "-fgpu-default-stream=legacy"});
         }},
        // To Clang, `-e NAME` is the program's entry point. It is dropped once a source turns out to be CUDA.
        {"-e",
         [this](GivenOption &given) {
           const bool mayBeForClang = !given.hasAttachedValue();
           const std::string name = given.takeValue();
           if (mayBeForClang) add({"-e", name});
         }},
        Option::flag("-G --device-debug", debugsDevice),
        {"-dopt --dopt", [this](GivenOption &given) { optimizesDebuggedDevice = takeChoice(given, "on") == "on"; }},
        Option::flag("-use_fast_math --use_fast_math", usesFastMath),
        {"-ftz --ftz", [this](GivenOption &given) { flushesSubnormals = takeTruth(given); }},
        {"-prec-div --prec-div -prec-sqrt --prec-sqrt",
         [this](GivenOption &given) { needsExactOperations |= takeTruth(given); }},
        {"-fmad --fmad", [this](GivenOption &given) { fusesMultiplyAdd = takeTruth(given); }},
        {"-Xptxas --ptxas-options", [this](GivenOption &given) { readAssemblerOptions(given); }},
    };
  }

  static std::vector<Option> refusals() {
    return {
        Option::refused("-run --run -run-args --run-args", "build the program, and then run it"),
        Option::refused("-cuda --cuda -ltoir --ltoir -optix-ir --optix-ir", "hipcc makes no such file"),
        Option::refused("-clean --clean-targets", "remove the outputs yourself"),
        Option::refused("-time --time -fdevice-time-trace --fdevice-time-trace", "use Clang's -ftime-trace"),
        Option::refused("-sanitize --sanitize", "run the program under hiptide check"),
        Option::refused("-arch-ls --list-gpu-arch -code-ls --list-gpu-code", "one build serves every GPU"),
        Option::refused("-astoolspatch --compile-as-tools-patch -aug-hls --augment-host-linker-script -qpp-config "
                        "--qpp-config",
                        "it is for a tool that Hiptide does not use"),
    };
  }

  /// With no number it is the linker's -t.
  void readThreads(GivenOption &given) {
    if (given.hasAttachedValue() || numberFollows(given))
      given.takeValue();
    else
      add({given.name}, Origin::Unknown);
  }

  /// With no number it is Clang's -O.
  void readOptimization(GivenOption &given) {
    const bool hasLevel = given.hasAttachedValue() || numberFollows(given);
    add({hasLevel ? "-O" + given.takeValue() : "-O"}, Origin::Unknown);
  }

  void readLinkerOptions(GivenOption &given) {
    const bool mayBeForClang = given.word == "-Xlinker";
    const std::string value = given.takeValueThatMayBeEmpty();
    const bool isOneWord = mayBeForClang && !value.empty() && !isListForLinker(value);
    for (const std::string &word : isOneWord ? Words{value} : splitListOfOptions(value)) add({"-Xlinker", word});
  }

  /// Clang's -Werror takes no word after it, and other kinds after `=`.
  void readWarningKinds(GivenOption &given) {
    const bool kindsFollow = !given.laterWords().empty() && isListOfWarningKinds(given.laterWords().front());
    if (!given.hasAttachedValue() && !kindsFollow) return add({given.name}, Origin::Unknown);
    const std::string list = given.takeValue();
    if (!isListOfWarningKinds(list)) return add({"-Werror=" + list}, Origin::Unknown);
    // Clang warns of other things than nvcc, so all-warnings would stop a build that nvcc lets through.
    for (const std::string &kind : splitList(list))
      if (isOneOf(kind, "reorder deprecated-declarations")) add({"-Werror=" + kind});
  }

  /// Only one of ptxas's options changes what a kernel computes.
  void readAssemblerOptions(GivenOption &given) {
    const Option fmad{"-fmad --fmad", [this](GivenOption &option) { fusesMultiplyAdd &= takeTruth(option); }};
    parseOptions({fmad}, splitListOfOptions(given.takeValueThatMayBeEmpty()), {.passOn = [](const std::string &) {}});
  }

  void readOptionsFile(const std::string &file) {
    if (std::error_code absent; !std::filesystem::exists(file, absent))
      throw UsageError("no such file of options: '" + file + "'");
    if (++optionsFileDepth > deepestOptionsFile)
      throw UsageError("files of options nest more than " + std::to_string(deepestOptionsFile) + " deep at " + file);
    read(expandResponseFiles({'@' + file}));
    --optionsFileDepth;
  }

  /// These come last, since for nvcc their place on the command line does not matter.
  [[nodiscard]] Words deviceOptions() const {
    Words options;
    if (debugsDevice) options.emplace_back("-g");
    if (debugsDevice && !optimizesDebuggedDevice) options += {"-Xarch_device", "-O0"};
    if (usesFastMath) options.emplace_back("-DHIP_FAST_MATH");
    if (flushesSubnormals == true) options.emplace_back(flushOption);
    if (!fusesMultiplyAdd) options += {"-Xarch_device", "-ffp-contract=off"};
    return options;
  }

  std::vector<std::pair<std::string, Origin>> result;
  NvccSettings settings;
  unsigned optionsFileDepth = 0;
  bool forwardsUnknown = false;
  bool debugsDevice = false;
  bool optimizesDebuggedDevice = false;
  bool usesFastMath = false;
  bool needsExactOperations = false; ///< One flag of Clang's covers division, square roots and the other estimates.
  bool fusesMultiplyAdd = true;
  std::optional<bool> flushesSubnormals; ///< If -ftz says so. It overrides --use_fast_math.
};

} // namespace

NvccTranslation translateNvccOptions(const Words &words) { return Translator().translate(words); }

} // namespace hiptide::hipcc
