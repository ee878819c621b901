#pragma once

#include "code_object/check_abi.hpp"
#include "runtime/cpu/kernel_runner.hpp"

#include <deque>
#include <vector>

namespace hiptide::check {

/// A copy of a kernel's tables. It is never freed, as stamps outlive the kernel's code.
struct CheckedKernel {
  CheckedKernel(const cpu::LoadedKernel &loaded, const KernelImage &image);

  [[nodiscard]] bool isOpenMp() const { return name.starts_with("__omp_offloading_"); }

  std::string name;
  unsigned waveSize;
  uint32_t argumentBytes;
  std::vector<CheckSite> sites;
  std::vector<LdsVariable> lds; ///< In the order of their offsets.
  std::vector<MemoryFact> facts;
  bool acquires = false; ///< Some site is an `Acquire`.
  bool fences = false;

private:
  std::deque<std::string> texts;
  std::deque<SourceLine> lines;
};

} // namespace hiptide::check
