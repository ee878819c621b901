#include "support/file_descriptor.hpp"

#include <cerrno>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace hiptide {

FileDescriptor::~FileDescriptor() {
  if (descriptor >= 0) close(descriptor);
}

std::string FileDescriptor::readAll(std::string_view name) const {
  // The size is only a hint: pipes and the files of /proc report 0.
  constexpr size_t spareBytes = 4096;
  struct stat status{};
  std::string bytes((fstat(descriptor, &status) == 0 ? status.st_size : 0) + spareBytes, '\0');
  size_t filled = 0;
  while (const ssize_t count = read(descriptor, bytes.data() + filled, bytes.size() - filled)) {
    if (count < 0 && errno != EINTR) throwSystemError("read", name);
    if (count > 0) filled += count;
    if (filled == bytes.size()) bytes.resize(2 * filled);
  }
  bytes.resize(filled);
  return bytes;
}

void FileDescriptor::writeAll(std::string_view bytes, std::string_view name) const {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) throwSystemError("write", name);
    if (count > 0) bytes.remove_prefix(count);
  }
}

void throwSystemError(std::string_view action, std::string_view name) {
  const int error = errno;
  throw std::system_error(error, std::generic_category(), "cannot " + std::string(action) + " " + std::string(name));
}

} // namespace hiptide
