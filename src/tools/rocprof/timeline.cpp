#include "tools/rocprof/timeline.hpp"

#include <llvm/ADT/DenseSet.h>
#include <llvm/Support/JSON.h>

#include <hip/detail/api_errors.h>

namespace hiptide::rocprof {
namespace {

/// Devices and streams need ids that no process or thread can have.
constexpr int64_t firstInventedId = int64_t{1} << 23;

struct Track {
  int64_t process;
  int64_t thread;
};

/// JSON holds only Unicode.
std::string asUnicode(const std::string &text) { return llvm::json::isUTF8(text) ? text : llvm::json::fixUTF8(text); }

llvm::StringRef errorName(uint64_t code) {
  switch (code) {
#define HIPTIDE_ERROR_CASE(name, value, text)                                                                          \
  case value: return #name;
    HIPTIDE_ERRORS(HIPTIDE_ERROR_CASE)
#undef HIPTIDE_ERROR_CASE
  default: return "hipErrorUnknown";
  }
}

llvm::StringRef categoryOf(const Event &event) {
  switch (domainOf(event)) {
  case Domain::Kernels: return "kernel";
  case Domain::Copies: return "copy";
  case Domain::HostFunctions: return "host function";
  case Domain::Migrations: return "page migration";
  case Domain::Compilation: return "compilation";
  case Domain::Calls: return "api";
  default: return "roctx";
  }
}

class TimelineWriter {
public:
  explicit TimelineWriter(llvm::json::OStream &json) : json(json) {}

  void write(const TracedProcess &traced) {
    process = &traced;
    names.clear();
    for (const std::string &name : traced.names) names.push_back(asUnicode(name));
    for (const Event &event : traced.events) lastTime = std::max({lastTime, event.created, event.span.end});
    describe("process_name", {traced.id, traced.id}, traced.title());
    for (const auto &[thread, name] : traced.threadNames) describe("thread_name", {traced.id, thread}, name);

    calls.clear();
    std::map<int, std::map<Row, std::vector<const Event *>>> work;
    for (const Event &event : traced.events) {
      if (event.kind == Kind::Call) calls.insert(event.call);
      if (event.span.start == 0) continue;
      if (isInStream(event))
        work[event.device][{domainOf(event) == Domain::Migrations, event.stream}].push_back(&event);
      else
        writeEvent(event, {traced.id, event.thread});
    }
    for (auto &[device, rows] : work) {
      const int64_t id = nextId++;
      const auto name = traced.deviceNames.find(device);
      describe("process_name", {id, id},
               "Device " + std::to_string(device) + " of " + traced.title() +
                   (name != traced.deviceNames.end() ? ": " + name->second : ""));
      for (auto &[row, events] : rows) writeRow(id, row, events);
    }
  }

private:
  struct Row {
    bool isMigration;
    uint32_t stream;
    auto operator<=>(const Row &) const = default;
  };

  /// What did not end lasts to the end of the trace.
  [[nodiscard]] int64_t endOf(const Event &event) const {
    return std::max(event.span.start, isFinished(event) ? event.span.end : lastTime);
  }

  /// Slices in one track must nest, so kernels that overlap get more tracks.
  void writeRow(int64_t device, Row row, std::vector<const Event *> &events) {
    std::ranges::sort(events, {}, [](const Event *event) { return std::pair(event->span.start, event); });
    struct Lane {
      Track track;
      int64_t freeFrom;
    };
    std::vector<Lane> lanes;
    for (const Event *event : events) {
      auto lane = std::ranges::find_if(lanes, [&](const Lane &each) { return each.freeFrom <= event->span.start; });
      if (lane == lanes.end()) {
        lane = lanes.insert(lane, {{device, nextId++}, 0});
        describe("thread_name", lane->track,
                 "Stream " + std::to_string(row.stream) + (row.isMigration ? ", page migrations" : "") +
                     (lanes.size() > 1 ? ", overlap " + std::to_string(lanes.size() - 1) : ""));
      }
      lane->freeFrom = endOf(*event);
      writeEvent(*event, lane->track);
      if (calls.contains(event->call)) writeArrow(*event, lane->track);
    }
  }

  void writeEvent(const Event &event, Track track) {
    const auto write = [&](llvm::StringRef phase, int64_t time, auto addMore) {
      writeEntry(phase, names[event.name], track, [&] {
        json.attribute("cat", categoryOf(event));
        writeTime("ts", time);
        addMore();
        json.attributeObject("args", [&] { writeDetails(event); });
      });
    };
    if (event.kind == Kind::Mark) {
      write("i", event.span.start, [&] { json.attribute("s", "t"); });
    } else if (event.kind == Kind::Range) {
      const auto addId = [&, id = nextId++] { json.attribute("id", id); };
      write("b", event.span.start, addId);
      write("e", endOf(event), addId);
    } else {
      write("X", event.span.start, [&] { writeTime("dur", endOf(event) - event.span.start); });
    }
  }

  void writeDetails(const Event &event) {
    const auto writeShape = [&](llvm::StringRef key, const auto &shape) {
      json.attributeArray(key, [&] {
        for (const uint32_t extent : shape) json.value(extent);
      });
    };
    json.attribute("correlation", event.call);
    if (!isFinished(event)) json.attribute("unfinished", true);
    if (event.kind == Kind::Call && event.value != 0) json.attribute("result", errorName(event.value));
    if (movesBytes(event)) json.attribute("bytes", event.value);
    if (event.kind != Kind::Kernel) return;
    writeShape("blocks", event.grid);
    writeShape("block", event.block);
    json.attribute("lds bytes", event.ldsBytes);
  }

  void writeArrow(const Event &work, Track track) {
    const int64_t id = nextId++;
    const auto writeEnd = [&](llvm::StringRef phase, Track where, int64_t time) {
      writeEntry(phase, "submit", where, [&] {
        json.attribute("cat", "flow");
        json.attribute("id", id);
        json.attribute("bp", "e");
        writeTime("ts", time);
      });
    };
    writeEnd("s", {process->id, work.thread}, work.created);
    writeEnd("f", track, work.span.start);
  }

  void describe(llvm::StringRef what, Track track, const std::string &name) {
    writeEntry("M", what, track,
               [&] { json.attributeObject("args", [&] { json.attribute("name", asUnicode(name)); }); });
  }

  void writeEntry(llvm::StringRef phase, llvm::StringRef name, Track track, llvm::function_ref<void()> addMore) {
    json.object([&] {
      json.attribute("ph", phase);
      json.attribute("name", name);
      json.attribute("pid", track.process);
      json.attribute("tid", track.thread);
      addMore();
    });
  }

  /// In microseconds, with every nanosecond kept.
  void writeTime(llvm::StringRef key, int64_t nanoseconds) {
    json.attributeBegin(key);
    json.rawValue([time = std::max<int64_t>(nanoseconds, 0)](llvm::raw_ostream &out) {
      out << time / 1000 << '.' << time / 100 % 10 << time / 10 % 10 << time % 10;
    });
    json.attributeEnd();
  }

  llvm::json::OStream &json;
  int64_t nextId = firstInventedId;
  int64_t lastTime = 0;
  const TracedProcess *process = nullptr;
  Words names;
  llvm::DenseSet<uint64_t> calls; ///< The correlation ids that belong to API calls.
};

} // namespace

void printTimeline(llvm::raw_ostream &out, Processes processes) {
  llvm::json::OStream json(out);
  json.object([&] {
    json.attributeArray("traceEvents", [&] {
      TimelineWriter writer(json);
      for (const TracedProcess &process : processes) writer.write(process);
    });
    json.attribute("displayTimeUnit", "ns");
  });
  out << '\n';
}

} // namespace hiptide::rocprof
