#include "runtime/cpu/device_printf.hpp"

#include "runtime/core/arithmetic.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <optional>

namespace hiptide::cpu {
namespace {

constexpr size_t recordSlotBytes = 8;

/// Splits the format into conversions, and lets the C library format each one.
class Formatter {
public:
  Formatter(std::string_view format, std::span<const std::byte> arguments) : rest(format), arguments(arguments) {}

  PrintedText format() && {
    while (!rest.empty()) {
      text += take(rest.find('%'));
      const std::string_view before = rest;
      if (!rest.empty() && !convert()) text += before.substr(0, before.size() - rest.size());
    }
    return {std::move(text), recordBytes};
  }

private:
  std::string_view take(size_t count) {
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(taken.size());
    return taken;
  }
  std::string_view takeAll(std::string_view characters) { return take(rest.find_first_not_of(characters)); }
  bool skip(char character) { return rest.starts_with(character) && !take(1).empty(); }

  template <class T> std::optional<T> nextArgument() {
    offset = roundUp(offset, sizeof(T)) + sizeof(T);
    if (offset > arguments.size()) return std::nullopt;
    T value{};
    std::memcpy(static_cast<void *>(&value), &arguments[offset - sizeof(T)], sizeof(T));
    if constexpr (std::is_same_v<T, const char *>)
      recordBytes += roundUp(value != nullptr ? std::strlen(value) + 1 : 1, recordSlotBytes);
    else
      recordBytes += recordSlotBytes;
    return value;
  }

  /// A width or a precision: digits, or `*` for the next argument.
  std::string takeNumber() {
    return skip('*') ? std::to_string(nextArgument<int>().value_or(0)) : std::string(takeAll("0123456789"));
  }

  template <class T> bool append(const std::string &conversion) {
    std::optional<T> value = nextArgument<T>();
    // AMD prints nothing for a null string.
    if constexpr (std::is_same_v<T, const char *>)
      if (value == nullptr) value = "";
    const int length = value ? std::snprintf(nullptr, 0, conversion.c_str(), *value) : -1;
    if (length < 0) return false;
    const size_t start = text.size();
    text.resize(start + length);
    std::snprintf(&text[start], length + size_t{1}, conversion.c_str(), *value);
    return true;
  }

  bool convert() {
    std::string conversion(take(1));
    conversion += takeAll("-+ #0'");
    conversion += takeNumber();
    if (skip('.'))
      if (const std::string precision = takeNumber(); !precision.starts_with('-')) conversion += '.' + precision;
    const std::string_view size = takeAll("hljztL");
    if (rest.empty()) return false;
    const char kind = take(1).front();
    const auto isOneOf = [kind](std::string_view kinds) { return kinds.find(kind) != std::string_view::npos; };

    if (isOneOf("diouxXbB")) {
      if (size.empty() || size == "h" || size == "hh") return append<int>(conversion + std::string(size) + kind);
      return append<long long>(conversion + "ll" + kind);
    }
    // A device's long double is a double.
    if (isOneOf("fFeEgGaA")) return append<double>(conversion + kind);
    if (kind == 's') return append<const char *>(conversion + kind);
    if (kind == 'p') return append<const void *>(conversion + kind);
    if (kind == 'c') return append<int>(conversion + kind);
    if (kind == 'n') return nextArgument<void *>().has_value();
    if (kind == '%') text += '%';
    return kind == '%';
  }

  std::string_view rest;
  std::span<const std::byte> arguments;
  size_t offset = 0;
  size_t recordBytes = sizeof(uint32_t) + recordSlotBytes; ///< A control word, and a hash of the format.
  std::string text;
};

} // namespace

PrintedText formatDevicePrintf(std::string_view format, std::span<const std::byte> arguments) {
  return Formatter(format, arguments).format();
}

} // namespace hiptide::cpu
