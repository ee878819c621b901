// Under HIPTIDE_PAGE_MIGRATION=1, counts the faults and the traffic that managed memory would cause on a GPU with
// XNACK.
//
// Host and device share one address space here, so they take turns: launches wait, and the pages that the side whose
// turn it is does not hold are protected. A fault gives the page to that side, and the access runs again. A page that
// nobody has touched is placed without moving anything. Copies and fills see every page and move none.
#pragma once

#include "runtime/core/mapping.hpp"
#include "runtime/cpu/spin.hpp"

#include <array>
#include <functional>
#include <map>
#include <mutex>
#include <vector>

namespace hiptide::cpu {

class MigrationModel {
public:
  enum class Side : uint8_t { Host, Device, Neither };

  /// Null unless the model was asked for.
  static MigrationModel *ifEnabled();

  void *allocate(size_t bytes);
  /// Reports the allocation's counts. Those that are never released are reported at exit.
  void release(void *start);

  /// Runs `work` while it is the turn of `side`.
  void takeTurn(Side side, const std::function<void()> &work);
  void prefetch(const void *start, size_t bytes, Side to);
  /// For the signal handler. Gives whether the access can run again.
  bool resolveFault(const void *address);

private:
  struct Region {
    Mapping mapping;
    size_t number;
    std::vector<Side> holders;
    std::array<size_t, 2> faults{};
    std::array<size_t, 2> faultBytes{};
    size_t prefetchedBytes = 0;

    /// Gives the bytes that this moves.
    size_t handOver(size_t page, Side to);
    void protectFor(Side side) const;
    void report() const;
  };

  Region *regionAt(const void *address);
  void setTurn(Side side);

  std::mutex turns;
  SpinLock lock; ///< Guards the rest. Its holder touches no managed memory, so the signal handler may take it.
  Side turn = Side::Host;
  size_t allocationCount = 0;
  bool hasReportedAll = false;
  std::map<const void *, Region> regions;
};

} // namespace hiptide::cpu
