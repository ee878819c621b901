// What the runtime records for rocprof. When tracing is off, each of these is one test of a flag.
#pragma once

#include "runtime/core/queue.hpp"
#include "tracing/recorder.hpp"

namespace hiptide {

class Context;
class Kernel;
class Stream;

/// An API call, from here to `end`.
class TracedCall {
public:
  explicit TracedCall(const char *function) {
    if (tracing::isOn) [[unlikely]]
      begin(function);
  }
  void end(int result) {
    if (isOutermost) [[unlikely]]
      finish(result);
  }

private:
  void begin(const char *function);
  void finish(int result);

  bool isOutermost = false;
};

/// The work that joins a stream's queue while this lives.
class TracedWork {
public:
  /// `from` and `to` are the devices that own the memory, or null for the host.
  struct Route {
    const Context *from = nullptr;
    const Context *to = nullptr;
  };
  struct Prefetch {
    size_t bytes;
    bool toHost;
  };

  /// Takes the parameters of one of the `begin` functions.
  explicit TracedWork(Stream &stream, auto &&...work) : stream(stream) {
    if (tracing::isOn) [[unlikely]]
      begin(work...);
  }
  TracedWork(const TracedWork &) = delete;
  TracedWork &operator=(const TracedWork &) = delete;
  ~TracedWork() {
    if (record != nullptr) [[unlikely]]
      finish();
  }

private:
  void begin(Launch &launch, const Kernel &kernel);
  void begin(NativeLaunch &launch);
  void begin(Copy &copy, Route route);
  void begin(Fill &fill, Route route);
  void begin(Prefetch prefetch);
  tracing::Span *start(tracing::Record description);
  void finish() noexcept;

  Stream &stream;
  tracing::Record *record = nullptr;
  std::shared_ptr<Marker> before;
  int exceptionsAtStart = 0;
};

/// Makes a host function record when it runs.
void traceHostFunction(const Stream &stream, std::function<void()> &function);

/// Completes the records of a device's work, and lets go of its markers.
void finishTracing(const Context &context);

} // namespace hiptide
