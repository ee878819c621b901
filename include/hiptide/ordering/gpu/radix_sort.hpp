// A stable radix sort for long rows, with three launches for each byte of a key, from the lowest up.
//
// 1. Each block counts the digits of its tile.
// 2. The counts of a row, digit after digit and tile after tile, become running sums.
// 3. Each block sorts its tile by the digit in LDS, and writes each digit's entries where the sums say.
#pragma once

#include <hiptide/ordering/gpu/grid_select.hpp>
#include <hiptide/ordering/gpu/tiles.hpp>

namespace hiptide::HIPTIDE_ORDERING {

inline constexpr unsigned radixBits = 8, radixBins = 1U << radixBits;
/// In a block of 16 waves with barriers, each wave gets one of NVIDIA's warps, and so a ballot needs no meeting of two.
inline constexpr unsigned radixBlock = 16 * waveSize;
inline constexpr unsigned radixTileSize = 4096, radixItems = radixTileSize / radixBlock;
inline constexpr unsigned countsPerWorkItem = 8, countsPerRound = radixBins * countsPerWorkItem;

struct DigitCounts {
  unsigned *ofTiles; ///< `[row][digit][tile]`. Each sum starts afresh after `digitsPerSum` digits.
  unsigned *totals;  ///< `[row][digit]`. The last digit of each sum has its total, and the others have 0.
  unsigned tiles;
  unsigned digitsPerSum; ///< A power of two.

  [[nodiscard]] HIPTIDE_DEVICE unsigned *of(size_t row, unsigned digit) const {
    return ofTiles + (row * radixBins + digit) * tiles;
  }
};

/// A wave's entries of a tile, line after line.
template <class T> struct RadixLines {
  HIPTIDE_DEVICE RadixLines(const Source<T, Items> &source, unsigned tile)
      : count(lesser(radixTileSize, source.entries.length - tile * radixTileSize)) {
#pragma unroll
    for (unsigned line = 0; line < radixItems; ++line)
      tags[line] = tile * radixTileSize + lesser(placeOf(line), count - 1);
    source.read(tags, bits);
  }

  static HIPTIDE_DEVICE unsigned placeOf(unsigned line) {
    return (threadIdx.x / waveSize * radixItems + line) * waveSize + laneIndex();
  }

  unsigned count;
  unsigned tags[radixItems];
  typename Format<T>::Bits bits[radixItems] = {};
};

template <class T>
__global__ void countTileDigits(Share share, Array<T, Items> input, Entries<T> entries, Digit digit,
                                DigitCounts counts) {
  __shared__ unsigned histogram[radixBins];
  if (entries.values != nullptr) entries.positions = nullptr;
  const RadixLines<T> lines({input.from(share.row()), entries.from(share.row())}, share.part());
  if (threadIdx.x < radixBins) histogram[threadIdx.x] = 0;
  __syncthreads();
#pragma unroll
  for (unsigned line = 0; line < radixItems; ++line)
    if (lines.placeOf(line) < lines.count) atomicAdd(&histogram[digit.of(input.scoreOf(lines.bits[line], 0))], 1);
  __syncthreads();
  if (threadIdx.x < radixBins) counts.of(share.row(), threadIdx.x)[share.part()] = histogram[threadIdx.x];
}

/// Has a work-item for each digit.
template <class Counts> __global__ void sumDigitCounts(Share share, Counts counts) {
  __shared__ BlockSum sum;
  const unsigned firstDigit = share.part() * counts.digitsPerSum, count = counts.digitsPerSum * counts.tiles;
  unsigned *all = counts.of(share.row(), firstDigit);
  unsigned total = 0;
#pragma nounroll
  for (unsigned start = 0; start < count; start += countsPerRound) {
    const unsigned first = start + threadIdx.x * countsPerWorkItem;
    unsigned before[countsPerWorkItem], own = 0;
#pragma unroll
    for (unsigned each = 0; each < countsPerWorkItem; ++each) {
      before[each] = own;
      own += first + each < count ? all[first + each] : 0;
    }
    const BlockSum::Sums sums = sum.of(own);
#pragma unroll
    for (unsigned each = 0; each < countsPerWorkItem; ++each)
      if (first + each < count) all[first + each] = total + sums.before + before[each];
    total += sums.total;
    __syncthreads();
  }
  if (threadIdx.x < counts.digitsPerSum)
    counts.totals[share.row() * radixBins + firstDigit + threadIdx.x] =
        threadIdx.x + 1 == counts.digitsPerSum ? total : 0;
}

HIPTIDE_DEVICE uint64_t lanesWithSameDigit(unsigned digit) {
  uint64_t lanes = ~uint64_t{0} >> (64 - waveSize);
#pragma unroll
  for (unsigned bit = 0; bit < radixBits; ++bit) {
    const bool isSet = (digit >> bit & 1) != 0;
    lanes &= __ballot(isSet) ^ (isSet ? 0 : ~uint64_t{0});
  }
  return lanes;
}

template <class T>
__global__ void placeByDigit(Share share, Array<T, Items> input, Entries<T> entries, Digit digit, DigitCounts counts,
                             Results<T> results) {
  constexpr unsigned waves = radixBlock / waveSize;
  __shared__ uint16_t seen[waves][radixBins];
  __shared__ unsigned shifts[radixBins]; // From a place in the sorted tile to one in the row.
  __shared__ typename Format<T>::Wide values[radixTileSize];
  __shared__ unsigned tags[radixTileSize];
  __shared__ BlockSum tileSum, rowSum;
  const size_t row = share.row();
  const RadixLines<T> lines({input.from(row), entries.from(row)}, share.part());
  const bool ownsDigit = threadIdx.x < radixBins;
  const unsigned inEarlierTiles = counts.of(row, threadIdx.x % radixBins)[share.part()];
  const unsigned total = counts.totals[row * radixBins + threadIdx.x % radixBins];

  uint16_t *seenByWave = seen[threadIdx.x / waveSize];
#pragma unroll
  for (unsigned bin = 0; bin < radixBins; bin += waveSize) seenByWave[bin + laneIndex()] = 0;
  // What lies past the row's end goes last.
  const auto digitOf = [&](unsigned line) {
    return lines.placeOf(line) < lines.count ? digit.of(input.scoreOf(lines.bits[line], 0)) : radixBins - 1;
  };
  unsigned places[radixItems];
#pragma unroll
  for (unsigned line = 0; line < radixItems; ++line) {
    const uint64_t alike = lanesWithSameDigit(digitOf(line));
    __hiptide_wave_barrier();
    places[line] = seenByWave[digitOf(line)] + countBelowLane(alike);
    __hiptide_wave_barrier();
    if (alike >> laneIndex() == 1) seenByWave[digitOf(line)] = places[line] + 1;
  }
  __syncthreads();

  unsigned inTile = 0;
  if (ownsDigit)
    for (const auto &each : seen) inTile += each[threadIdx.x];
  unsigned start = tileSum.of(inTile, radixBins).before;
  const unsigned startInRow = rowSum.of(total, radixBins).before + inEarlierTiles;
  if (ownsDigit) {
    shifts[threadIdx.x] = startInRow - start;
    for (auto &each : seen) {
      const unsigned count = each[threadIdx.x];
      each[threadIdx.x] = start;
      start += count;
    }
  }
  __syncthreads();

#pragma unroll
  for (unsigned line = 0; line < radixItems; ++line) places[line] += seenByWave[digitOf(line)];
#pragma unroll
  for (unsigned line = 0; line < radixItems; ++line) {
    values[places[line]] = lines.bits[line];
    tags[places[line]] = lines.tags[line];
  }
  __syncthreads();
  const auto target = results.rowFor(input, row);
#pragma nounroll
  for (unsigned first = 0; first < lines.count; first += radixBlock) {
    const unsigned place = first + threadIdx.x;
    const typename Format<T>::Bits bits = values[place];
    if (place < lines.count) target.write(shifts[digit.of(input.scoreOf(bits, 0))] + place, tags[place], bits);
  }
}

} // namespace hiptide::HIPTIDE_ORDERING
