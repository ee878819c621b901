// The kernel of `backward`. A block takes a slot of the workspace, runs the user's kernel again with a log in that slot
// (log.hpp), and walks the log from its end. A block that lacks room changes no gradient, and says how much it needs.
#pragma once

#include <hiptide/tile/adjoint.hpp>
#include <hiptide/tile/tape/record.hpp>

namespace hiptide::tiles::detail {

struct ReplayReport {
  Room needed;
  unsigned faults;
  unsigned lacksRoom, lacksSlot;
  /// On a GPU: how many blocks have asked for a slot, and how many have given theirs back.
  unsigned asked, returned;
};

struct Replay {
  BlockRecords records;
  ReplayReport *report;
  char *isDone;
  char *slots;
  unsigned slotCount;
  Room room;
  /// On a CPU a core keeps its slot, which is then in its cache.
  CoreTable cores;
  /// On a GPU: one more than each slot that has been given back, in that order.
  unsigned *returnedSlots;
  bool hasOrderedRows;

  /// A block that finds none waits for the next launch, as a loop that waits would slow the kernel down on a CPU.
  HIPTIDE_DEVICE unsigned takeSlot() const {
    if (cores.keys) return cores.ownSlot();
    unsigned slot = 0;
    if (Team::lane() == 0) {
      slot = atomicAdd(&report->asked, 1);
      if (slot >= slotCount) slot = loadAtomically(returnedSlots + (slot - slotCount)) - 1;
      __threadfence();
    }
    return __builtin_amdgcn_readfirstlane(slot);
  }

  HIPTIDE_DEVICE void returnSlot(unsigned slot) const {
    if (cores.keys) return cores.handOn(slot);
    __threadfence();
    storeAtomically(returnedSlots + atomicAdd(&report->returned, 1), slot + 1);
  }

  HIPTIDE_DEVICE char *startOf(unsigned slot) const {
    return slots + (size_t{room.steps} + room.rows + room.inbox + room.narrow) * lineBytes * slot;
  }

  /// The block's first barrier must follow.
  HIPTIDE_DEVICE void startLog(unsigned block) const {
    waveLog() = {Team::wave() * Row::lines(), 0, 0};
    if (!Team::isFirstWave()) return;
    const unsigned slot = takeSlot();
    char *const rows = startOf(slot) + size_t{room.steps} * lineBytes;
    char *const inbox = rows + size_t{room.rows} * lineBytes;
    char *const narrow = inbox + size_t{room.inbox} * lineBytes;
    blockLog() = {
        rows, reinterpret_cast<double *>(inbox), reinterpret_cast<float *>(narrow), &report->faults, room.rows, block,
        slot};
    logEvents() = {};
  }
};

class Walker {
public:
  HIPTIDE_DEVICE Walker(const Replay &replay, const Demand &demand) : replay_(replay), demand_(demand) {}

  HIPTIDE_DEVICE void finish(unsigned block) const {
    const Room needed = neededRoom();
    const Room &room = replay_.room;
    const bool fits = (needed.steps <= room.steps) & (needed.rows <= room.rows) & (needed.inbox <= room.inbox) &
                      (needed.narrow <= room.narrow);
    if (fits) {
      if (Team::isFirstWave()) compareWithRecord(block);
#pragma nounroll
      for (int probes = logEvents().flags & LogEvents::madeValuePlain ? 1 : 0; probes >= 0; --probes)
        walk(needed, probes > 0);
    }
    if (Team::thread() != 0) return;
    replay_.returnSlot(blockLog().slot);
    if (fits)
      replay_.isDone[block] = 1;
    else
      askFor(needed);
  }

private:
  HIPTIDE_DEVICE static unsigned bytesUpTo(Granules tiles) { return (64 - __builtin_clzg(tiles, 64)) * granuleBytes; }

  HIPTIDE_DEVICE Room neededRoom() const {
    unsigned rows = 0;
    for (unsigned wave = 0; wave < Team::waves(); ++wave)
      rows = ::max(rows, waveLog(wave).nextRow - wave * Row::lines());
    const bool usesInbox = logEvents().flags & LogEvents::usedInbox;
    return {demand_.stepLines, rows,
            usesInbox || replay_.room.inbox != 0 ? linesFor(demand_.operands * sizeof(double)) : 0,
            linesFor(2 * bytesUpTo(demand_.narrowTiles))};
  }

  HIPTIDE_DEVICE void askFor(Room needed) const {
    ReplayReport &report = *replay_.report;
    storeAtomically(&report.lacksRoom, 1U);
    atomicMax(&report.needed.steps, needed.steps);
    atomicMax(&report.needed.rows, needed.rows);
    atomicMax(&report.needed.inbox, needed.inbox);
    atomicMax(&report.needed.narrow, needed.narrow);
  }

  HIPTIDE_DEVICE void compareWithRecord(unsigned block) const {
    const Notes &notes = blockNotes();
    if (__builtin_fabsf(notes.sum - replay_.records.sums[block]) > notes.slack ||
        demand_.journalBytes > notes.journalBytes)
      noteFault(ranDifferently);
  }

  HIPTIDE_DEVICE static void clear(void *start, unsigned bytes) {
    Team::dealInLoop(bytes / sizeof(float), [&](unsigned word) { static_cast<float *>(start)[word] = 0; });
  }

  /// It starts and ends at a barrier.
  HIPTIDE_DEVICE void walk(Room needed, bool isProbe) const {
    clear(tileMemory(), bytesUpTo(demand_.wideTiles));
    clear(blockLog().narrow, needed.narrow * lineBytes);
    clear(blockLog().inbox, needed.inbox * lineBytes);
    char *const steps = replay_.startOf(blockLog().slot);
    unsigned nextRow = waveLog().nextRow, ticket = logEvents().tickets, end = demand_.stepLines;
    unsigned usedStamps = 0;
    for (unsigned wave = 0; wave < Team::waves(); ++wave) usedStamps |= waveLog(wave).usedStamps;
    __syncthreads();
#pragma nounroll
    for (unsigned done = 0; done <= demand_.steps; ++done) {
      const unsigned stamp = demand_.steps - done;
      if (usedStamps >> stamp % 32 & 1) undoRowsSince(stamp, nextRow, ticket, isProbe);
      if (stamp == 0) continue;
      const StepEnd step = reinterpret_cast<const StepEnd *>(steps + size_t{end} * lineBytes)[-1];
      end -= step.lines;
      step.undo(steps + size_t{end} * lineBytes, isProbe);
      __syncthreads();
    }
  }

  /// The waves go on their own, up to rows with tickets. Those take turns, with a barrier after each. So does this end.
  HIPTIDE_DEVICE void undoRowsSince(unsigned stamp, unsigned &nextRow, unsigned &ticket, bool isProbe) const {
    for (;;) {
      bool waits = false, hasHadTurn = false;
      while (nextRow >= Row::stride()) {
        char *const row = Row::at(nextRow - Row::stride());
        const Row::Header header = *reinterpret_cast<const Row::Header *>(row);
        if (header.stamp < stamp) break;
        waits = header.ticket != 0 && header.ticket != ticket;
        if (waits) break;
        hasHadTurn |= header.ticket != 0;
        header.undo(row, header.lanes >> Team::lane() & 1, isProbe);
        nextRow -= Row::stride();
      }
      if (!replay_.hasOrderedRows) return __syncthreads();
      if (!__syncthreads_or(waits || hasHadTurn)) return;
      --ticket;
    }
  }

  const Replay &replay_;
  Demand demand_;
};

template <class Kernel, class... Arguments>
__global__ void replayedTileKernel(GridPart part, Replay replay, Kernel kernel, Arguments... arguments) {
  const unsigned number = replay.records.blockNumber(part);
  if (replay.isDone[number]) return;
  Use *const uses = replay.records.start<std::max<size_t>(sizeof...(Arguments), 1)>(number);
  replay.startLog(number);
  Demand demand;
  {
    Block block(part, Mode::Replayed);
    if (blockLog().slot == CoreTable::full) return storeAtomically(&replay.report->lacksSlot, 1U);
    block.steps = replay.startOf(blockLog().slot);
    block.stepLines = replay.room.steps;
    block.hasInbox = replay.room.inbox != 0;
    runKernel<Mode::Replayed>(block, uses, nullptr, std::index_sequence_for<Arguments...>(), kernel, arguments...);
    demand = block.demand;
  }
  Walker(replay, demand).finish(number);
}

} // namespace hiptide::tiles::detail
