#pragma once

#include <gtest/gtest.h>
#include <hip/hip_runtime_api.h>

#include <algorithm>
#include <sys/mman.h>
#include <unistd.h>

/// Ones, which end where the readable memory does.
template <class T> class OnesAtTheEdge {
public:
  explicit OnesAtTheEdge(size_t count) : bytes((count * sizeof(T) + page - 1) / page * page) {
    memory = mmap(nullptr, bytes + page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    EXPECT_EQ(mprotect(memory, bytes, PROT_READ | PROT_WRITE), 0);
    EXPECT_EQ(hipHostRegister(memory, bytes, hipHostRegisterDefault), hipSuccess);
    data = static_cast<T *>(memory) + bytes / sizeof(T) - count;
    std::fill_n(data, count, T(1));
  }
  OnesAtTheEdge(const OnesAtTheEdge &) = delete;
  ~OnesAtTheEdge() {
    EXPECT_EQ(hipHostUnregister(memory), hipSuccess);
    munmap(memory, bytes + page);
  }
  operator T *() const { return data; }

private:
  const size_t page = sysconf(_SC_PAGESIZE), bytes;
  void *memory;
  T *data;
};
