// A pointer holds the number of its array in the top 16 bits and, below them, a byte offset that may be negative.
#include "reference/memory.hpp"

#include "model/pattern.hpp"

#include <cmath>
#include <cstring>

namespace hiptide::random_kernels {
namespace {

using Cause = Fault::Cause;
constexpr unsigned offsetBits = 48;
constexpr Value zeroOffset = Value{1} << (offsetBits - 1);
constexpr size_t largestRecord = 16;

size_t arrayOf(Value pointer) { return pointer >> offsetBits; }
int64_t offsetOf(Value pointer) { return asSigned((pointer % (2 * zeroOffset)) - zeroOffset); }

void require(bool condition, Cause cause) {
  if (!condition) throw Fault{.cause = cause};
}

Value decode(Scalar type, uint64_t bits) {
  if (!isFloat(type)) return wrap(type, bits);
  const double number = type == Scalar::F32 ? std::bit_cast<float>(static_cast<uint32_t>(bits)) : asDouble(bits);
  const Outcome outcome = roundTo(type, number);
  require(outcome.defined, Cause::BadAccess);
  return outcome.value;
}

uint64_t encode(Scalar type, Value value) {
  return type == Scalar::F32 ? std::bit_cast<uint32_t>(static_cast<float>(asDouble(value))) : value;
}

/// Sums of such numbers are exact, and so the same in any order.
bool isSmallMultiple(Value value) {
  return std::abs(asDouble(value)) < 0x1p16 && std::fmod(asDouble(value), 0x1p-6) == 0;
}

} // namespace

void Memory::History::add(Accessor who) {
  if (empty() || (last.block == who.block && last.phase < who.phase))
    last = who;
  else if (last.block != who.block)
    last.block = several;
  else if (last.item != who.item)
    last.item = several;
}

bool Memory::History::racesWith(Accessor who) const {
  return !empty() && (last.block != who.block || (last.phase == who.phase && last.item != who.item));
}

Value Memory::allocate(const Variable &variable) {
  const Storage storage = variable.storage.value_or(Storage{});
  Array &array = arrays.emplace_back();
  array.bytes.resize(variable.storageBytes());
  if (!storage.readOnly) array.shadows.resize(array.bytes.size());
  array.startsSet = storage.space == Space::Global || variable.zeroed;
  for (size_t at = 0; storage.space == Space::Global && at < array.bytes.size(); at += 8) {
    const uint64_t word = patternWord(at / 8, storage.patternMask, storage.patternBits);
    std::memcpy(&array.bytes[at], &word, std::min(sizeof word, array.bytes.size() - at));
  }
  return ((arrays.size() - 1) << offsetBits) + zeroOffset - (storage.first * variable.type.pointee->bytes());
}

const std::vector<unsigned char> &Memory::bytesAt(Value pointer) const { return arrays[arrayOf(pointer)].bytes; }

Value Memory::advance(Value pointer, const Record &record, Value index) const {
  const int64_t size = record.bytes();
  require(offsetOf(pointer) % size == 0, Cause::BadAccess);
  const int64_t lowest = -offsetOf(pointer) / size;
  const int64_t end = lowest + (std::ssize(bytesAt(pointer)) / size);
  if (asSigned(index) < lowest || asSigned(index) >= end)
    throw Fault{.cause = Cause::OutOfBounds, .operand = index, .lowest = lowest, .end = end};
  return pointer + (index * size);
}

Memory::Place Memory::locate(Value pointer, unsigned size) {
  Array &array = arrays[arrayOf(pointer)];
  const int64_t at = offsetOf(pointer);
  require(at >= 0 && at + size <= std::ssize(array.bytes), Cause::BadAccess);
  return {.bytes = &array.bytes[at],
          .shadows = array.shadows.empty() ? nullptr : &array.shadows[at],
          .startsSet = array.startsSet};
}

void Memory::read(Value pointer, unsigned size, void *result, Accessor who) {
  const Place place = locate(pointer, size);
  for (unsigned i = 0; place.shadows != nullptr && i < size; ++i) {
    Shadow &shadow = place.shadows[i];
    require(place.startsSet || !shadow.writes.empty(), Cause::BadAccess);
    require(!shadow.writes.racesWith(who) && !shadow.atomics.racesWith(who), Cause::Race);
    shadow.reads.add(who);
  }
  std::memcpy(result, place.bytes, size);
}

void Memory::write(Value pointer, unsigned size, const void *source, Accessor who) {
  const Place place = locate(pointer, size);
  require(place.shadows != nullptr, Cause::BadAccess);
  // GPU programs often let many work-items store the same value to one place.
  const bool sameValue = std::memcmp(place.bytes, source, size) == 0;
  for (unsigned i = 0; i < size; ++i) {
    Shadow &shadow = place.shadows[i];
    require(!shadow.reads.racesWith(who) && !shadow.atomics.racesWith(who), Cause::Race);
    require(sameValue || !shadow.writes.racesWith(who), Cause::Race);
    shadow.writes.add(who);
  }
  std::memcpy(place.bytes, source, size);
}

Value Memory::load(Value pointer, const Record &record, unsigned field, Accessor who) {
  std::array<unsigned char, largestRecord> whole{};
  if (record.isClangVector) read(pointer, record.bytes(), whole.data(), who);
  uint64_t bits = 0;
  read(pointer + record.offsetOf(field), bytesOf(record.fields[field]), &bits, who);
  return decode(record.fields[field], bits);
}

void Memory::store(Value pointer, const Record &record, unsigned field, Value value, Accessor who) {
  if (record.isClangVector) copy(pointer, pointer, record, who);
  const uint64_t bits = encode(record.fields[field], value);
  write(pointer + record.offsetOf(field), bytesOf(record.fields[field]), &bits, who);
}

void Memory::copy(Value to, Value from, const Record &record, Accessor who) {
  std::array<unsigned char, largestRecord> whole{};
  read(from, record.bytes(), whole.data(), who);
  write(to, record.bytes(), whole.data(), who);
}

Value Memory::atomic(Value pointer, Scalar type, Op op, Value operand, bool resultIsUsed, Accessor who) {
  const unsigned size = bytesOf(type);
  const Place place = locate(pointer, size);
  require(place.shadows != nullptr, Cause::BadAccess);
  uint64_t bits = 0;
  if (resultIsUsed) read(pointer, size, &bits, who);
  for (unsigned i = 0; i < size; ++i) {
    Shadow &shadow = place.shadows[i];
    require(place.startsSet || !shadow.writes.empty(), Cause::BadAccess);
    require(!shadow.reads.racesWith(who) && !shadow.writes.racesWith(who), Cause::Race);
    shadow.atomicOp = shadow.atomics.empty() || shadow.atomicOp == op ? op : Op::Constant;
    require(shadow.atomicOp == op || !shadow.atomics.racesWith(who), Cause::Race);
    shadow.atomics.add(who);
  }
  std::memcpy(&bits, place.bytes, size);
  const Value old = decode(type, bits);
  const Value updated = apply(op, type, old, operand).value;
  if (isFloat(type)) require(isSmallMultiple(old) && isSmallMultiple(operand) && asDouble(operand) >= 0, Cause::Race);
  bits = encode(type, updated);
  std::memcpy(place.bytes, &bits, size);
  return old;
}

} // namespace hiptide::random_kernels
