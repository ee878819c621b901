// Ranges of addresses that the program reserves, and maps memory into. Only devices whose memory is the host's have it.
//
// A mapping is on the table of allocations while some device has access to it. Those devices share one address space,
// so each gets the widest access that any of them has been given.
#pragma once

#include "runtime/core/context.hpp"

#include <hip/detail/api_virtual_memory.h>

namespace hiptide {

struct PhysicalMemory : std::enable_shared_from_this<PhysicalMemory> {
  PhysicalMemory(SharedFile file, const hipMemAllocationProp &properties, Context &context)
      : file(std::move(file)), properties(properties), context(context) {}

  const SharedFile file;
  const hipMemAllocationProp properties;
  Context &context;
  hipMemGenericAllocationHandle_t handle = nullptr; ///< While `references` is not 0.
  unsigned references = 0;
};

class VirtualMemory {
public:
  void *reserve(size_t bytes, size_t alignment, void *wanted);
  /// Refuses a range that still has mappings.
  void unreserve(void *start, size_t bytes);
  bool isReserved(const void *address);

  void map(void *start, size_t bytes, size_t offset, std::shared_ptr<PhysicalMemory> memory);
  /// These two take whole mappings that follow each other without a gap.
  void unmap(void *start, size_t bytes);
  void setAccess(void *start, size_t bytes, const Context &context, hipMemAccessFlags flags);

  hipMemAccessFlags access(const void *address, const Context &context);
  std::shared_ptr<PhysicalMemory> memoryAt(const void *address);

private:
  struct Reservation {
    Mapping pages; ///< With room for the alignment.
    size_t bytes;
  };
  struct Piece {
    std::shared_ptr<PhysicalMemory> memory;
    size_t bytes;
    std::map<const Context *, hipMemAccessFlags> accesses = {};
  };
  using Pieces = std::map<std::byte *, Piece, std::less<>>;

  std::pair<Pieces::iterator, Pieces::iterator> piecesOf(void *start, size_t bytes);
  Piece &pieceAt(const void *address);

  std::atomic<bool> hasBeenUsed = false;
  std::mutex mutex; ///< Guards the rest.
  std::map<std::byte *, Reservation, std::less<>> reservations;
  Pieces pieces;
};

VirtualMemory &virtualMemory();

} // namespace hiptide
