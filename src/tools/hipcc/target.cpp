#include "tools/hipcc/target.hpp"

#include "code_object/architecture.hpp"

#include <stdexcept>

namespace hiptide::hipcc {

Target chooseTarget(const CommandLine &line) {
  Words ids = line.targets.empty() ? split(environmentValue("HCC_AMDGPU_TARGET"), ",") : line.targets;
  if (ids.empty()) ids = {"native"};
  std::ranges::replace(ids, std::string("native"), std::string(defaultArchitecture));

  // Projects list every GPU that they support, often with gfx803 at the head.
  const auto first = std::ranges::find_if(ids, [](auto &id) { return Architecture::parse(id).has_value(); });
  if (first == ids.end())
    throw std::runtime_error("unsupported offload architecture '" + ids.front() +
                             "': name a gfx9 to gfx12 processor, such as gfx906, gfx1030 or gfx90a:sramecc+:xnack-");
  const Architecture chosen = *Architecture::parse(*first);
  if (line.waveSize && line.waveSize != chosen.waveSize())
    throw std::runtime_error("-mwavefrontsize64 is not supported on " + chosen.processor + ", where HIP has 32 lanes");

  // A fat binary with code for both XNACK modes runs in both, and so does code that names neither.
  const bool coversBothModes = std::ranges::any_of(ids, [&](const std::string &id) {
    const std::optional<Architecture> other = Architecture::parse(id);
    return other && other->processor == chosen.processor && other->xnack != chosen.xnack;
  });
  return {coversBothModes ? chosen.processor : *first, chosen.waveSize()};
}

} // namespace hiptide::hipcc
