#include "planted.hpp"

#include <hip/hip_cooperative_groups.h>

// Between the waves of a block

PLANTED(readWithoutBarrier) {
  const Buffer out(256);
  launch(1, 256, [out = out.data, bug] __device__ {
    __shared__ int tile[256];
    tile[threadIdx.x] = threadIdx.x; // readWithoutBarrier: data-race
    if (!bug) __syncthreads();
    out[threadIdx.x] = tile[255 - threadIdx.x]; // readWithoutBarrier: data-race
  });
}

PLANTED(overwriteWithoutBarrier) {
  const Buffer out(128);
  launch(1, 128, [out = out.data, bug] __device__ {
    __shared__ int tile[128];
    int sum = 0;
    for (int round = 0; round < 3; ++round) {
      tile[threadIdx.x] = round; // overwriteWithoutBarrier: data-race
      __syncthreads();
      sum += tile[threadIdx.x ^ 64]; // overwriteWithoutBarrier: data-race
      if (!bug) __syncthreads();
    }
    out[threadIdx.x] = sum;
  });
}

PLANTED(lockstepAcrossWaves) {
  const Buffer out(1);
  launch(1, 256, [out = out.data, lanes = bug ? 128U : 64U] __device__ {
    __shared__ volatile int partial[256];
    partial[threadIdx.x] = threadIdx.x;
    __syncthreads();
    for (unsigned step = 128; step > 0; step /= 2) {
      if (threadIdx.x < step) {
        const int other = partial[threadIdx.x + step];       // lockstepAcrossWaves: data-race
        partial[threadIdx.x] = partial[threadIdx.x] + other; // lockstepAcrossWaves: data-race
      }
      if (step > lanes) __syncthreads();
    }
    if (threadIdx.x == 0) *out = partial[0];
  });
}

PLANTED(sharedCountWithoutAtomic) {
  launch(1, 128, [bug] __device__ {
    __shared__ int count;
    count = 0;
    __syncthreads();
    if (bug) ++count; // sharedCountWithoutAtomic: data-race
    if (!bug) atomicAdd(&count, 1);
  });
}

PLANTED(readBeforeAtomicsEnd) {
  const Buffer out(16);
  launch(1, 128, [out = out.data, bug] __device__ {
    __shared__ int bins[16];
    if (threadIdx.x < 16) bins[threadIdx.x] = 0;
    __syncthreads();
    atomicAdd(&bins[threadIdx.x % 16], 1); // readBeforeAtomicsEnd: data-race
    if (!bug) __syncthreads();
    if (threadIdx.x < 16) out[threadIdx.x] = bins[threadIdx.x]; // readBeforeAtomicsEnd: data-race
  });
}

PLANTED(broadcastWithoutBarrier) {
  const Buffer out(128);
  launch(1, 128, [out = out.data, bug] __device__ {
    __shared__ int chosen;
    if (threadIdx.x == 0) chosen = 7; // broadcastWithoutBarrier: data-race
    if (!bug) __syncthreads();
    out[threadIdx.x] = chosen; // broadcastWithoutBarrier: data-race
  });
}

PLANTED(wavesAtDifferentBarriers) {
  const Buffer out(128);
  launch(1, 128, [out = out.data, bug] __device__ {
    __shared__ int tile[128];
    tile[threadIdx.x] = 0;
    if (!bug || threadIdx.x < 64) __syncthreads();
    out[threadIdx.x] = tile[threadIdx.x < 64 ? 127 : threadIdx.x]; // wavesAtDifferentBarriers: data-race
    __syncthreads();
    tile[threadIdx.x] = 1; // wavesAtDifferentBarriers: data-race
  });
}

PLANTED(globalWithinBlock) {
  const Buffer scratch(128), out(128);
  launch(1, 128, [scratch = scratch.data, out = out.data, bug] __device__ {
    scratch[threadIdx.x] = 1; // globalWithinBlock: data-race
    if (!bug) __syncthreads();
    out[threadIdx.x] = scratch[threadIdx.x ^ 64]; // globalWithinBlock: data-race
  });
}

PLANTED(sharedFlagTooEarly) {
  const Buffer out(1);
  launch(1, 128, [out = out.data, bug] __device__ {
    __shared__ int message;
    __shared__ volatile int isReady;
    if (threadIdx.x == 0) isReady = 0;
    __syncthreads();
    if (threadIdx.x == 64) {
      if (bug) isReady = 1;
      message = 5; // sharedFlagTooEarly: data-race
      __threadfence_block();
      if (!bug) isReady = 1;
    }
    if (threadIdx.x != 0) return;
    while (isReady == 0) {
    }
    *out = message; // sharedFlagTooEarly: data-race
  });
}

PLANTED(pollsWithFenceAlone) {
  const Buffer out(1);
  launch(1, 128, [out = out.data, bug] __device__ {
    __shared__ int message, isReady;
    if (threadIdx.x == 0) isReady = 0;
    __syncthreads();
    if (threadIdx.x == 64) {
      if (bug) atomicExch(&isReady, 1);
      message = 5; // pollsWithFenceAlone: data-race
      __threadfence_block();
      if (!bug) atomicExch(&isReady, 1);
    }
    if (threadIdx.x != 0) return;
    while (isReady == 0) __threadfence_block();
    *out = message; // pollsWithFenceAlone: data-race
  });
}

// Between blocks

PLANTED(globalCountWithoutAtomic) {
  const Buffer count(1);
  launch(4, 1, [count = count.data, bug] __device__ {
    if (bug) *count += 1; // globalCountWithoutAtomic: data-race
    if (!bug) atomicAdd(count, 1);
  });
}

PLANTED(blockIndexForgotten) {
  const Buffer out(256);
  launch(4, 64, [out = out.data, bug] __device__ {
    out[bug ? threadIdx.x : globalIndex()] = globalIndex(); // blockIndexForgotten: data-race
  });
}

PLANTED(writersDisagree) {
  const Buffer changed(1);
  launch(64, 256, [changed = changed.data, bug] __device__ {
    *changed = bug ? blockIdx.x : 1; // writersDisagree: data-race
  });
}

PLANTED(stencilInPlace) {
  const Buffer<float> in(257), other(257);
  launch(4, 64, [in = in.data, out = bug ? in.data : other.data] __device__ {
    const float next = in[globalIndex() + 1]; // stencilInPlace: data-race
    __syncthreads();
    out[globalIndex()] = next; // stencilInPlace: data-race
  });
}

PLANTED(oneOfManyReadersWrites) {
  const Buffer shared(1), out(8 * 64);
  launch(8, 64, [shared = shared.data, out = out.data, bug] __device__ {
    out[globalIndex()] = *shared;                    // oneOfManyReadersWrites: data-race
    if (bug && globalIndex() == 7 * 64) *shared = 1; // oneOfManyReadersWrites: data-race
  });
}

PLANTED(bytesOverlap) {
  const Buffer<char> bytes(13);
  launch(4, 3 + bug, [bytes = bytes.data] __device__ {
    bytes[blockIdx.x * 3 + threadIdx.x] = blockIdx.x + 1; // bytesOverlap: data-race
  });
}

PLANTED(lastBlockWithoutFence) {
  const Buffer partial(16), arrivals(1), total(1);
  launch(16, 128, [partial = partial.data, arrivals = arrivals.data, total = total.data, bug] __device__ {
    __shared__ bool isLast;
    if (threadIdx.x == 100) partial[blockIdx.x] = 1; // lastBlockWithoutFence: data-race
    if (!bug) __threadfence();
    __syncthreads();
    if (threadIdx.x == 0) isLast = atomicAdd(arrivals, 1) == 15;
    __syncthreads();
    if (!isLast || threadIdx.x < 112) return;
    atomicAdd(total, partial[threadIdx.x - 112]); // lastBlockWithoutFence: data-race
    if (threadIdx.x == 127) *arrivals = 0;
  });
}

PLANTED(unlockedTooEarly) {
  const Buffer lock(1), count(1);
  launch(32, 128, [lock = lock.data, count = count.data, bug] __device__ {
    if (threadIdx.x % 64 != 0) return;
    while (atomicCAS(lock, 0, 1) != 0) {
    }
    __threadfence();
    if (bug) atomicExch(lock, 0);
    *count += 1; // unlockedTooEarly: data-race
    __threadfence();
    if (!bug) atomicExch(lock, 0);
  });
}

PLANTED(chainReadsAhead) {
  const Buffer sums(33), ready(32);
  launch(32, 1, [sums = sums.data, ready = ready.data, bug] __device__ {
    const unsigned block = blockIdx.x;
    while (block > 0 && __hip_atomic_load(&ready[block - 1], __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT) == 0) {
    }
    if (bug) __hip_atomic_store(&ready[block], 1, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);
    const int earlier = sums[block / 2] + sums[block]; // chainReadsAhead: data-race
    sums[block + 1] = earlier + 1;                     // chainReadsAhead: data-race
    if (!bug) __hip_atomic_store(&ready[block], 1, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);
  });
}

PLANTED(maximumWithoutExchange) {
  const Buffer highest(1);
  launch(8, 64, [highest = highest.data, bug] __device__ {
    if (bug) {
      *highest = max(*highest, globalIndex()); // maximumWithoutExchange: data-race
      return;
    }
    for (int seen = *highest, assumed = ~seen; seen != assumed;) {
      assumed = seen;
      seen = atomicCAS(highest, assumed, max(assumed, globalIndex()));
    }
  });
}

__global__ static void rotateOverGrid(int *first, int *second, bool bug) {
  for (int round = 0; round < 2; ++round) {
    first[globalIndex()] = round; // blockSyncForGridSync: data-race
    bug ? cooperative_groups::this_thread_block().sync() : cooperative_groups::this_grid().sync();
    second[globalIndex()] = first[(globalIndex() + 128) % 512]; // blockSyncForGridSync: data-race
    cooperative_groups::this_grid().sync();
  }
}

PLANTED(blockSyncForGridSync) {
  Buffer first(512), second(512);
  void *arguments[] = {&first.data, &second.data, &bug};
  hipLaunchCooperativeKernel(rotateOverGrid, 4, 128, arguments, 0, nullptr);
}

PLANTED(volatileIsNoAtomic) {
  const Buffer count(1), isDone(1);
  launch(4, 1, [count = count.data, isDone = static_cast<volatile int *>(isDone.data), bug] __device__ {
    volatile int *const shared = count;
    if (bug) *shared = *shared + 1; // volatileIsNoAtomic: data-race
    if (*isDone == 0) *isDone = 1;
  });
}

PLANTED(listPlaceIsNoBarrier) {
  const Buffer out(128);
  launch(1, 128, [out = out.data, bug] __device__ {
    __shared__ int tile[128], length;
    length = 0;
    __syncthreads();
    if (threadIdx.x < 64) tile[threadIdx.x] = 1; // listPlaceIsNoBarrier: data-race
    if (!bug) __syncthreads();
    int *const place = &out[atomicAdd(&length, 1)];
    *place = tile[threadIdx.x % 64]; // listPlaceIsNoBarrier: data-race
  });
}

struct Padding {
  double value;
  char tag;
};

PLANTED(writersDisagreeOnPart) {
  const Buffer<float4> four(1);
  const Buffer<Padding> padded(1);
  const Buffer<char> bytes(100);
  launch(64, 128, [four = four.data, padded = padded.data, bytes = bytes.data, bug] __device__ {
    [[maybe_unused]] __shared__ volatile int isSeen;
    isSeen = 1;
    *padded = {2, 'a'};
    memset(bytes, 7, 100);
    *four = make_float4(1, 2, 3, bug ? blockIdx.x : 4); // writersDisagreeOnPart: data-race
  });
}

PLANTED(inPlaceThroughSecondPointer) {
  const Buffer data(1024), other(1024);
  launch(4, 64, [in = data.data + 64, out = bug ? data.data : other.data] __device__ {
    const int value = in[globalIndex()]; // inPlaceThroughSecondPointer: data-race
    out[globalIndex()] = value + 1;      // inPlaceThroughSecondPointer: data-race
  });
}

PLANTED(scratchOfFormerHolderRead) {
  const Buffer lock(1), scratch(128), out(8 * 128);
  launch(8, 128, [lock = lock.data, scratch = scratch.data, out = out.data, bug] __device__ {
    while (threadIdx.x == 0 && atomicCAS(lock, 0, 1) != 0) {
    }
    __syncthreads();
    const int left = bug ? scratch[threadIdx.x] : 0; // scratchOfFormerHolderRead: data-race
    scratch[threadIdx.x] = left + globalIndex();     // scratchOfFormerHolderRead: data-race
    __syncthreads();
    out[globalIndex()] = scratch[127 - threadIdx.x];
    __syncthreads();
    if (threadIdx.x == 0) *lock = 0;
  });
}

PLANTED(pollingBarrierDropped) {
  const Buffer out(128);
  launch(1, 128, [out = out.data, bug] __device__ {
    __shared__ int tile[128];
    __shared__ unsigned arrivals;
    const auto waitForAll = [&] {
      const unsigned goal = (atomicAdd(&arrivals, 1) / 128 + 1) * 128;
      while (*static_cast<volatile unsigned *>(&arrivals) < goal) {
      }
    };
    arrivals = 0;
    __syncthreads();
    int sum = 1;
    for (int round = 0; round < 3; ++round) {
      tile[threadIdx.x] = sum; // pollingBarrierDropped: data-race
      waitForAll();
      if (threadIdx.x < 64) sum += tile[threadIdx.x + 64]; // pollingBarrierDropped: data-race
      if (!bug) waitForAll();
    }
    out[threadIdx.x] = sum;
  });
}

template <class Key> static void exchangeInPairs(bool bug) {
  const Buffer<Key> out(128);
  launch(1, 128, [out = out.data, bug] __device__ {
    __shared__ Key keys[128];
    if (threadIdx.x % 3 == 0) keys[threadIdx.x ^ 5] = 1; // scatteredWritesMeetReads: data-race
    if (!bug) __syncthreads();
    if (threadIdx.x % 3 == 0) out[threadIdx.x] = keys[threadIdx.x ^ 5];
    if (threadIdx.x % 3 == 1 && threadIdx.x >= 64)
      out[threadIdx.x] = keys[(threadIdx.x - 64) ^ 5]; // scatteredWritesMeetReads: data-race
  });
}

PLANTED(scatteredWritesMeetReads) {
  exchangeInPairs<char>(bug);
  exchangeInPairs<double>(bug);
}

PLANTED(lookAfterAtomic) {
  const Buffer table(8), out(256);
  launch(1, 256, [table = table.data, out = out.data, bug] __device__ {
    if (table[threadIdx.x % 8] < 300) atomicMax(&table[threadIdx.x % 8], threadIdx.x); // lookAfterAtomic: data-race
    if (!bug) __syncthreads();
    if (table[threadIdx.x % 8] == 1) out[threadIdx.x] = 1; // lookAfterAtomic: data-race
  });
}
