#include "runtime/api/capture.hpp"

#include "runtime/core/lifetime.hpp"

#include <algorithm>
#include <list>

namespace hiptide {
namespace {

/// The nodes that whatever comes next must follow.
using Frontier = std::vector<hipGraphNode_t>;

struct Capture {
  const Stream *origin;
  hipStreamCaptureMode mode;
  std::shared_ptr<Graph> graph;
  std::thread::id thread = std::this_thread::get_id();
  unsigned long long id = nextHandleValue();
  bool isSpoiled = false;
  std::map<const Stream *, Frontier> streams = {}; ///< The origin, and those that have waited for a captured event.
  std::map<hipEvent_t, Frontier> events = {};

  [[noreturn]] void spoil(hipError_t error) {
    isSpoiled = true;
    throw Error(error);
  }
  Frontier &frontierOf(const Stream &stream) {
    require(!isSpoiled, hipErrorStreamCaptureInvalidated);
    return streams[&stream];
  }
};

thread_local hipStreamCaptureMode modeOfThisThread = hipStreamCaptureModeGlobal;

/// All captures, locked for as long as this lives.
class Captures {
public:
  Captures() = default;
  Captures(const Captures &) = delete;
  Captures &operator=(const Captures &) = delete;
  ~Captures() { activeCaptures = all.size(); }

  Capture *where(auto condition) {
    const auto found = std::ranges::find_if(all, condition);
    return found != all.end() ? &*found : nullptr;
  }
  Capture *of(const Stream &stream) {
    return where([&](const Capture &capture) { return capture.streams.contains(&stream); });
  }
  Capture *of(hipEvent_t event) {
    return where([&](const Capture &capture) { return capture.events.contains(event); });
  }

  /// A capture of a blocking stream, if `stream` is the null stream that would have to wait for it.
  Capture *implicitlyAwaitedBy(const Stream &stream) {
    const auto isAwaited = [&](const auto &entry) {
      return entry.first->kind == StreamKind::Blocking && &entry.first->context == &stream.context;
    };
    return stream.kind != StreamKind::Null
               ? nullptr
               : where([&](const Capture &capture) { return std::ranges::any_of(capture.streams, isAwaited); });
  }

private:
  struct Shared {
    std::mutex mutex;
    std::list<Capture> list;
  };
  const std::scoped_lock<std::mutex> lock{perProcess<Shared>().mutex};

public:
  std::list<Capture> &all = perProcess<Shared>().list;
};

void merge(Frontier &frontier, std::span<const hipGraphNode_t> more) {
  for (hipGraphNode_t node : more)
    if (std::ranges::count(frontier, node) == 0) frontier.push_back(node);
}

/// Whether the origin has waited for the work of all the other streams.
bool isJoined(const Capture &capture) {
  std::set<hipGraphNode_t> reached;
  for (Frontier pending = capture.streams.at(capture.origin); !pending.empty();) {
    hipGraphNode_t node = pending.back();
    pending.pop_back();
    if (reached.insert(node).second)
      for (const Node *earlier : nodeOf(node).after) pending.push_back(earlier->handle);
  }
  return std::ranges::all_of(capture.streams, [&](const auto &entry) {
    return std::ranges::all_of(entry.second, [&](hipGraphNode_t node) { return reached.contains(node); });
  });
}

hipStreamCaptureMode checked(hipStreamCaptureMode mode) {
  require(static_cast<unsigned>(mode) <= hipStreamCaptureModeRelaxed);
  return mode;
}

void beginCapture(const Stream &origin, hipStreamCaptureMode mode, const std::shared_ptr<Graph> &graph,
                  std::span<const hipGraphNode_t> after) {
  require(origin.kind != StreamKind::Null, hipErrorStreamCaptureUnsupported);
  for (hipGraphNode_t node : after) std::ignore = graph->own(node);
  Captures captures;
  require(captures.of(origin) == nullptr, hipErrorIllegalState);
  merge(captures.all.emplace_back(Capture{&origin, checked(mode), graph}).streams[&origin], after);
}

hipStreamCaptureStatus describeCapture(const Stream &stream, unsigned long long *id = nullptr,
                                       hipGraph_t *graph = nullptr, const hipGraphNode_t **after = nullptr,
                                       size_t *count = nullptr) {
  require(after == nullptr || count != nullptr);
  Captures captures;
  require(captures.implicitlyAwaitedBy(stream) == nullptr, hipErrorStreamCaptureImplicit);
  Capture *capture = captures.of(stream);
  if (capture == nullptr) return hipStreamCaptureStatusNone;
  if (id != nullptr) *id = capture->id;
  if (graph != nullptr) *graph = capture->graph->handle;
  if (after != nullptr) *after = capture->streams[&stream].data();
  if (count != nullptr) *count = capture->streams[&stream].size();
  return capture->isSpoiled ? hipStreamCaptureStatusInvalidated : hipStreamCaptureStatusActive;
}

} // namespace

bool isCapturing(const Stream &stream) { return Captures().of(stream) != nullptr; }

void addToCapture(const Stream &stream, Work work) {
  checkWork(work);
  Captures captures;
  Capture &capture = required(captures.of(stream));
  Frontier &frontier = capture.frontierOf(stream);
  frontier = {capture.graph->add(std::move(work), frontier).handle};
}

void refuseIfCaptured(const Stream &stream) {
  Captures captures;
  if (Capture *capture = captures.of(stream)) capture->spoil(hipErrorStreamCaptureUnsupported);
  if (Capture *capture = captures.implicitlyAwaitedBy(stream)) capture->spoil(hipErrorStreamCaptureImplicit);
}

Event &liveEventOf(hipEvent_t handle) {
  if (activeCaptures == 0) return eventOf(handle);
  Captures captures;
  if (Capture *capture = captures.of(handle)) capture->spoil(hipErrorCapturedEvent);
  return eventOf(handle);
}

void refuseDuringCapture() {
  if (activeCaptures == 0 || modeOfThisThread == hipStreamCaptureModeRelaxed) return;
  Captures captures;
  Capture *forbidding = captures.where([](const Capture &capture) {
    if (capture.thread == std::this_thread::get_id()) return capture.mode != hipStreamCaptureModeRelaxed;
    return capture.mode == hipStreamCaptureModeGlobal && modeOfThisThread == hipStreamCaptureModeGlobal;
  });
  if (forbidding != nullptr) forbidding->spoil(hipErrorStreamCaptureUnsupported);
}

void refuseIfCapturedOn(const Context &context) {
  refuseDuringCapture();
  if (activeCaptures == 0) return;
  Captures captures;
  Capture *awaited = captures.where([&](const Capture &capture) { return &capture.origin->context == &context; });
  if (awaited != nullptr) awaited->spoil(hipErrorStreamCaptureUnsupported);
}

bool capturedRecord(hipEvent_t event, const Stream &stream) {
  if (activeCaptures == 0) return false;
  Captures captures;
  for (Capture &each : captures.all) each.events.erase(event);
  Capture *capture = captures.of(stream);
  if (capture != nullptr) capture->events[event] = capture->frontierOf(stream);
  return capture != nullptr;
}

bool capturedWait(const Stream &stream, hipEvent_t event) {
  if (activeCaptures == 0) return false;
  {
    Captures captures;
    Capture *ofStream = captures.of(stream);
    if (Capture *capture = captures.of(event)) {
      if (ofStream != nullptr && ofStream != capture) ofStream->spoil(hipErrorStreamCaptureMerge);
      if (stream.kind == StreamKind::Null) capture->spoil(hipErrorStreamCaptureImplicit);
      merge(capture->frontierOf(stream), capture->events[event]);
      return true;
    }
    if (ofStream == nullptr) return false;
  }
  // The event stands for work outside the graph. Once that is done, every launch of the graph follows it.
  eventOf(event).synchronize();
  return true;
}

void abandonCapture(const Stream &stream) {
  if (activeCaptures == 0) return;
  Captures captures;
  captures.all.remove_if([&](const Capture &capture) { return capture.origin == &stream; });
  if (Capture *joined = captures.of(stream)) {
    joined->isSpoiled |= !isJoined(*joined);
    joined->streams.erase(&stream);
  }
}

} // namespace hiptide

using namespace hiptide;

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
  return api([&] { beginCapture(streamOf(stream), mode, std::make_shared<Graph>(), {}); });
}

hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph, const hipGraphNode_t *after,
                                        const hipGraphEdgeData *edges, size_t count, hipStreamCaptureMode mode) {
  return api([&] {
    require(after != nullptr || count == 0);
    for (const hipGraphEdgeData &edge : std::span(edges, edges != nullptr ? count : 0))
      require(edge.from_port == 0 && edge.to_port == 0 && edge.type == 0, hipErrorNotSupported);
    beginCapture(streamOf(stream), mode, graphOf(graph).shared_from_this(), {after, count});
  });
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph) {
  return api([&] {
    required(graph) = nullptr;
    const Stream &origin = streamOf(stream);
    Captures captures;
    Capture *capture = captures.of(origin);
    require(capture != nullptr, hipErrorIllegalState);
    require(capture->origin == &origin, hipErrorStreamCaptureUnmatched);
    require(capture->mode == hipStreamCaptureModeRelaxed || capture->thread == std::this_thread::get_id(),
            hipErrorStreamCaptureWrongThread);
    const Capture ended = std::move(*capture);
    captures.all.remove_if([&](const Capture &each) { return &each == capture; });
    require(!ended.isSpoiled, hipErrorStreamCaptureInvalidated);
    require(isJoined(ended), hipErrorStreamCaptureUnjoined);
    *graph = giveToProgram(ended.graph);
  });
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status) {
  return answer(status, [&] { return describeCapture(streamOf(stream)); });
}
hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status, unsigned long long *id) {
  return answer(status, [&] { return describeCapture(streamOf(stream), id); });
}
hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus *status, unsigned long long *id,
                                      hipGraph_t *graph, const hipGraphNode_t **after, size_t *count) {
  return answer(status, [&] { return describeCapture(streamOf(stream), id, graph, after, count); });
}

hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t *after, size_t count, unsigned flags) {
  return api([&] {
    require((after != nullptr || count == 0) && flags <= hipStreamSetCaptureDependencies);
    const Stream &target = streamOf(stream);
    Captures captures;
    Capture *capture = captures.of(target);
    require(capture != nullptr, hipErrorIllegalState);
    // `after` may be the frontier itself.
    Frontier nodes;
    for (hipGraphNode_t node : std::span(after, count)) nodes.push_back(capture->graph->own(node).handle);
    Frontier &frontier = capture->frontierOf(target);
    if (flags == hipStreamSetCaptureDependencies) frontier.clear();
    merge(frontier, nodes);
  });
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode) {
  return answer(mode, [&] { return std::exchange(modeOfThisThread, checked(*mode)); });
}
