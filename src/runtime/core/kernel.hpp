// One kernel of a module, and the variants of it that have been loaded on each device.
#pragma once

#include "runtime/core/device.hpp"

#include <atomic>
#include <map>
#include <mutex>
#include <vector>

namespace hiptide {

class Context;
class Module;

/// The block shapes of the variants that serve any launch, and any launch of one dimension.
inline constexpr Shape anyBlock{0, 0, 0};
inline constexpr Shape anyLinearBlock{0, 1, 1};

class Kernel {
public:
  Kernel(Module &module, const KernelDescriptor &descriptor);

  /// The variant for `block`, or null if `load` has to be called. It takes no lock.
  [[nodiscard]] const Executable *loaded(const Context &context, const Shape &block) const;
  const Executable &load(Context &context, const Shape &block);
  /// The variant that checks accesses through the pointers at these offsets of the arguments. `loadedChecked` gives
  /// null if `loadChecked` has to be called.
  const Executable *loadedChecked(const Context &context, const Shape &block,
                                  const std::vector<uint32_t> &foreignPointers);
  const Executable &loadChecked(Context &context, const Shape &block, const std::vector<uint32_t> &foreignPointers);
  /// Puts a variant in the cache without loading it. Gives false if the cache cannot keep it.
  bool precompile(const Context &context, const Shape &block);
  void unloadFrom(const Context &context);

  Module &module;
  const KernelDescriptor &descriptor;
  /// What `hipFuncSetAttribute` has set. As on AMD's GPUs, neither limits a launch.
  std::atomic<int> maxDynamicLdsBytes;
  std::atomic<int> preferredCarveout = 0;

private:
  /// Later shapes share a general variant, so that a sweep over block sizes does not compile for each.
  static constexpr size_t maxExactVariants = 8;

  struct Variant {
    Shape block{};
    std::unique_ptr<Executable> executable; ///< Null if the compiler has refused it.
  };
  using CheckedVariants = std::map<std::pair<Shape, std::vector<uint32_t>>, std::unique_ptr<Executable>>;
  struct Variants {
    std::atomic<size_t> count = 0;
    std::array<Variant, maxExactVariants + 2> list;
    CheckedVariants checked; ///< Guarded by `loading`.
    [[nodiscard]] const Variant *find(const Shape &block) const;
    [[nodiscard]] const Variant *serving(const Shape &block) const;
  };

  std::unique_ptr<Executable> obtain(Context &context, const Shape &block,
                                     std::span<const uint32_t> foreignPointers = {});

  std::mutex loading;
  std::vector<Variants> variantsByDevice;
};

} // namespace hiptide
