#pragma once

#include "runtime/core/context.hpp"

namespace hiptide {

class Event : public std::enable_shared_from_this<Event> {
public:
  Event(Context &context, unsigned flags) : context(context), flags(flags) {}

  void record(Stream &stream);
  /// Makes the event stand for `marker`, which is in `stream`.
  void bind(const Stream &stream, std::shared_ptr<Marker> marker);
  void forget() { store({}); }
  void makeWait(Stream &stream);

  /// An event that was never recorded counts as done.
  bool isDone();
  void synchronize();
  float millisecondsSince(Event &start);

  Context &context;

private:
  struct Record {
    std::shared_ptr<Marker> marker;
    CompileStalls::Position position;
  };

  [[nodiscard]] bool isTimed() const { return (flags & hipEventDisableTiming) == 0; }
  Record load();
  void store(Record record);

  const unsigned flags;
  std::mutex mutex;
  Record latest;
};

} // namespace hiptide
