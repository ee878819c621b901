#include "tools/rocprof/options.hpp"

#include <llvm/Support/Regex.h>

#include <optional>
#include <span>
#include <stdexcept>

namespace hiptide::rocprof {
namespace {

constexpr std::string_view usageOfV1 = R"(Usage: rocprof [OPTION...] PROGRAM [ARGUMENT...]

Runs a HIP program, and prints where its time went. It writes each kernel launch
to results.csv, and a timeline for Perfetto to results.json.

  --stats            also write totals, to results.stats.csv and others
  --hip-trace        add API calls; implies --stats
  --roctx-trace      add roctx marks and ranges; implies --stats
  --sys-trace        both of those
  -o NAME.csv        name the files NAME.csv, NAME.json and so on
  -d FOLDER          keep the raw trace there while the program runs
  --basenames on     shorten kernels' names to the function's own
  --roctx-rename     name each kernel after the roctx range around its launch
  --trace-start off  start paused, until roctxProfilerResume(0)
)";

constexpr std::string_view usageOfV3 = R"(Usage: rocprofv3 OPTION... -- PROGRAM [ARGUMENT...]

Runs a HIP program, and writes CSV files and a timeline for Perfetto.

  --kernel-trace, --memory-copy-trace, --hip-trace, --marker-trace
                     what to trace
  -s, --sys-trace, -r, --runtime-trace
                     all of those
  --stats            also write totals
  -S, --summary      print the totals, to --summary-output-file stderr|stdout|NAME
  -d, --output-directory FOLDER, -o, --output-file NAME
                     by default the files' names start with %hostname%/%pid%
  -f, --output-format csv|json|pftrace...
                     by default csv and json
  -T, --truncate-kernels, -M, --mangled-kernels
                     shorten kernels' names, or leave them mangled
  --kernel-rename    name each kernel after the roctx range around its launch
  --kernel-include-regex PATTERN, --kernel-exclude-regex PATTERN
                     choose kernels by name
  --log-level error  do not list the files that were written
  --selected-regions start paused, until roctxProfilerResume(0)
)";

constexpr std::string_view usageOfBoth = R"(  --page-migration-trace
                     on a CPU, model how managed memory would move; this is slow
  -h, --help, --version

A name may hold %pid%, %rank%, %hostname% and %env{VARIABLE}%. Under mpirun, each
rank gets its own files. The exit status is the program's.
)";

constexpr std::string_view needCounters = "-i --input -m -E --extra-counters --pmc -L --list-* --pc-sampling-* --att* "
                                          "--advanced-thread-trace";
constexpr std::string_view otherTraces =
    "--hsa-* --hip-compiler-trace --rccl-trace --kokkos-trace --kfd-* --rocdecode-trace "
    "--rocjpeg-trace --scratch-memory-trace --memory-allocation-trace";

std::optional<bool> truthOf(std::string_view word) {
  if (isOneOf(word, "on ON true True yes 1")) return true;
  if (isOneOf(word, "off OFF false False no 0")) return false;
  return std::nullopt;
}

class Parser {
public:
  Parser(Dialect dialect, const Words &arguments) : rest(arguments) { options.dialect = dialect; }

  Options parse() {
    while (nextOption())
      if (!parseCommon() && !(options.dialect == Dialect::V1 ? parseV1() : parseV3())) refuse();
    options.command.assign(rest.begin(), rest.end());
    if (options.wantsHelp || options.wantsVersion) return options;
    if (options.command.empty()) throw std::runtime_error("name a program to run; try --help");
    options.dialect == Dialect::V1 ? completeV1() : completeV3();
    // Without these, a stream would seem to stand still for no reason.
    if (options.domains.contains(Domain::Kernels))
      options.domains.insert({Domain::HostFunctions, Domain::Migrations, Domain::Compilation});
    return options;
  }

private:
  std::string take() {
    std::string word = rest.front();
    rest = rest.subspan(1);
    return word;
  }

  bool nextOption() {
    if (attached) throw std::runtime_error(option + " takes no value");
    if (rest.empty() || !rest.front().starts_with('-')) return false;
    option = take();
    if (const size_t sign = option.find('='); sign != std::string::npos) {
      attached = option.substr(sign + 1);
      option.resize(sign);
    }
    return option != "--";
  }

  std::string value() {
    std::string word = attached ? *attached : !rest.empty() && rest.front() != "--" ? take() : "";
    attached.reset();
    if (word.empty()) throw std::runtime_error(option + " needs a value");
    return word;
  }

  bool onOrOff() {
    const std::string word = value();
    if (!truthOf(word)) throw std::runtime_error(option + " takes on or off, not '" + word + "'");
    return *truthOf(word);
  }

  /// rocprofv3 lets a truth value follow each flag.
  bool flag() {
    const bool follows = options.dialect == Dialect::V3 && rest.size() > 1 && truthOf(rest.front());
    return attached || follows ? onOrOff() : true;
  }

  std::string pattern() {
    std::string text = value();
    if (std::string problem; !llvm::Regex(text).isValid(problem))
      throw std::runtime_error(option + ": '" + text + "' is no regular expression: " + problem);
    return text;
  }

  void trace(std::initializer_list<Domain> domains) {
    const bool isWanted = flag();
    for (const Domain domain : domains) (isWanted ? options.domains : unwanted).insert(domain);
  }

  [[nodiscard]] bool is(std::string_view spellings) const { return isOneOf(option, spellings); }

  bool parseCommon() {
    if (is("-h --help"))
      options.wantsHelp = true;
    else if (is("-v --version"))
      options.wantsVersion = true;
    else if (is("--stats"))
      options.writesStatistics = flag();
    else if (is("-s --sys-trace -r --runtime-trace"))
      trace({Domain::Kernels, Domain::Copies, Domain::Calls, Domain::Markers});
    else if (is("--hip-trace --hip-runtime-trace --hip-api"))
      trace({Domain::Calls});
    else if (is("--roctx-trace --marker-trace"))
      trace({Domain::Markers});
    else if (is("--kernel-trace"))
      trace({Domain::Kernels});
    else if (is("--memory-copy-trace"))
      trace({Domain::Copies});
    else if (is("--page-migration-trace --kfd-page-migration-trace"))
      options.modelsMigration = flag();
    else if (is("--roctx-rename --kernel-rename"))
      options.namesKernelsByRange = flag();
    else if (is("--kernel-include-regex"))
      options.includedKernels = pattern();
    else if (is("--kernel-exclude-regex"))
      options.excludedKernels = pattern();
    else if (is("-o --output-file"))
      name = value();
    else
      return false;
    return true;
  }

  bool parseV1() {
    if (is("-d -t"))
      options.rawFolder = value();
    else if (is("--basenames"))
      options.shortNames = onOrOff();
    else if (is("--trace-start"))
      options.startsPaused = !onOrOff();
    else if (is("--timestamp --obj-tracking")) // Times and names are always there.
      onOrOff();
    else if (is("--hsa-trace")) // It is how ROCm's rocprof is asked for kernels and copies without HIP's calls.
      options.writesStatistics = true;
    else
      return false;
    return true;
  }

  bool parseV3() {
    if (is("-d --output-directory"))
      folder = value();
    else if (is("-f --output-format"))
      parseFormats();
    else if (is("-S --summary -D --summary-per-domain"))
      options.printsSummary = flag();
    else if (is("--summary-output-file"))
      options.summaryFile = value();
    else if (is("-T --truncate-kernels"))
      options.shortNames = flag();
    else if (is("-M --mangled-kernels"))
      options.mangledNames = flag();
    else if (is("--log-level"))
      options.listsFiles = !isOneOf(value(), "fatal error warning");
    else if (is("--selected-regions"))
      options.startsPaused = flag();
    else
      return false;
    return true;
  }

  void parseFormats() {
    const bool listEnds = std::ranges::count(rest, "--") > 0;
    do formats += split(value(), ",");
    while (listEnds && !rest.front().starts_with('-'));
    for (const std::string &format : formats)
      if (!isOneOf(format, "csv json pftrace"))
        throw std::runtime_error("the output format '" + format + "' is not supported: use csv, json or pftrace");
  }

  [[noreturn]] void refuse() const {
    if (is(needCounters))
      throw std::runtime_error(option + " is not supported: it needs the counters of an AMD GPU. On a CPU, try perf");
    throw std::runtime_error(is(otherTraces) ? option + " is not supported: Hiptide has no such layer to trace"
                                             : "unknown option '" + option + "'; try --help");
  }

  void completeV1() {
    if (name.empty()) name = "results.csv";
    if (!name.ends_with(".csv")) throw std::runtime_error("the name after -o must end in .csv, unlike '" + name + "'");
    options.output = name.substr(0, name.rfind('.'));
    options.writesStatistics |= !options.domains.empty();
    options.domains.insert({Domain::Kernels, Domain::Copies});
    options.timelineSuffixes = {".json"};
    options.printsSummary = true;
  }

  void completeV3() {
    if (options.modelsMigration) options.domains.insert(Domain::Migrations);
    for (const Domain domain : unwanted) options.domains.erase(domain);
    if (options.domains.empty())
      throw std::runtime_error("say what to trace, with --kernel-trace or --sys-trace for example");
    if (name.empty()) name = "%hostname%/%pid%";
    options.output = folder.empty() || name.starts_with('/') ? name : folder + '/' + name;
    if (formats.empty()) formats = {"csv", "json"};
    options.writesCsv = std::ranges::count(formats, "csv") > 0;
    for (const std::string format : {"json", "pftrace"})
      if (std::ranges::count(formats, format) > 0) options.timelineSuffixes.push_back("_results." + format);
  }

  std::span<const std::string> rest;
  std::string option;
  std::optional<std::string> attached; ///< What follows the option's `=`, until it is used.

  Options options;
  std::set<Domain> unwanted;
  std::string name;
  std::string folder;
  Words formats;
};

} // namespace

Options parseOptions(Dialect dialect, const Words &arguments) { return Parser(dialect, arguments).parse(); }

std::string usageOf(Dialect dialect) {
  return std::string(dialect == Dialect::V1 ? usageOfV1 : usageOfV3) + std::string(usageOfBoth);
}

} // namespace hiptide::rocprof
