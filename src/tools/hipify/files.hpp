// Finding, reading and replacing the user's files. Failures throw, with the path in the message.
#pragma once

#include "tools/hipify/options.hpp"

namespace hiptide::hipify {

struct Input {
  std::filesystem::path path;
  std::filesystem::path inOutputFolder; ///< Where -o-dir puts it.
  bool isSource;                        ///< Otherwise it is only there to be copied.
};

/// The file that `argument` names, or the files of that tree in order, without the excluded ones.
std::vector<Input> listInputs(const std::string &argument, const Options &options);

/// Refuses what is not text in an encoding that extends ASCII.
std::string readSource(const std::filesystem::path &path);

/// Replaces the text `before` by `after` in one step. The mode and symbolic links stay. The first backup is never
/// overwritten, and never read.
void replaceInPlace(const std::filesystem::path &path, const std::string &before, const std::string &after,
                    bool keepBackup);

/// Writes a file whose name the user did not give. If one with other text is there, which may have been edited, it
/// moves to a new name, which is returned.
std::optional<std::filesystem::path> writeKeepingOld(const std::filesystem::path &path, const std::string &bytes,
                                                     const std::filesystem::path &modeFrom);

} // namespace hiptide::hipify
