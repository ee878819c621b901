// What hipify prints about a conversion, other than its warnings.
#pragma once

#include "tools/hipify/conversion.hpp"

namespace hiptide::hipify {

/// A unified diff for `patch -p0`. Empty if there is no edit.
std::string formatDiff(const std::string &path, std::string_view bytes, std::span<const Edit> edits);

struct Statistics {
  RenameCounts renames;
  size_t lines = 0;
  size_t warnings = 0;

  Statistics &operator+=(const Statistics &other);
  /// In the layout of AMD's hipify-perl, which scripts read.
  [[nodiscard]] std::string format(const std::string &path) const;
  /// One row for each name, under `csvHeading`.
  [[nodiscard]] std::string formatCsv(const std::string &path) const;

  static constexpr std::string_view csvHeading = "file,cuda,hip,count\n";
};

} // namespace hiptide::hipify
