// The reference's memory. Every access is checked for bounds, for unset bytes and for races.
#pragma once

#include "reference/fault.hpp"

namespace hiptide::random_kernels {

/// Who makes an access, and when.
struct Accessor {
  uint16_t block = 0;
  uint16_t phase = 0; ///< The number of barriers that the block has passed.
  uint16_t item = 0;
};

/// Its functions throw a `Fault` that names no statement.
class Memory {
public:
  /// Gives the first value of `variable`, which has storage.
  Value allocate(const Variable &variable);
  [[nodiscard]] size_t arrayCount() const { return arrays.size(); }
  void keepFirstArrays(size_t count) { arrays.resize(count); }
  [[nodiscard]] const std::vector<unsigned char> &bytesAt(Value pointer) const;

  [[nodiscard]] Value advance(Value pointer, const Record &record, Value index) const;
  Value load(Value pointer, const Record &record, unsigned field, Accessor who);
  void store(Value pointer, const Record &record, unsigned field, Value value, Accessor who);
  void copy(Value to, Value from, const Record &record, Accessor who);
  /// Gives the old value. Work-items may share a word only if their order cannot matter.
  Value atomic(Value pointer, Scalar type, Op op, Value operand, bool resultIsUsed, Accessor who);

private:
  /// The accesses of one sort to a byte, summed up just enough to tell whether all are ordered before another.
  class History {
  public:
    void add(Accessor who);
    [[nodiscard]] bool racesWith(Accessor who) const;
    [[nodiscard]] bool empty() const { return last.block == nobody; }

  private:
    static constexpr uint16_t nobody = 0xffff, several = 0xfffe;
    Accessor last{.block = nobody};
  };

  struct Shadow {
    History reads, writes, atomics;
    Op atomicOp = Op::Constant; ///< `Constant` once two that do not commute were used.
  };

  struct Array {
    std::vector<unsigned char> bytes;
    std::vector<Shadow> shadows; ///< Empty if the array is read-only.
    bool startsSet = false;
  };

  struct Place {
    unsigned char *bytes;
    Shadow *shadows;
    bool startsSet;
  };

  Place locate(Value pointer, unsigned size);
  void read(Value pointer, unsigned size, void *result, Accessor who);
  void write(Value pointer, unsigned size, const void *source, Accessor who);

  std::vector<Array> arrays;
};

} // namespace hiptide::random_kernels
