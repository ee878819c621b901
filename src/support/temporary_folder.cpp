#include "support/temporary_folder.hpp"

#include "support/file_descriptor.hpp"

#include <cstdlib>
#include <unistd.h>

namespace hiptide {

TemporaryFolder::TemporaryFolder(std::string_view prefix) : owner(getpid()) {
  const char *const chosen = secure_getenv("TMPDIR");
  for (const char *parent : {chosen, "/tmp"})
    if (parent && *parent && create(prefix, parent)) return;
  throwSystemError("create a folder in", "TMPDIR or /tmp");
}

TemporaryFolder::TemporaryFolder(std::string_view prefix, const std::filesystem::path &parent) : owner(getpid()) {
  if (!create(prefix, parent)) throwSystemError("create a folder in", parent.string());
}

bool TemporaryFolder::create(std::string_view prefix, const std::filesystem::path &parent) {
  std::string name = std::filesystem::absolute(parent) / (std::string(prefix) + "-XXXXXX");
  if (!mkdtemp(name.data())) return false;
  folder = name;
  return true;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  if (getpid() == owner) std::filesystem::remove_all(folder, ignored);
}

} // namespace hiptide
