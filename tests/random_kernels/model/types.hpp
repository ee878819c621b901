// The types of random kernels, and how the reference holds their values.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace hiptide::random_kernels {

/// An integer extended to 64 bits as its type says, the bits of a double (for floats too), or a reference pointer.
using Value = uint64_t;

/// Each unsigned type follows its signed one.
enum class Scalar : uint8_t { I8, U8, I16, U16, I32, U32, I64, U64, F32, F64, Bool, Pointer };

constexpr bool isInteger(Scalar type) { return type <= Scalar::U64; }
constexpr bool isFloat(Scalar type) { return type == Scalar::F32 || type == Scalar::F64; }
constexpr bool isSigned(Scalar type) { return isInteger(type) && static_cast<unsigned>(type) % 2 == 0; }
constexpr Scalar unsignedOf(Scalar type) { return static_cast<Scalar>(static_cast<unsigned>(type) | 1U); }
constexpr unsigned bytesOf(Scalar type) {
  return std::array{1U, 1U, 2U, 2U, 4U, 4U, 8U, 8U, 4U, 8U, 1U, 8U}[static_cast<unsigned>(type)];
}
constexpr unsigned bitsOf(Scalar type) { return 8 * bytesOf(type); }
constexpr const char *nameOf(Scalar type) {
  return std::array{
      "i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "f32", "f64", "bool", "void *"}[static_cast<unsigned>(
      type)];
}

constexpr int64_t asSigned(Value value) { return static_cast<int64_t>(value); }
constexpr double asDouble(Value value) { return std::bit_cast<double>(value); }
constexpr Value fromDouble(double value) { return std::bit_cast<Value>(value); }

/// The element type of an array. It has no padding, so its fields lie one after another. prelude.hip declares it.
struct Record {
  std::string_view name;
  unsigned fieldCount;
  std::array<Scalar, 4> fields;
  bool isClangVector = false; ///< An access to one field reads, and a store writes, them all.

  [[nodiscard]] constexpr unsigned offsetOf(unsigned field) const {
    unsigned offset = 0;
    for (unsigned before = 0; before < field; ++before) offset += bytesOf(fields[before]);
    return offset;
  }
  [[nodiscard]] constexpr unsigned bytes() const { return offsetOf(fieldCount); }
  [[nodiscard]] constexpr bool holdsFloats() const { return isFloat(fields[0]) || isFloat(fields[fieldCount - 1]); }
};

/// In the order of `Scalar`.
inline constexpr auto scalarRecords = std::to_array<Record>({
    {"i8", 1, {Scalar::I8}},
    {"u8", 1, {Scalar::U8}},
    {"i16", 1, {Scalar::I16}},
    {"u16", 1, {Scalar::U16}},
    {"i32", 1, {Scalar::I32}},
    {"u32", 1, {Scalar::U32}},
    {"i64", 1, {Scalar::I64}},
    {"u64", 1, {Scalar::U64}},
    {"f32", 1, {Scalar::F32}},
    {"f64", 1, {Scalar::F64}},
});

inline constexpr auto compoundRecords = std::to_array<Record>({
    {"float4", 4, {Scalar::F32, Scalar::F32, Scalar::F32, Scalar::F32}},
    {"float3", 3, {Scalar::F32, Scalar::F32, Scalar::F32}},
    {"double2", 2, {Scalar::F64, Scalar::F64}},
    {"int2", 2, {Scalar::I32, Scalar::I32}},
    {"uint4", 4, {Scalar::U32, Scalar::U32, Scalar::U32, Scalar::U32}},
    {"uchar4", 4, {Scalar::U8, Scalar::U8, Scalar::U8, Scalar::U8}},
    {"Shorts", 3, {Scalar::I16, Scalar::I16, Scalar::I16}},
    {"Small", 4, {Scalar::U8, Scalar::I8, Scalar::U16, Scalar::F32}},
    {"Large", 3, {Scalar::U64, Scalar::I32, Scalar::U32}},
    {"u32x4", 4, {Scalar::U32, Scalar::U32, Scalar::U32, Scalar::U32}, true},
    {"i16x2", 2, {Scalar::I16, Scalar::I16}, true},
});

/// These may alias an array of any type.
inline constexpr auto aliasRecords = std::to_array<Record>({
    {"any8", 1, {Scalar::U8}},
    {"any16", 1, {Scalar::U16}},
    {"any32", 1, {Scalar::U32}},
    {"any64", 1, {Scalar::U64}},
});

constexpr const Record *recordOf(Scalar type) { return &scalarRecords[static_cast<unsigned>(type)]; }

struct Type {
  Scalar scalar = Scalar::U32;
  const Record *pointee = nullptr;

  Type() = default;
  Type(Scalar scalar) : scalar(scalar) {}
  Type(const Record *pointee) : scalar(Scalar::Pointer), pointee(pointee) {}
  bool operator==(const Type &) const = default;
};

} // namespace hiptide::random_kernels
