// The generators MTGP32 and MT19937. Their states are too large for a work-item, so a call takes two kinds of step: one
// has all engines put their next words in a buffer, and the other makes the call's values from these.
//
// The buffer has a column for each thread of rocRAND's kernel, and a row for each draw. Group `g` of values comes from
// column `g % columns`, and from as many successive rows as it takes draws.
#include "libraries/rand/generator.hpp"
#include "libraries/rand/launching.hpp"
#include "libraries/rand/mt19937_seeding.hpp"

#include <cstring>
#include <functional>
#include <rocrand/detail/mtgp32.h>
#include <utility>

#ifdef HIPTIDE_HAS_MTGP32
#include <rocrand/rocrand_mtgp32_11213.h>
#endif

namespace hiptide_rand {

struct Column {
  static constexpr Draws draws = Draws::Bits;
  const unsigned *word;
  unsigned columns;

  __host__ __device__ unsigned next() {
    const unsigned result = *word;
    word += columns;
    return result;
  }
};

// Some values of one group, for a head or a tail.
struct Part {
  unsigned first = 0, length = 0;
  int step = 1;
};

template <class Kind> struct DrawFromBuffer {
  static constexpr unsigned width = Kind::template width<Column>, drawCount = Kind::template drawCount<Column>;
  const unsigned *words;
  unsigned columnBits;
  unsigned firstGroup;
  Kind kind;
  Part part;

  __host__ __device__ void operator()(size_t item) const {
    const size_t group = firstGroup + item, row = (group >> columnBits) * drawCount;
    Column column{words + (row << columnBits) + (group & ((size_t(1) << columnBits) - 1)), 1U << columnBits};
    typename Kind::Value values[width];
    kind.make(column, values);
    if (width == 1 || part.length == 0) {
      for (unsigned i = 0; i < width; ++i) kind.output[item * width + i] = values[i];
      return;
    }
    for (unsigned i = 0; i < width; ++i)
      if (i - part.first < part.length) kind.output[int(i - part.first) * part.step] = values[i];
  }
};

// An item is one of an engine's 256 threads. Each counts the engine's steps for itself, as none may wait for another.
struct StepMtgp32 {
  Mtgp32 *engines;
  unsigned *steps;
  unsigned *row;

  __host__ __device__ void operator()(size_t item) const {
    row[item] = engines[item / MTGP_TN].stepAt(steps[item]++ * MTGP_TN + item % MTGP_TN);
  }
};

// An item is an engine. Word `i` of all engines lies together.
struct TwistMt19937 {
  unsigned *states;

  __host__ __device__ void operator()(size_t engine) const {
    const auto word = [&](unsigned i) -> unsigned & {
      return states[size_t(i % mt19937::length) * mt19937::engineCount + engine];
    };
    for (unsigned i = 0; i < mt19937::length; ++i)
      word(i) = mt19937::successor(word(i), word(i + 1), word(i + mt19937::middle));
  }
};

// rocRAND spreads an engine's 624 words over eight threads. Each has one word that `wordOf` names, and then seven of
// each of eleven runs of 56.
struct TemperMt19937 {
  static constexpr unsigned threads = 8, rows = mt19937::length / threads, columns = threads * mt19937::engineCount;
  const unsigned *states;
  unsigned *words;

  __host__ __device__ static unsigned wordOf(unsigned row, unsigned thread) {
    constexpr unsigned singles[] = {0, 113, 170, 283, 340, 397, 510, 567};
    constexpr unsigned runs[] = {1, 57, 114, 171, 227, 284, 341, 398, 454, 511, 568};
    return row == 0 ? singles[thread] : runs[(row - 1) / 7] + 7 * thread + (row - 1) % 7;
  }

  __host__ __device__ void operator()(size_t item) const {
    const unsigned row = unsigned(item / mt19937::engineCount), engine = item % mt19937::engineCount;
    for (unsigned thread = 0; thread < threads; ++thread) {
      unsigned word = states[size_t(wordOf(row, thread)) * mt19937::engineCount + engine];
      word ^= word >> 11;
      word ^= word << 7 & 0x9d2c5680;
      word ^= word << 15 & 0xefc60000;
      words[item * threads + thread] = word ^ word >> 18;
    }
  }
};

namespace {

// How a call's values fall into rocRAND's aligned groups.
struct Division {
  template <class Kind>
  Division(const Kind &kind, size_t count)
      : width(DrawFromBuffer<Kind>::width), drawCount(DrawFromBuffer<Kind>::drawCount),
        head(unsigned(lengthOfHead(kind.output, width, count))), tail((count - head) % width),
        groups((count - head) / width), count(count) {}

  unsigned width, drawCount, head, tail;
  size_t groups, count;
};

class Twister : public Generator {
public:
  bool hasOffset() const override { return false; }

  void restart() override { seeded = false; }

  void prepare() override {
    if (seeded) return;
    std::vector<unsigned> start = startingMemory();
    bufferStart = start.size();
    const size_t bytes = (bufferStart + (size_t(rows) << columnBits)) * sizeof(unsigned);
    const auto upload = [&](void *memory, hipStream_t queue) {
      check(hipMemcpyAsync(memory, start.data(), start.size() * sizeof(unsigned), hipMemcpyHostToDevice, queue));
      check(hipStreamSynchronize(queue));
    };
    if (place != Place::Device) {
      onHost = std::move(start);
      onHost.resize(bytes / sizeof(unsigned));
    } else if (onDevice.empty() || isCapturing()) {
      onDevice.add(allocateFilled(bytes, upload));
    } else {
      const RelaxedCapture relaxed;
      upload(memory(), stream);
    }
    seeded = true;
  }

  void generate(const Request &request, size_t count) override {
    visitRequest<unsigned>(request, [&]<class Kind>(const Kind &kind) {
      prepare();
      divide(Division(kind, count), [&](size_t firstGroup, size_t groups, size_t firstValue, Part part) {
        DrawFromBuffer<Kind> draw{buffer(), columnBits, unsigned(firstGroup), kind, part};
        draw.kind.output += firstValue;
        run(*this, groups, draw);
      });
    });
  }

protected:
  // Puts the values of some of the buffer's groups in the output.
  using Draw = std::function<void(size_t firstGroup, size_t groups, size_t firstValue, Part part)>;

  Twister(unsigned columnBits, unsigned rows) : columnBits(columnBits), rows(rows) {}
  // All that comes before the buffer.
  virtual std::vector<unsigned> startingMemory() = 0;
  virtual void divide(const Division &call, const Draw &draw) = 0;

  unsigned *memory() { return place == Place::Device ? onDevice.newest<unsigned>() : onHost.data(); }
  unsigned *buffer() { return memory() + bufferStart; }

  const unsigned columnBits, rows;

private:
  bool seeded = false;
  size_t bufferStart = 0;
  std::vector<unsigned> onHost;
  DeviceTables onDevice;
};

// 512 engines make 256 groups each in turn, and every call starts with the first. What is left of a turn is lost.
class Mtgp32Generator final : public Twister {
public:
  explicit Mtgp32Generator(const mtgp32_fast_params *sets) : Twister(17, 4), sets(sets) {}

private:
  static constexpr size_t columns = MTGP_BN_MAX * MTGP_TN, engineWords = sizeof(Mtgp32) / sizeof(unsigned);

  std::vector<unsigned> startingMemory() override {
    std::vector<unsigned> words(columns + MTGP_BN_MAX * engineWords);
    for (int index = 0; index < MTGP_BN_MAX; ++index) {
      Mtgp32 engine{};
      engine.start(sets[index], index, seed);
      std::memcpy(&words[columns + index * engineWords], &engine, sizeof engine);
    }
    return words;
  }

  void step(size_t threads, unsigned drawCount) {
    for (unsigned row = 0; row < drawCount; ++row)
      run(*this, threads,
          StepMtgp32{reinterpret_cast<Mtgp32 *>(memory() + columns), memory(), buffer() + row * columns});
  }

  void divide(const Division &call, const Draw &draw) override {
    for (size_t done = 0; done < call.groups; done += columns) {
      const size_t groups = std::min(columns, call.groups - done);
      step(divideUp(groups, MTGP_TN) * MTGP_TN, call.drawCount);
      draw(0, groups, call.head + done * call.width, {});
    }
    if (call.head == 0 && call.tail == 0) return;
    // All engines take one more turn. The one that is next gives the head and the tail.
    step(columns, call.drawCount);
    const size_t next = divideUp(call.groups, MTGP_TN) * MTGP_TN % columns;
    if (call.head != 0) draw(next, 1, 0, {.length = call.head});
    if (call.tail != 0) draw(next + 1, 1, call.count - call.tail, {.length = call.tail});
  }

  const mtgp32_fast_params *sets;
};

// A call goes on in the buffer where the last one has stopped.
class Mt19937Generator final : public Twister {
public:
  Mt19937Generator() : Twister(16, TemperMt19937::rows) {}

private:
  static constexpr size_t columns = TemperMt19937::columns;

  std::vector<unsigned> startingMemory() override {
    const std::vector<mt19937::Words> states = mt19937::startingStates(seed);
    std::vector<unsigned> words(size_t(mt19937::length) * mt19937::engineCount);
    constexpr size_t strip = 16;
    for (size_t first = 0; first < states.size(); first += strip)
      for (size_t i = 0; i < mt19937::length; ++i)
        for (size_t engine = first; engine < first + strip; ++engine)
          words[i * states.size() + engine] = states[engine][i];
    position = 0;
    return words;
  }

  void divide(const Division &call, const Draw &draw) override {
    const size_t groupsInBuffer = rows / call.drawCount * columns;
    // Groups of another height start below all rows that have been used.
    if (call.drawCount != lastDrawCount)
      position = divideUp(divideUp(position, columns) * lastDrawCount, call.drawCount) * columns;
    if (position >= groupsInBuffer) position = 0;
    lastDrawCount = call.drawCount;

    const auto take = [&](size_t groups) {
      if (position == 0) refill();
      return std::exchange(position, (position + groups) % groupsInBuffer);
    };
    for (size_t done = 0; done < call.groups;) {
      const size_t groups = std::min<size_t>(groupsInBuffer - position, call.groups - done);
      draw(take(groups), groups, call.head + done * call.width, {});
      done += groups;
    }
    if (call.head == 0 && call.tail == 0) return;
    // One more group has the head at its start, and the tail at its end, in reverse.
    const size_t extra = take(1);
    if (call.head != 0) draw(extra, 1, 0, {.length = call.head});
    if (call.tail != 0)
      draw(extra, 1, call.count - 1, {.first = call.width - call.tail, .length = call.tail, .step = -1});
  }

  void refill() {
    run(*this, mt19937::engineCount, TwistMt19937{memory()});
    run(*this, size_t(rows) * mt19937::engineCount, TemperMt19937{memory(), buffer()});
  }

  unsigned lastDrawCount = 1;
};

} // namespace

std::unique_ptr<Generator> makeMt19937() { return std::make_unique<Mt19937Generator>(); }

std::unique_ptr<Generator> makeMtgp32() {
#ifdef HIPTIDE_HAS_MTGP32
  return std::make_unique<Mtgp32Generator>(mtgp32dc_params_fast_11213);
#else
  hiptide::native::reportOnce(
      "this Hiptide was built without MTGP32's parameters, which come from Debian's librocrand-dev");
  return nullptr;
#endif
}

} // namespace hiptide_rand
