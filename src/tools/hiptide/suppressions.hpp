#pragma once

#include "findings/finding.hpp"

namespace hiptide {

/// Lines of the form `KIND PATTERN`; docs/checking.md describes them.
class Suppressions {
public:
  /// Adds those of a file. Throws `std::runtime_error`, which names the line at fault.
  void read(const std::string &path);
  [[nodiscard]] bool matches(const findings::Finding &finding) const;

private:
  struct Rule {
    std::string kind;
    std::string pattern;
  };
  std::vector<Rule> rules;
};

} // namespace hiptide
