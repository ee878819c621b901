// Finding, reading and replacing the user's files. Failures throw, with the path in the message.
#pragma once

#include "tools/hipify/options.hpp"

#include <sys/types.h>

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

/// Writes an output, with the mode of `modeFrom` if that is given. If a file with other text is there, which may have
/// been edited, it moves to a new name, which is returned.
std::optional<std::filesystem::path> writeKeepingOld(const std::filesystem::path &path, const std::string &bytes,
                                                     const std::optional<std::filesystem::path> &modeFrom);

/// Keeps each output of a run off the run's sources and off its other outputs.
class OutputGuard {
public:
  explicit OutputGuard(const std::vector<Input> &inputs);

  /// Throws unless `path` is free to take `content`, which names it in the message. Links are not followed.
  void claim(const std::filesystem::path &path, const std::string &content);

private:
  std::map<std::pair<dev_t, ino_t>, std::filesystem::path> sources;
  std::map<std::filesystem::path, std::string> claimed;
};

} // namespace hiptide::hipify
