// The constants that trade one cost against another. docs/performance.md says how to measure a change.
#pragma once

#include <cstddef>
#include <cstdint>

namespace hiptide::nvidia::tuning {

/// In the wide form the first launch waits for the code of every work-item of a thread, and registers must hold them.
inline constexpr size_t maxRepeatedInstructions = 1400;
inline constexpr unsigned maxItemsPerThread = 4;
/// Atomics take their turns in memory, however many are in flight.
inline constexpr unsigned maxItemsPerThreadWithAtomics = 2;
/// A loop that carries more than this from round to round gets two, or its registers leave room for too few warps.
inline constexpr size_t maxCarriedValues = 12;
/// Blocks that share nothing are put side by side up to this many threads, as a GPU starts only so many a second.
inline constexpr unsigned threadsPerLaunchedBlock = 256;
/// Straight code longer than this hides the start of its block by itself, and runs up to 15% faster in small blocks.
inline constexpr size_t maxShortInstructions = 64;

/// A wide kernel up to this size gets a second copy for the waves whose lanes agree.
inline constexpr size_t maxVersionedInstructions = 600;

/// A pair of warps runs a wave if each thread has at least so many instructions to run for each time that they meet.
inline constexpr double minInstructionsPerMeeting = 40;
/// Shorter straight code gains more from two work-items in each thread, as in the wide form.
inline constexpr double minPairedInstructions = 500;
/// For that estimate, each loop goes round so often.
inline constexpr double assumedRounds = 8;

/// A divergent loop up to this size runs so many rounds at a time while no lane is near its end.
inline constexpr size_t maxSteadyLoopInstructions = 64;
inline constexpr unsigned steadyRounds = 4;

/// A loop with `#pragma unroll` that stays a loop puts the arrays that it indexes in local memory. This is LLVM's
/// default.
inline constexpr unsigned maxPragmaUnrolledInstructions = 16384;

/// Four rounds of a loop keep enough loads in flight, and neighbours among them can become one.
inline constexpr unsigned maxUnrolledRounds = 4;
inline constexpr unsigned maxUnrolledInstructions = 400;

/// A loop that is still this small, and only reads, gets as many rounds again. Few threads then keep the memory busy.
inline constexpr unsigned maxTwiceUnrolledInstructions = 48;
/// A kernel that has such a loop and little else may take as many registers as it needs.
inline constexpr unsigned maxStreamingInstructions = 300;

/// So many loads may move in front of a division, a square root or a store.
inline constexpr unsigned maxEarlyLoads = 12;

/// An aligned copy up to this size becomes the widest loads and stores.
inline constexpr uint64_t maxExpandedCopyBytes = 128;

} // namespace hiptide::nvidia::tuning
