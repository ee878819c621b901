// Runs seeded random kernels through hipcc and compares their memory with the reference's. See docs/random-kernels.md.
#include "harness/shrinker.hpp"
#include "support/files.hpp"

#include <charconv>
#include <iostream>
#include <map>
#include <stdexcept>

namespace hiptide::random_kernels {
namespace {

constexpr const char *usage = R"(usage: random-kernels [OPTION...]
  --first=SEED     the first seed (1)
  --count=N        how many kernels (100)
  --batch=N        kernels in each program (100)
  --wave=32|64     the wave size (64)
  -O0 ... -O3      the levels to try; may be repeated (-O0 -O3)
  --any-shape      launch each kernel with 8 other block shapes first, to get the variant for any shape
  --shrink=N       runs of hipcc to spend on shrinking each failure (40)
  --failures=N     stop after so many failures (3)
  --output=FOLDER  where reproducers go (the working folder)
  --hipcc=PATH     the compiler (the one in this build)
  --wave-calls     pass over the seeds whose kernels make no wave calls
  --build-only     leave the programs in the output folder, to be run elsewhere
  --print          only print each seed's program
)";

struct Options {
  uint64_t first = 1, count = 100, batch = 100, wave = 64, shrink = 40, failures = 3;
  std::vector<std::string> levels;
  bool anyShape = false;
  bool needsWaveCalls = false;
  bool buildsOnly = false;
  bool print = false;
  std::filesystem::path output = ".";
  std::string hipcc = HIPTIDE_HIPCC;
};

uint64_t parseNumber(const std::string &name, std::string_view text) {
  uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end != text.end()) throw std::invalid_argument(name + " needs a whole number");
  return number;
}

Options parseOptions(const std::vector<std::string> &arguments) {
  Options options;
  const std::map<std::string, uint64_t *> numbers{{"--first", &options.first},   {"--count", &options.count},
                                                  {"--batch", &options.batch},   {"--wave", &options.wave},
                                                  {"--shrink", &options.shrink}, {"--failures", &options.failures}};
  for (const std::string &argument : arguments) {
    const std::string name = argument.substr(0, argument.find('='));
    const std::string value = argument.substr(std::min(name.size() + 1, argument.size()));
    if (numbers.contains(name))
      *numbers.at(name) = parseNumber(name, value);
    else if (argument.starts_with("-O"))
      options.levels.push_back(argument);
    else if (argument == "--any-shape")
      options.anyShape = true;
    else if (argument == "--wave-calls")
      options.needsWaveCalls = true;
    else if (argument == "--build-only")
      options.buildsOnly = true;
    else if (argument == "--print")
      options.print = true;
    else if (name == "--output")
      options.output = value;
    else if (name == "--hipcc")
      options.hipcc = value;
    else
      throw std::invalid_argument("unknown option " + argument);
  }
  if (options.wave != 32 && options.wave != 64) throw std::invalid_argument("--wave must be 32 or 64");
  if (options.count == 0 || options.batch == 0 || options.failures == 0)
    throw std::invalid_argument("--count, --batch and --failures must be at least 1");
  if (options.levels.empty()) options.levels = {"-O0", "-O3"};
  return options;
}

Configuration configure(const Options &options, const std::string &level) {
  return {.hipcc = options.hipcc,
          .flags = {level, options.wave == 64 ? "--offload-arch=gfx906" : "--offload-arch=gfx1030"},
          .idleShapes = options.anyShape ? 8U : 0U};
}

void report(const Case &failing, const Verdict &verdict, const Options &options, const std::string &level) {
  const std::string seed = std::to_string(failing.program.seed);
  std::cout << "FAILED: seed " << seed << " at " << level << ": " << verdict.message << std::endl;
  const Configuration configuration = configure(options, level);
  // When hipcc fails, it must be run once for each candidate, which takes too long.
  const unsigned builds = verdict.kind == Verdict::Kind::NotBuilt ? 0 : options.shrink;
  const std::filesystem::path path = options.output / ("seed" + seed + level + ".hip");
  std::filesystem::create_directories(options.output);
  writeFileAtomically(path, reproducer(shrink(failing, verdict.kind, configuration, builds), configuration));
  std::cout << "reproducer: " << std::filesystem::absolute(path).lexically_normal().string() << std::endl;
}

void buildOnly(const std::vector<Case> &cases, const Options &options) {
  const std::string name = "wave" + std::to_string(options.wave) + "-from" + std::to_string(cases[0].program.seed);
  std::filesystem::create_directories(options.output);
  for (const std::string &level : options.levels)
    if (const auto failure = buildBatch(cases, configure(options, level), options.output / (name + level)))
      throw std::runtime_error(*failure);
}

int run(const Options &options) {
  uint64_t failures = 0;
  uint64_t seed = options.first;
  for (uint64_t done = 0; done < options.count;) {
    std::vector<Case> cases;
    while (cases.size() < options.batch && done < options.count) {
      Case test = generate(seed++, options.wave);
      if (options.needsWaveCalls && !containsKind(test.program.functions[0].body, Kind::Wave)) continue;
      cases.push_back(std::move(test));
      ++done;
    }
    if (options.buildsOnly) {
      buildOnly(cases, options);
      continue;
    }
    if (options.print) {
      for (const Case &test : cases) std::cout << reproducer(test, configure(options, options.levels[0]));
      continue;
    }
    for (const std::string &level : options.levels) {
      const std::vector<Verdict> verdicts = runBatch(cases, configure(options, level));
      for (size_t i = 0; i < cases.size(); ++i) {
        if (verdicts[i].kind == Verdict::Kind::Right) continue;
        report(cases[i], verdicts[i], options, level);
        if (++failures == options.failures) return 1;
      }
    }
    std::cout << done << " kernels run, " << failures << " failures" << std::endl;
  }
  return failures == 0 ? 0 : 1;
}

} // namespace
} // namespace hiptide::random_kernels

int main(int argc, char **argv) {
  using namespace hiptide::random_kernels;
  try {
    return run(parseOptions({argv + 1, argv + argc}));
  } catch (const std::invalid_argument &error) {
    std::cerr << "random-kernels: " << error.what() << '\n' << usage;
  } catch (const std::exception &error) {
    std::cerr << "random-kernels: " << error.what() << '\n';
  }
  return 2;
}
