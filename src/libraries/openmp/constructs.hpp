// What `map`, `to` and `from` clauses do, by the rules of OpenMP 5.1.
//
// A construct counts once for each mapping that it names, however many of its items lie in it. Entering copies what it
// has just made, and leaving copies what it is about to end.
//
// ROCm 7's compiler maps the pointer of `map(this->data[0:n])` too, and constructors count on that. Clang 22 does not.
// So such a loose pointer is remembered, and is attached when the object that holds it comes to the device.
#pragma once

#include "libraries/openmp/device.hpp"

#include <deque>

namespace hiptide::openmp {

struct Item {
  [[nodiscard]] bool has(uint64_t bits) const { return (type & bits) != 0; }

  char *base;
  char *begin;
  size_t bytes;
  uint64_t type;
  const void *name;
};

/// The device must be the current one. Each step takes its mutex, and is complete when it returns.
class Construct {
public:
  /// Expands the user's mappers.
  Construct(Device &device, const Clauses &clauses, const SourcePlace *place);

  /// Also answers `use_device_ptr` and `use_device_addr` in the clauses' bases.
  void enter();
  void leave();
  void update();

  /// After `enter`: the words that a kernel takes. It makes the private copies, which `leave` frees.
  std::vector<void *> makeKernelArguments();

private:
  [[nodiscard]] Item itemAt(int index) const;
  Mapping *find(const Item &item);
  Mapping *obtain(const Item &item);
  void allocate(Mapping &mapping);
  Mapping *growOverLoosePointers(Mapping &part, const Item &whole);
  void attachLoosePointers(const Mapping &holder);
  void count(Mapping &mapping, const Item &item);
  [[nodiscard]] bool asksForDescriptor(const Item &item) const;
  void *answerAddress(const Item &item);
  void attachPointers();
  void attach(char *pointer, char *value);
  char *translatePointer(char *value, const char *begin, size_t bytes);
  char *translateBase(const Item &item);
  void *makePrivateCopy(const Item &item);
  void attachCaptures(const Item &capture);
  void auditUse(Mapping &mapping);
  void refuseSectionsWithGaps();
  void updateSection(const Item &item, std::span<const Axis> axes, char *start);
  void updateRange(const Item &item, char *begin, size_t bytes);
  void copyToDevice(Mapping &mapping, char *begin, size_t bytes);
  void copyToHost(Mapping &mapping, char *begin, size_t bytes);
  void finishCopies();

  Device &device;
  const Clauses clauses;
  const SourcePlace *place;
  std::vector<Item> items; ///< Those that are mapped.
  uint64_t number = 0;
  bool hasQueuedWork = false;
  std::deque<std::vector<char>> staged;                ///< What queued copies read.
  std::vector<std::pair<char *, char *>> hostPointers; ///< Those that queued copies overwrite, with their values.
  struct Fetched {
    Mapping *mapping;
    char *begin;
    size_t bytes;
  };
  std::vector<Fetched> fetched;
  struct PrivateCopy {
    char *host;
    char *memory;
    size_t bytes;
  };
  std::vector<PrivateCopy> privateCopies;
};

} // namespace hiptide::openmp
