// Stream-ordered allocation. Memory is handed out at once. A freed block may go to the stream that freed it right away,
// or to one that waits for a later event of that stream, and to any other once the point of the free has been passed.
#pragma once

#include "runtime/core/allocations.hpp"
#include "runtime/core/free_blocks.hpp"
#include "runtime/core/platform.hpp"

#include <hip/driver_types.h>

#include <algorithm>
#include <unordered_map>

namespace hiptide {

class MemoryPool : public std::enable_shared_from_this<MemoryPool> {
public:
  /// A `maxBytes` of 0 sets no limit.
  MemoryPool(Context &context, size_t maxBytes) : context(context), maxBytes(maxBytes) {}

  void *allocate(size_t bytes, const Stream &stream);
  /// `allocation` is off the table. Work before the markers may still use it.
  /// `freedAt` follows them all, unless it is of no stream.
  void takeBack(const Allocation &allocation, Stream::Point freedAt, std::vector<std::shared_ptr<Marker>> lastUses);
  /// Gives unused blocks back to the device until the pool holds no more than `keptBytes`. Without that it goes
  /// by its release threshold, and only if it need not wait.
  void trim(std::optional<size_t> keptBytes = std::nullopt);
  bool canShrink();

  uint64_t attribute(hipMemPoolAttr which);
  void setAttribute(hipMemPoolAttr which, uint64_t value);

  Context &context;
  hipMemPool_t handle = nullptr;
  bool isExportable = false;
  std::optional<SharedFile> importedFile; ///< Of a pool of another process, from which this one cannot allocate.
  std::array<std::atomic<hipMemAccessFlags>, maxDevices> peerAccess{}; ///< By the device's ordinal.

private:
  std::optional<FreeBlocks::Block> reuse(size_t bytes, const Stream &stream);
  std::byte *reserve(size_t bytes);
  void trimTo(size_t keptBytes);
  void count(hipMemPoolAttr current, hipMemPoolAttr highest, size_t bytes);

  const size_t maxBytes;
  std::mutex mutex;
  FreeBlocks freeBlocks;
  std::unordered_map<void *, size_t> largerBlocks; ///< The sizes of blocks whose allocations use only a part.
  std::array<uint64_t, hipMemPoolAttrUsedMemHigh + 1> attributes{0, 1, 1, 1};
};

} // namespace hiptide
