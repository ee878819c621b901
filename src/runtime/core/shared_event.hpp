// The state of an event that several processes have open: how often it has been recorded, and how far streams have got.
#pragma once

#include "runtime/core/shared_file.hpp"
#include "runtime/core/stream.hpp"

namespace hiptide {

class SharedEvent : public std::enable_shared_from_this<SharedEvent> {
public:
  SharedEvent() : SharedEvent(SharedFile::create(pageBytes())) {}
  explicit SharedEvent(SharedFile opened);

  void record(Stream &stream);
  /// Stands for the latest record by any process. It is not timed.
  std::shared_ptr<Marker> latest();

  const SharedFile file;

private:
  struct Counters;
  class Record;

  [[nodiscard]] Counters &counters() const { return *reinterpret_cast<Counters *>(page.data()); }

  const Mapping page{pageBytes()};
};

} // namespace hiptide
