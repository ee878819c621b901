// What a plan computes, in terms that serve both APIs and both native libraries.
#pragma once

#include "libraries/fft/array.hpp"

#include <cstdint>

namespace hiptide::fft {

inline constexpr size_t maxElements = size_t{1} << 44;

enum class Kind : uint8_t { Forward, Inverse, RealForward, RealInverse };

struct Transform {
  /// Dense arrays. The rows of a real one that is in place are padded to the length of the complex rows.
  static Transform dense(Kind kind, bool isDouble, unsigned rank, const Axes &lengths, bool isInPlace);

  bool operator==(const Transform &) const = default;

  [[nodiscard]] bool isDouble() const { return input.partBytes == sizeof(double); }
  [[nodiscard]] bool isReal() const { return kind == Kind::RealForward || kind == Kind::RealInverse; }
  /// A real transform has `lengths[0] / 2 + 1` complex numbers in a row.
  [[nodiscard]] const Axes &lengths() const { return kind == Kind::RealInverse ? output.extents : input.extents; }
  [[nodiscard]] Transform densified(bool inPlace) const { return dense(kind, isDouble(), rank, lengths(), inPlace); }

  Kind kind = Kind::Forward;
  unsigned rank = 1;
  Layout input;
  Layout output;
  bool isInPlace = false;
};

/// `count * size`, which throws past `maxElements`.
size_t limitedProduct(size_t count, size_t size);

/// Throws if an array is too large, or if results would overwrite each other.
void validate(const Transform &transform);

/// Whether FFTW and cuFFT take arrays of this kind: interleaved, and, in place, with each row in the same spot before
/// and after.
bool suitsNativeLibraries(const Transform &transform);

} // namespace hiptide::fft
