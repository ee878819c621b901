// Under --hipstdpar-interpose-alloc, Clang sends the program's allocations here, and they become managed memory.
//
// Only the program's own code is rewritten. So a pointer from elsewhere may be freed here, and the C++ library may
// delete one of ours, as when it grows a string. That is why `operator delete` is replaced for the whole process.
#include <hip/hip_runtime_api.h>

#include <malloc.h>

#include <atomic>
#include <bit>
#include <cerrno>
#include <cstring>
#include <map>
#include <memory_resource>
#include <mutex>
#include <new>

namespace {

/// For the bookkeeping, which must not go through `operator delete`.
class CHeap : public std::pmr::memory_resource {
  void *do_allocate(size_t bytes, size_t /*alignment*/) override {
    void *memory = std::malloc(bytes);
    return memory ? memory : throw std::bad_alloc();
  }
  void do_deallocate(void *memory, size_t /*bytes*/, size_t /*alignment*/) override { std::free(memory); }
  [[nodiscard]] bool do_is_equal(const memory_resource &other) const noexcept override { return this == &other; }
};

/// Its lock is never held across a call of HIP, whose own threads delete things.
class ManagedMemory : public std::pmr::memory_resource {
public:
  bool holds(const void *memory) {
    const auto address = reinterpret_cast<uintptr_t>(memory);
    if (address < lowest || address >= highest) return false;
    const std::scoped_lock lock(mutex);
    const auto after = blocks.upper_bound(address);
    return after != blocks.begin() && address < std::prev(after)->second;
  }

private:
  void *do_allocate(size_t bytes, size_t alignment) override {
    void *block = nullptr;
    if (hipMallocManaged(&block, bytes + alignment, hipMemAttachGlobal) != hipSuccess) throw std::bad_alloc();
    const auto start = reinterpret_cast<uintptr_t>(block);
    const std::scoped_lock lock(mutex);
    blocks.emplace(start, start + bytes + alignment);
    lowest = std::min<uintptr_t>(lowest, start);
    highest = std::max<uintptr_t>(highest, start + bytes + alignment);
    return static_cast<char *>(block) + (-start & (alignment - 1));
  }

  void do_deallocate(void *memory, size_t /*bytes*/, size_t /*alignment*/) override {
    std::unique_lock lock(mutex);
    const uintptr_t start = blocks.extract(std::prev(blocks.upper_bound(reinterpret_cast<uintptr_t>(memory)))).key();
    lock.unlock();
    static_cast<void>(hipFree(reinterpret_cast<void *>(start)));
  }

  [[nodiscard]] bool do_is_equal(const memory_resource &other) const noexcept override { return this == &other; }

  std::mutex mutex;
  CHeap heap;
  std::pmr::map<uintptr_t, uintptr_t> blocks{&heap}; ///< From the start of each to its end.
  std::atomic<uintptr_t> lowest = UINTPTR_MAX;
  std::atomic<uintptr_t> highest = 0;
};

/// It stands just before the program's bytes, which are one alignment into the piece.
struct Header {
  size_t bytes;
  size_t alignment;
};

ManagedMemory &managed() {
  [[clang::no_destroy]] static ManagedMemory only;
  return only;
}

constexpr size_t maxPooledBytes = 1 << 16;

struct Pool {
  std::mutex mutex;
  std::pmr::unsynchronized_pool_resource pieces{
      {.max_blocks_per_chunk = 0, .largest_required_pool_block = maxPooledBytes}, &managed()};
};

Pool &pool() {
  [[clang::no_destroy]] static Pool only;
  return only;
}

Header &headerOf(void *memory) { return static_cast<Header *>(memory)[-1]; }
size_t pieceBytesOf(Header header) { return std::bit_ceil(header.bytes + header.alignment); }
bool isPooled(Header header) { return header.bytes + header.alignment <= maxPooledBytes; }

void *allocate(size_t bytes, size_t alignment = sizeof(Header)) noexcept try {
  const Header header{bytes, std::max(alignment, sizeof(Header))};
  if (bytes > PTRDIFF_MAX / 2 || alignment > PTRDIFF_MAX / 2 || !std::has_single_bit(alignment)) throw std::bad_alloc();
  void *piece = nullptr;
  if (isPooled(header)) {
    const std::scoped_lock lock(pool().mutex);
    piece = pool().pieces.allocate(pieceBytesOf(header), header.alignment);
  } else {
    // A large array starts on a line of the GPU's cache.
    constexpr size_t lineBytes = 256;
    if (header.alignment < lineBytes) return allocate(bytes, lineBytes);
    piece = managed().allocate(bytes + header.alignment, header.alignment);
  }
  void *memory = static_cast<char *>(piece) + header.alignment;
  headerOf(memory) = header;
  return memory;
} catch (const std::bad_alloc &) {
  errno = ENOMEM;
  return nullptr;
}

void *allocateOrThrow(size_t bytes, size_t alignment) {
  void *memory = allocate(bytes, alignment);
  return memory ? memory : throw std::bad_alloc();
}

void release(void *memory) noexcept {
  if (!managed().holds(memory)) return std::free(memory);
  const Header header = headerOf(memory);
  void *piece = static_cast<char *>(memory) - header.alignment;
  if (!isPooled(header)) return managed().deallocate(piece, header.bytes + header.alignment, header.alignment);
  const std::scoped_lock lock(pool().mutex);
  pool().pieces.deallocate(piece, pieceBytesOf(header), header.alignment);
}

void *resize(void *memory, size_t count, size_t size) noexcept {
  size_t bytes = 0;
  void *moved = allocate(__builtin_mul_overflow(count, size, &bytes) ? SIZE_MAX : bytes);
  if (!moved || !memory) return moved;
  std::memcpy(moved, memory,
              std::min(bytes, managed().holds(memory) ? headerOf(memory).bytes : malloc_usable_size(memory)));
  release(memory);
  return moved;
}

} // namespace

#pragma GCC visibility push(default)

// The library's other forms of `operator delete` call these two.
void operator delete(void *memory) noexcept { release(memory); }
void operator delete(void *memory, std::align_val_t /*alignment*/) noexcept { release(memory); }

extern "C" {

void *__hipstdpar_malloc(size_t bytes) { return allocate(bytes); }
void *__hipstdpar_aligned_alloc(size_t alignment, size_t bytes) { return allocate(bytes, alignment); }
void *__hipstdpar_realloc(void *memory, size_t bytes) { return resize(memory, 1, bytes); }
void *__hipstdpar_realloc_array(void *memory, size_t count, size_t size) { return resize(memory, count, size); }
void __hipstdpar_free(void *memory) { release(memory); }

void *__hipstdpar_calloc(size_t count, size_t size) {
  void *memory = resize(nullptr, count, size);
  return memory ? std::memset(memory, 0, count * size) : nullptr;
}

int __hipstdpar_posix_aligned_alloc(void **memory, size_t alignment, size_t bytes) {
  if (!std::has_single_bit(alignment) || alignment < sizeof(void *)) return EINVAL;
  *memory = allocate(bytes, alignment);
  return *memory ? 0 : ENOMEM;
}

void *__hipstdpar_operator_new(size_t bytes) { return allocateOrThrow(bytes, sizeof(Header)); }
void *__hipstdpar_operator_new_aligned(size_t bytes, size_t alignment) { return allocateOrThrow(bytes, alignment); }
void *__hipstdpar_operator_new_nothrow(size_t bytes, const void * /*tag*/) { return allocate(bytes); }
void *__hipstdpar_operator_new_aligned_nothrow(size_t bytes, size_t alignment, const void * /*tag*/) {
  return allocate(bytes, alignment);
}
void __hipstdpar_operator_delete(void *memory) { release(memory); }
void __hipstdpar_operator_delete_sized(void *memory, size_t /*bytes*/) { release(memory); }
void __hipstdpar_operator_delete_aligned(void *memory, size_t /*alignment*/) { release(memory); }
void __hipstdpar_operator_delete_aligned_sized(void *memory, size_t /*bytes*/, size_t /*alignment*/) {
  release(memory);
}

} // extern "C"
#pragma GCC visibility pop
