// The kernel cache on disk, shared by any number of threads and processes.
//
// An entry is the compiler's output and a last line that holds a digest of it and its name. It appears by a rename, so
// a kill leaves no half of one, and any other damage fails the digest. Entries are loaded as code, so a folder that
// someone else could write to is not used at all.
#pragma once

#include "code_object/digest.hpp"
#include "support/file_descriptor.hpp"

#include <filesystem>
#include <optional>

namespace hiptide {

class CacheFolder {
public:
  /// While it lives, others who want to make the same entry wait. It dies with its process.
  class EntryLock {
  public:
    EntryLock(const std::filesystem::path &lockFile, const Digest &key);
    EntryLock(const EntryLock &) = delete;
    EntryLock &operator=(const EntryLock &) = delete;
    ~EntryLock();

  private:
    FileDescriptor file;
    off_t position;
  };

  /// Opens `HIPTIDE_CACHE_DIR`, or else the user's cache folder. Says so if it cannot be used.
  CacheFolder();

  /// The entry's file, if it is there and whole.
  [[nodiscard]] std::optional<std::filesystem::path> find(const std::string &name) const;
  [[nodiscard]] EntryLock lock(const Digest &key) const;
  /// Gives nothing if the entry cannot be written.
  [[nodiscard]] std::optional<std::filesystem::path> store(const std::string &name, const std::string &content) const;

private:
  void trim(const std::filesystem::path &keep) const;

  std::filesystem::path folder; ///< Empty if there is none to use.
  uint64_t sizeLimit;
};

} // namespace hiptide
