#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace hiptide {

/// Owns an open file descriptor, or none if it is negative.
class FileDescriptor {
public:
  FileDescriptor() = default;
  explicit FileDescriptor(int descriptor) : descriptor(descriptor) {}
  FileDescriptor(FileDescriptor &&other) noexcept : descriptor(std::exchange(other.descriptor, -1)) {}
  FileDescriptor &operator=(FileDescriptor &&other) noexcept {
    std::swap(descriptor, other.descriptor);
    return *this;
  }
  ~FileDescriptor();

  [[nodiscard]] int get() const { return descriptor; }
  explicit operator bool() const { return descriptor >= 0; }

  /// Reads from the current position to the end. `name` is for the message of the `std::system_error`.
  [[nodiscard]] std::string readAll(std::string_view name) const;
  void writeAll(std::string_view bytes, std::string_view name) const;

private:
  int descriptor = -1;
};

/// Throws `std::system_error` for `errno`, with a message such as "cannot read a.txt: Permission denied".
[[noreturn]] void throwSystemError(std::string_view action, std::string_view name);

} // namespace hiptide
