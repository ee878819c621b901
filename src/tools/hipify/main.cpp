// hipify, which converts CUDA source to HIP. docs/hipify.md is its manual.
#include "support/files.hpp"
#include "tools/common/installation.hpp"
#include "tools/hipify/files.hpp"
#include "tools/hipify/reports.hpp"

#include <iostream>

namespace hiptide::hipify {
namespace {

namespace fs = std::filesystem;

void printError(const std::exception &error) { std::cerr << "hipify: error: " << error.what() << '\n'; }

class Run {
public:
  explicit Run(const Options &options) : options(options), ownNames(options.includeFolders) {}

  /// A file that fails does not stop the others.
  bool convertAll() {
    for (const std::string &argument : options.inputs)
      attempt([&] {
        for (const Input &input : listInputs(argument, options))
          attempt([&] { input.isSource ? convertFile(input) : copyFile(input); });
      });
    if (sourceCount > 1) statisticsText += total.format("GLOBAL") + "\n";
    if (options.statisticsFile)
      writeFileAtomically(*options.statisticsFile,
                          options.writeCsv ? std::string(Statistics::csvHeading) + csv : statisticsText);
    else if (options.writeCsv && sourceCount > 0)
      writeFileAtomically(sourceCount > 1 ? "sum_stat.csv" : firstSource.filename().native() + ".csv",
                          std::string(Statistics::csvHeading) + csv);
    if (options.printStatistics && !(options.statisticsFile && !options.writeCsv)) std::cerr << statisticsText;
    return succeeded;
  }

private:
  template <class Work> void attempt(Work work) {
    try {
      work();
    } catch (const std::exception &error) {
      printError(error);
      succeeded = false;
    }
  }

  void convertFile(const Input &input) {
    const std::string name = input.path == "-" ? "<stdin>" : input.path.native();
    const SourceText source(readSource(input.path));
    const Conversion conversion = convert(source, input.path, options.conversion, ownNames);
    std::string warnings;
    for (const Warning &warning : conversion.warnings)
      warnings += name + ":" + std::to_string(warning.line) + ": warning: " + warning.text + "\n";
    if (options.printWarnings) std::cerr << warnings;
    write(input, source.bytes(), conversion.edits);

    const auto lines = static_cast<size_t>(std::ranges::count(source.bytes(), '\n'));
    const Statistics statistics{conversion.renames, lines, conversion.warnings.size()};
    if (!conversion.renames.empty() || !conversion.warnings.empty()) statisticsText += statistics.format(name);
    csv += statistics.formatCsv(name);
    total += statistics;
    if (sourceCount++ == 0) firstSource = input.path;
  }

  void write(const Input &input, const std::string &before, const std::vector<Edit> &edits) {
    const std::string after = applyEdits(before, 0, before.size(), edits);
    const bool needsName = options.destination == Destination::InPlace || options.destination == Destination::Folder;
    if (input.path == "-" && needsName) throw std::runtime_error("standard input has no name for -inplace or -o-dir");
    std::error_code absent;
    switch (options.destination) {
    case Destination::BesideInput:
      if (input.path != "-") return writeBeside(input.path.native() + ".hip", after, input);
      [[fallthrough]];
    case Destination::StandardOutput: std::cout << after; return;
    case Destination::Diff: std::cout << formatDiff(input.path, before, edits); return;
    case Destination::InPlace: return replaceInPlace(input.path, before, after, options.keepBackup);
    case Destination::Folder: return writeBeside(placeInFolder(input), after, input);
    case Destination::File:
      if (equivalent(input.path, options.output, absent))
        throw std::runtime_error("the output would overwrite the input " + input.path.native() + "; use -inplace");
      return writeFileAtomically(is_regular_file(options.output) ? canonical(options.output) : options.output, after);
    case Destination::Nowhere: return;
    }
  }

  fs::path placeInFolder(const Input &input) {
    const fs::path path = options.output / input.inOutputFolder;
    std::error_code absent;
    if (equivalent(input.path, path, absent) && !is_symlink(path))
      throw std::runtime_error("the output would overwrite the input " + input.path.native() + "; use -inplace");
    if (const auto [earlier, isNew] = written.emplace(path, input.path); !isNew)
      throw std::runtime_error(earlier->second.native() + " and " + input.path.native() + " would both become " +
                               path.native());
    create_directories(path.parent_path());
    return path;
  }

  static void writeBeside(const fs::path &path, const std::string &bytes, const Input &input) {
    if (const std::optional<fs::path> kept = writeKeepingOld(path, bytes, input.path))
      std::cerr << "hipify: note: the earlier " << path.native() << " is now " << kept->native() << '\n';
  }

  /// A copy that is already there may have been ported by hand, like a Makefile, so it stays.
  void copyFile(const Input &input) {
    if (options.destination != Destination::Folder) return;
    const fs::path path = placeInFolder(input);
    if (!exists(symlink_status(path))) copy(input.path, path, fs::copy_options::copy_symlinks);
  }

  const Options &options;
  OwnNames ownNames;
  std::map<fs::path, fs::path> written; ///< From outputs to their inputs.
  Statistics total;
  std::string statisticsText, csv;
  fs::path firstSource;
  size_t sourceCount = 0;
  bool succeeded = true;
};

bool run(bool asClang, const Words &arguments) {
  const Options options = Options::parse(asClang, arguments);
  bool succeeded = true;
  if (options.printHelp)
    std::cout << usage;
  else if (options.printVersion)
    std::cout << "HIP version " << hipVersion() << "\nHiptide version " << hiptideVersion() << '\n';
  else
    succeeded = Run(options).convertAll();
  if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
  return succeeded;
}

} // namespace
} // namespace hiptide::hipify

int main(int argc, char **argv) {
  try {
    return hiptide::hipify::run(std::string_view(argv[0]).ends_with("clang"), {argv + 1, argv + argc}) ? 0 : 1;
  } catch (const std::exception &error) {
    hiptide::hipify::printError(error);
    return 1;
  }
}
