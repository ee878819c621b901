// Who made an access, and when, in one integer. From the highest bits down:
//
//   serial 32     the block. Every block of every launch, and every copy, gets the next number when it is queued
//   phase 16      grows at each barrier of the block, and each time that the wave lets others see its accesses
//   work-item 10
//   use 2
//   bytes 4       of the word
//
// So "in an earlier launch" and "before this block's last barrier" are ranges of stamps. Zero stands for no access.
#pragma once

#include <cstdint>

namespace hiptide::check {

using Stamp = uint64_t;

enum class Use : uint8_t { Read, AtomicRead, AtomicWrite, Write };

inline constexpr unsigned useShift = 4;
inline constexpr unsigned itemShift = 6;
inline constexpr unsigned phaseShift = 16;
inline constexpr unsigned serialShift = 32;
inline constexpr Stamp allBytes = 0xf;
inline constexpr Stamp useBits = 3 << useShift;
inline constexpr Stamp serialBits = ~Stamp{0} << serialShift;
inline constexpr uint64_t maxSerial = UINT32_MAX;
/// A wave that gets here stays here, and its accesses then race with nothing in their launch.
inline constexpr uint16_t lastPhase = UINT16_MAX;

constexpr Stamp stampOf(uint64_t serial, uint64_t phase = 0, uint64_t item = 0, Use use = Use::Read) {
  return serial << serialShift | phase << phaseShift | item << itemShift | static_cast<uint64_t>(use) << useShift;
}
constexpr uint64_t serialOf(Stamp stamp) { return stamp >> serialShift; }
constexpr uint16_t phaseOf(Stamp stamp) { return stamp >> phaseShift; }
constexpr unsigned itemOf(Stamp stamp) { return static_cast<uint16_t>(stamp) >> itemShift; }
constexpr Use useOf(Stamp stamp) { return static_cast<Use>((stamp & useBits) >> useShift); }
constexpr bool isAtomic(Use use) { return use == Use::AtomicRead || use == Use::AtomicWrite; }
constexpr bool writes(Use use) { return use >= Use::AtomicWrite; }

struct StampRange {
  Stamp first = 0;
  uint64_t count = 0;
  [[nodiscard]] constexpr bool holds(Stamp stamp) const { return stamp - first < count; }
};

/// What a wave can tell about a stamp with no look-up.
struct Viewpoint {
  Stamp horizon = 0;    ///< All below it are ordered before the wave,
  StampRange ordered{}; ///< as are these,
  Stamp own = 0;        ///< and those that agree with this
  Stamp waveBits = 0;   ///< in these bits.
  StampRange current{}; ///< The launch; for LDS, the block since its last barrier.
  Stamp groupBits = 0;  ///< Two reads of `current` that differ here cannot both come before a third party's write.

  [[nodiscard]] constexpr bool isPlainlyOrdered(Stamp stamp) const {
    return (stamp < horizon) | static_cast<int>(ordered.holds(stamp)) | (((stamp ^ own) & waveBits) == 0);
  }
};

} // namespace hiptide::check
