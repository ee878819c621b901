#include "tools/hipcc/relocatable.hpp"

#include "code_object/digest.hpp"
#include "support/files.hpp"
#include "tools/hipcc/late_embedding.hpp"
#include "tools/hipcc/linker_files.hpp"

#include <set>
#include <sstream>

namespace hiptide::hipcc {
namespace {

namespace fs = std::filesystem;

/// A record is this marker, the line "TARGET OPTIMIZATION DEBUG SIZE DIGEST", and the bitcode.
constexpr std::string_view recordMarker = "\x7fHiptide relocatable device code 1\n";

class Collector {
public:
  explicit Collector(Runner &runner) : runner(runner) {}

  void addFile(const fs::path &path) {
    const BinaryFile file(path);
    for (const ElfFile &elf : file.elfFiles()) {
      if (!elf.isRelocatable) continue;
      linkedUnits.merge(findUnitSuffixes(elf.definedSymbols));
      for (const ElfFile::Section &section : elf.sections) {
        if (section.name != offloadingSection || !section.bytes.starts_with(recordMarker)) continue;
        units.merge(findUnitSuffixes(elf.symbols));
        addRecords(section.bytes, path);
      }
    }
  }

  std::optional<LoweringOptions> options;
  Words bitcodeFiles;
  UnitSuffixes units;
  UnitSuffixes linkedUnits; ///< An earlier link of device code has embedded theirs.

private:
  /// A partial link (-r) joins the sections of several objects, with zeros between them.
  void addRecords(std::string_view bytes, const std::string &path) {
    while (bytes.starts_with(recordMarker)) {
      bytes.remove_prefix(recordMarker.size());
      const std::string header(bytes.substr(0, bytes.find('\n')));
      LoweringOptions own;
      size_t size = 0;
      std::string digest;
      std::istringstream(header) >> own.targetId >> own.optimization >> own.debugInfo >> size >> digest;
      const std::string_view bitcode = bytes.substr(std::min(bytes.size(), header.size() + 1), size);
      if (Digest::of(bitcode).hex() != digest) throw std::runtime_error("the device code in " + path + " is damaged");
      const size_t next = bytes.find_first_not_of('\0', header.size() + 1 + size);
      bytes.remove_prefix(std::min(next, bytes.size()));
      if (!digests.insert(digest).second) continue;
      combineOptions(own, path);
      bitcodeFiles.push_back(runner.temporaryFile(fs::path(path).filename().native() + ".bc"));
      writeFileAtomically(bitcodeFiles.back(), bitcode);
    }
  }

  void combineOptions(const LoweringOptions &own, const std::string &path) {
    if (!options) options = own;
    if (options->targetId != own.targetId)
      throw std::runtime_error(path + " holds device code for " + own.targetId + ", but earlier inputs are for " +
                               options->targetId);
    options->optimization = std::max(options->optimization, own.optimization);
    options->debugInfo |= own.debugInfo;
  }

  Runner &runner;
  std::set<std::string> digests;
};

} // namespace

std::string makeRelocatableRecord(const LoweringOptions &options, std::string_view bitcode) {
  std::ostringstream record;
  record << recordMarker << options.targetId << ' ' << options.optimization << ' ' << options.debugInfo << ' '
         << bitcode.size() << ' ' << Digest::of(bitcode).hex() << '\n'
         << bitcode;
  return record.str();
}

std::optional<std::string> linkDeviceCode(const CommandLine &line, const Toolchain &toolchain, Runner &runner) {
  Collector collector(runner);
  for (const fs::path &file : linkerFiles(line)) collector.addFile(file);
  if (!collector.options) return std::nullopt;
  if (!line.relocatable && std::ranges::includes(collector.linkedUnits, collector.units)) return std::nullopt;

  const std::string codeObject = runner.temporaryFile("linked.hipfb");
  runner.run(toolchain.lower(*collector.options, collector.bitcodeFiles, codeObject));
  return embedAtLink(codeObject, collector.units, runner);
}

} // namespace hiptide::hipcc
