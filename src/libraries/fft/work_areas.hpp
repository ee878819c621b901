// The scratch memory of a plan whose program gives it none.
//
// Each stream has its own, as the plan may run in several at once, and so has each captured graph.
#pragma once

#include "libraries/native/call.hpp"

#include <list>
#include <memory>

namespace hiptide::fft {

class WorkAreas {
public:
  struct Loan {
    std::byte *start = nullptr;
    std::shared_ptr<void> forGraph = nullptr; ///< While the stream is being captured: what the graph must own.
  };

  WorkAreas() = default;
  WorkAreas(const WorkAreas &) = delete;
  WorkAreas &operator=(const WorkAreas &) = delete;
  /// Waits for the work that uses them.
  ~WorkAreas();

  /// For work that is queued in `stream` before the next call of this.
  Loan lend(hipStream_t stream, size_t bytes);

private:
  struct Area {
    unsigned long long stream = 0;
    unsigned long long capture = 0;
    size_t bytes = 0;
    std::shared_ptr<void> memory = nullptr;
  };

  std::list<Area> areas; ///< The latest used first.
};

} // namespace hiptide::fft
