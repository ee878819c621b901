#include "tools/hipify/options.hpp"

#include <stdexcept>

namespace hiptide::hipify {

const std::string_view usage = R"(Usage: hipify [OPTION...] FILE|FOLDER...
Converts CUDA source to HIP, and reports what it could not convert. - is standard input.
hipify and hipify-perl write to standard output, and hipify-clang to FILE.hip.

  -o FILE               write the one input to FILE
  -o-dir FOLDER         write to FOLDER; a folder's other files are copied along
  -inplace              replace each file, keeping FILE.prehip (not as hipify-clang)
  -no-backup            keep no FILE.prehip
  -diff                 print the changes as a patch, and write nothing
  -no-output            write nothing
  -print-stats          count the renames; -o-stats FILE writes them to FILE
  -print-stats-csv      the same as CSV, in FILE.csv or the file of -o-stats
  -examine              -no-output and -print-stats
  -hip-kernel-execution-syntax   rewrite <<<>>> as hipLaunchKernelGGL
  -warp-size=32         convert for a GPU with 32 lanes: widen the masks of _sync
                        functions, and do not report what breaks at 64 lanes
  -I FOLDER             where the program's headers are, to learn its own names
  -exclude-dirs=LIST, -exclude-files=LIST   skip these, separated by commas
  -whitelist=LIST       do not warn of these names; -quiet-warnings prints none
  -help, -version

Options take one dash or two. The exit status is 1 after any error, and else 0.
)";

namespace {

constexpr std::string_view optionsWithValue =
    "o o-dir o-stats I D p exclude-dirs exclude-files whitelist warp-size cuda-path cuda-gpu-arch temp-dir "
    "clang-resource-directory extra-arg extra-arg-before";

/// They set up a parser, or ask for what hipify always does.
constexpr std::string_view optionsWithoutEffect =
    "D p v cuda-path cuda-gpu-arch temp-dir clang-resource-directory extra-arg extra-arg-before save-temps "
    "experimental "
    "cuda-kernel-execution-syntax default-preprocessor skip-excluded-preprocessor-conditional-blocks amap "
    "no-undocumented-features no-warnings-on-undocumented-features use-hip-data-types";

class OptionReader {
public:
  explicit OptionReader(bool asClang) {
    options.asClang = asClang;
    if (!asClang) return;
    options.destination = Destination::BesideInput;
    options.keepBackup = false;
  }

  Options read(const Words &words) && {
    bool forCompiler = false; // After `--`, only the include folders matter.
    for (size_t index = 0; index < words.size(); ++index) {
      const std::string &word = words[index];
      if (word == "--") {
        forCompiler = true;
      } else if (word.size() > 2 && isOneOf(word, "-I* -D*")) {
        take(word.substr(1, 1), word.substr(word[2] == '=' ? 3 : 2));
      } else if (forCompiler && word != "-I") {
        continue;
      } else if (word.size() < 2 || word[0] != '-') {
        options.inputs.push_back(word);
      } else {
        const size_t start = word.starts_with("--") ? 2 : 1, equals = word.find('=');
        const std::string name = word.substr(start, equals - start);
        std::string value = equals == std::string::npos ? "" : word.substr(equals + 1);
        const bool takesValue = isOneOf(name, optionsWithValue);
        if (takesValue && equals == std::string::npos && index + 1 < words.size()) value = words[++index];
        if (takesValue && value.empty()) throw std::runtime_error("-" + name + " needs a value");
        if (!takesValue && equals != std::string::npos) throw std::runtime_error("-" + name + " takes no value");
        take(name, value);
      }
    }
    check();
    return std::move(options);
  }

private:
  void take(const std::string &name, const std::string &value) {
    if (name == "examine") {
      take("no-output", "");
      take("print-stats", "");
    } else if (isOneOf(name, "o o-dir inplace diff no-output")) {
      chooseDestination(name, value);
    } else if (name == "no-backup") {
      options.keepBackup = false;
    } else if (name == "print-stats") {
      options.printStatistics = true;
    } else if (name == "print-stats-csv") {
      options.writeCsv = true;
    } else if (name == "o-stats") {
      options.statisticsFile = value;
    } else if (name == "hip-kernel-execution-syntax") {
      options.conversion.rewriteLaunches = true;
    } else if (name == "warp-size") {
      if (!isOneOf(value, "32 64")) throw std::runtime_error("-warp-size is 32 or 64, not '" + value + "'");
      options.conversion.for32Lanes = value == "32";
    } else if (name == "I") {
      options.includeFolders.emplace_back(value);
    } else if (isOneOf(name, "exclude-dirs exclude-files")) {
      options.excluded += split(value, ",");
    } else if (name == "whitelist") {
      for (const std::string &listed : split(value, ",")) options.conversion.whitelist.insert(listed);
    } else if (name == "quiet-warnings") {
      options.printWarnings = false;
    } else if (isOneOf(name, "h help")) {
      options.printHelp = true;
    } else if (isOneOf(name, "version versions")) {
      options.printVersion = true;
    } else if (isOneOf(name, "roc miopen")) {
      throw std::runtime_error("-" + name + " is not supported: hipify converts to the hip* libraries only");
    } else if (!isOneOf(name, optionsWithoutEffect)) {
      throw std::runtime_error("unknown option -" + name + "; see --help");
    }
  }

  void chooseDestination(const std::string &name, const std::string &value) {
    if (!destinationOption.empty() && destinationOption != name)
      throw std::runtime_error("-" + name + " conflicts with -" + destinationOption);
    destinationOption = name;
    options.output = value;
    options.destination = name == "o"         ? value == "-" ? Destination::StandardOutput : Destination::File
                          : name == "o-dir"   ? Destination::Folder
                          : name == "inplace" ? Destination::InPlace
                          : name == "diff"    ? Destination::Diff
                                              : Destination::Nowhere;
  }

  void check() const {
    if (options.printHelp || options.printVersion) return;
    if (options.inputs.empty()) throw std::runtime_error("no input file; see --help");
    if (options.destination == Destination::File && options.inputs.size() > 1)
      throw std::runtime_error("-o takes one input; use -o-dir for several");
  }

  Options options;
  std::string destinationOption;
};

} // namespace

Options Options::parse(bool asClang, const Words &words) { return OptionReader(asClang).read(words); }

} // namespace hiptide::hipify
