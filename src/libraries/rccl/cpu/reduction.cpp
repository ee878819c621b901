#include "libraries/rccl/cpu/reduction.hpp"

#include <hip/detail/fp8_format.h>
#include <hip/hip_bfloat16.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace hiptide::rccl {
namespace {

template <__hip_fp8_interpretation_t kind> struct Float8 {
  Float8() = default;
  explicit Float8(float value) : code(hiptide_detail::Fp8Format(kind).encode(value, __HIP_SATFINITE)) {}
  explicit operator float() const { return hiptide_detail::Fp8Format(kind).decode(code); }
  uint8_t code;
};

/// Integers wrap round.
template <class Value>
using Wrapping =
    std::conditional_t<std::is_integral_v<Value>, std::make_unsigned<Value>, std::type_identity<Value>>::type;

template <class Value> Value sum(Value left, Value right) {
  return Value(Wrapping<Value>(left) + Wrapping<Value>(right));
}
template <class Value> Value product(Value left, Value right) {
  return Value(Wrapping<Value>(left) * Wrapping<Value>(right));
}
/// As on a GPU, a number wins over NaN.
template <class Value> Value larger(Value left, Value right) { return left < right || left != left ? right : left; }
template <class Value> Value smaller(Value left, Value right) { return right < left || left != left ? right : left; }

/// Programs may pass buffers at any address.
template <class Stored, class Value> Value load(const std::byte *values, size_t index) {
  Stored stored;
  std::memcpy(&stored, values + index * sizeof stored, sizeof stored);
  return Value(stored);
}

/// Works on strips, whose totals stay in the nearest cache.
template <class Stored, class Value> [[gnu::always_inline]] inline void reduceAs(const Reduction &reduction) {
  const auto [type, op, inputs, factors, output, count] = reduction;
  // As in RCCL, floats are divided before they are summed, and integers after.
  const bool dividesFirst = op == ncclAvg && !std::is_integral_v<Value>;
  std::array<Value, 1024> totals;
  for (size_t start = 0; start < count; start += totals.size()) {
    const size_t length = std::min(totals.size(), count - start);
    for (size_t rank = 0; rank < inputs.size(); ++rank) {
      const std::byte *strip = inputs[rank] + start * sizeof(Stored);
      Value factor = dividesFirst ? Value(1.0 / double(inputs.size())) : 1;
      if (factors != nullptr) factor = load<Stored, Value>(factors, rank);
      const auto addIn = [&](auto combine) __attribute__((always_inline)) {
        for (size_t index = 0; index < length; ++index)
          totals[index] = combine(index, load<Stored, Value>(strip, index));
      };
      if (rank == 0)
        addIn([&](size_t, Value next) { return product(next, factor); });
      else if (op == ncclProd)
        addIn([&](size_t index, Value next) { return product(totals[index], next); });
      else if (op == ncclMax)
        addIn([&](size_t index, Value next) { return larger(totals[index], next); });
      else if (op == ncclMin)
        addIn([&](size_t index, Value next) { return smaller(totals[index], next); });
      else
        addIn([&](size_t index, Value next) { return sum(totals[index], product(next, factor)); });
    }
    if constexpr (std::is_integral_v<Value>) {
      using Divisor = std::common_type_t<Value, int>;
      if (op == ncclAvg)
        for (size_t index = 0; index < length; ++index) totals[index] = Value(totals[index] / Divisor(inputs.size()));
    }
    for (size_t index = 0; index < length; ++index) {
      const Stored result(totals[index]);
      std::memcpy(output + (start + index) * sizeof result, &result, sizeof result);
    }
  }
}

#ifdef __x86_64__
template <class Stored, class Value> [[gnu::target("avx2,f16c")]] void reduceWithAvx2(const Reduction &reduction) {
  reduceAs<Stored, Value>(reduction);
}
#endif

template <class Stored, class Value = Stored> void reduceQuickly(const Reduction &reduction) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return reduceWithAvx2<Stored, Value>(reduction);
#endif
  reduceAs<Stored, Value>(reduction);
}

} // namespace

void reduce(const Reduction &reduction) {
  switch (static_cast<int>(reduction.type)) {
  case ncclInt8: return reduceAs<int8_t, int8_t>(reduction);
  case ncclUint8: return reduceAs<uint8_t, uint8_t>(reduction);
  case ncclInt32: return reduceAs<int32_t, int32_t>(reduction);
  case ncclUint32: return reduceAs<uint32_t, uint32_t>(reduction);
  case ncclInt64: return reduceAs<int64_t, int64_t>(reduction);
  case ncclUint64: return reduceAs<uint64_t, uint64_t>(reduction);
  case ncclFloat16: return reduceQuickly<_Float16, float>(reduction);
  case ncclBfloat16: return reduceQuickly<hip_bfloat16, float>(reduction);
  case ncclFloat32: return reduceQuickly<float>(reduction);
  case ncclFloat64: return reduceQuickly<double>(reduction);
  case ncclFloat8e4m3: return reduceAs<Float8<__HIP_E4M3_FNUZ>, float>(reduction);
  case ncclFloat8e5m2: return reduceAs<Float8<__HIP_E5M2_FNUZ>, float>(reduction);
  case hiptideFloat8e4m3Ocp: return reduceAs<Float8<__HIP_E4M3>, float>(reduction);
  case hiptideFloat8e5m2Ocp: return reduceAs<Float8<__HIP_E5M2>, float>(reduction);
  default: return;
  }
}

} // namespace hiptide::rccl
