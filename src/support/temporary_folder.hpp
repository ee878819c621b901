#pragma once

#include <filesystem>
#include <string_view>
#include <sys/types.h>

namespace hiptide {

/// A new folder that only this user can enter, under `TMPDIR` or else /tmp. It goes away with all that it holds.
class TemporaryFolder {
public:
  /// Throws `std::system_error`.
  explicit TemporaryFolder(std::string_view prefix = "hiptide");
  /// Under `parent` instead.
  TemporaryFolder(std::string_view prefix, const std::filesystem::path &parent);
  TemporaryFolder(const TemporaryFolder &) = delete;
  TemporaryFolder &operator=(const TemporaryFolder &) = delete;
  ~TemporaryFolder();

  /// Absolute.
  [[nodiscard]] const std::filesystem::path &path() const { return folder; }

private:
  bool create(std::string_view prefix, const std::filesystem::path &parent);

  std::filesystem::path folder;
  pid_t owner; ///< A forked child that exits must not remove its parent's folder.
};

} // namespace hiptide
