#include "tools/hiptide/suppressions.hpp"

#include "support/files.hpp"

#include <algorithm>
#include <fnmatch.h>
#include <sstream>

namespace hiptide {
namespace {

/// All that a pattern may name of a finding.
std::vector<std::string> namesOf(const findings::Finding &finding) {
  std::vector<std::string> names{finding.memory.name};
  for (const findings::Place &place : finding.places) {
    const std::string bare = place.kernel.substr(0, place.kernel.find_first_of("<("));
    names.insert(names.end(), {place.kernel, bare.substr(bare.find_last_of(" :") + 1)});
    // The path, and each of its ends that starts after a slash.
    for (size_t start = 0; start < place.file.size();
         start = std::min(place.file.find('/', start), place.file.size()) + 1)
      names.insert(names.end(),
                   {place.file.substr(start), place.file.substr(start) + ':' + std::to_string(place.line)});
  }
  return names;
}

} // namespace

void Suppressions::read(const std::string &path) {
  std::istringstream text(readFile(path));
  size_t number = 0;
  for (std::string line; std::getline(text, line);) {
    ++number;
    line.erase(std::min(line.find(" #"), line.size()));
    line.erase(line.find_last_not_of(" \t\r") + 1);
    std::istringstream words(line);
    Rule rule;
    if (!(words >> rule.kind) || rule.kind.starts_with('#')) continue;
    std::getline(words >> std::ws, rule.pattern);
    const std::string where = path + ':' + std::to_string(number) + ": ";
    if (rule.kind != "*" && std::ranges::count(findings::faultNames, rule.kind) == 0)
      throw std::runtime_error(where + "'" + rule.kind + "' is no kind of finding");
    if (rule.pattern.empty()) throw std::runtime_error(where + "a kernel, a file or FILE:LINE must follow the kind");
    rules.push_back(std::move(rule));
  }
}

bool Suppressions::matches(const findings::Finding &finding) const {
  const std::vector<std::string> names = namesOf(finding);
  return std::ranges::any_of(rules, [&](const Rule &rule) {
    return (rule.kind == "*" || rule.kind == findings::faultNames[static_cast<size_t>(finding.kind)]) &&
           std::ranges::any_of(names, [&](const std::string &name) {
             return name == rule.pattern || fnmatch(rule.pattern.c_str(), name.c_str(), 0) == 0;
           });
  });
}

} // namespace hiptide
