#pragma once

#include "tools/common/text.hpp"

#include <stdexcept>

namespace hiptide {

/// The option at `word`, as `--name`, `--name=VALUE` or `--name VALUE`.
class Option {
public:
  Option(Words::const_iterator &word, const Words &all)
      : name(word->substr(0, word->find('='))), word(word), all(all) {}

  /// Call once. It moves `word` on if the value is the next word.
  [[nodiscard]] std::string value() const {
    if (name != *word) return word->substr(name.size() + 1);
    if (++word == all.end()) throw std::runtime_error(name + " needs a value");
    return *word;
  }

  const std::string name;

private:
  Words::const_iterator &word;
  const Words &all;
};

} // namespace hiptide
