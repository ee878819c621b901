// The file grows by segments, which stay mapped. Each thread takes a chunk of a segment at a time, so that adding a
// record needs no lock and no system call.
#include "tracing/recorder.hpp"

#include "support/file_descriptor.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <mutex>
#include <pthread.h>
#include <stdexcept>
#include <string>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace hiptide::tracing {
namespace {

constexpr size_t chunkRecords = 256;
/// A multiple of every page size.
constexpr size_t segmentRecords = size_t{1} << 14;
constexpr size_t segmentBytes = segmentRecords * sizeof(Record);
constexpr size_t maxFileBytes = size_t{2} << 30;
/// Longer text is cut.
constexpr size_t maxTextBytes = size_t{256} << 10;

/// Unused records in a row.
struct Room {
  Record *next = nullptr;
  Index index = 0;
  size_t count = 0;

  Room take(size_t wanted) {
    const Room taken{next, index, wanted};
    *this = {next + wanted, static_cast<Index>(index + wanted), count - wanted};
    return taken;
  }
};

/// A reader that finds the kind finds all the rest.
void publish(Record &slot, Record record) {
  const Kind kind = std::exchange(record.kind, Kind::None);
  slot = record;
  std::atomic_ref(slot.kind).store(kind, std::memory_order_release);
}

void writeText(Record *room, std::string_view text) {
  publish(*room, {.kind = Kind::Text, .value = text.size()});
  text.copy(reinterpret_cast<char *>(room + 1), text.size());
}

class File {
public:
  explicit File(std::string folder) : folder(std::move(folder)) {}

  /// Gives no room once the file cannot grow.
  Room take(size_t count) {
    if (isFull.load(std::memory_order_relaxed)) return {};
    const std::scoped_lock lock(mutex);
    const int programsError = errno;
    try {
      if (path.empty()) create();
      if (segment.count < count) grow();
    } catch (const std::exception &error) {
      if (!isFull.exchange(true)) std::fprintf(stderr, "hiptide: the trace ends here: %s\n", error.what());
    }
    errno = programsError;
    return isFull ? Room{} : segment.take(count);
  }

  const std::string folder;

private:
  void create() {
    path = folder + "/XXXXXX" + std::string(fileExtension);
    if (!FileDescriptor(mkostemps(path.data(), static_cast<int>(fileExtension.size()), O_CLOEXEC)))
      throwSystemError("create a file in", folder);
    grow();
    const std::string_view program = std::string_view(program_invocation_short_name).substr(0, maxTextBytes);
    const Room start = segment.take(2 + recordsForText(program.size()));
    writeText(start.next + 1, program);
    const std::optional<uint32_t> rank = mpiRank();
    publish(*start.next, {.kind = Kind::Process,
                          .thread = static_cast<uint32_t>(getpid()),
                          .name = 1,
                          .value = rank ? *rank + uint64_t{1} : 0,
                          .created = now()});
  }

  /// No descriptor stays open, as the program might close it and reuse its number.
  void grow() {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    if (const size_t most = std::min<rlim_t>(maxFileBytes, limit.rlim_cur); bytes + segmentBytes > most)
      throw std::runtime_error("it has reached its limit of " + std::to_string(most >> 20) + " MiB");
    const FileDescriptor file(open(path.c_str(), O_RDWR | O_CLOEXEC));
    if (!file) throwSystemError("open", path);
    // With the blocks reserved, a full disk is an error here and not a signal later.
    do errno = posix_fallocate(file.get(), static_cast<off_t>(bytes), segmentBytes);
    while (errno == EINTR);
    if (errno != 0) throwSystemError("enlarge", path);
    void *start =
        mmap(nullptr, segmentBytes, PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), static_cast<off_t>(bytes));
    if (start == MAP_FAILED) throwSystemError("map", path);
    segment = {static_cast<Record *>(start), static_cast<Index>(bytes / sizeof(Record)), segmentRecords};
    bytes += segmentBytes;
  }

  std::atomic<bool> isFull = false;
  std::mutex mutex; ///< Guards the rest.
  std::string path;
  size_t bytes = 0;
  Room segment;
};

/// Never destroyed, as the destructors of static objects may still be traced.
File *file = nullptr;

struct StoredText {
  std::string_view text; ///< In the file.
  Index index = 0;
};

/// It has no destructor either. The table of text is apart, as a library has little room for thread-local variables.
struct Writer {
  Room chunk;
  uint32_t thread = 0;
  std::array<StoredText, 256> *recent = nullptr;
};
constinit thread_local Writer writer;
pthread_key_t recentKey;

Room reserve(size_t count) {
  if (count > chunkRecords / 4) return file->take(count);
  if (writer.chunk.count < count) {
    writer.chunk = file->take(chunkRecords);
    writer.thread = gettid();
  }
  return writer.chunk.count >= count ? writer.chunk.take(count) : Room{};
}

void forgetRecentText(void * /*unused*/ = nullptr) { delete std::exchange(writer.recent, nullptr); }

bool turnOnIfAsked() {
  const char *folder = secure_getenv(folderVariable);
  if (folder == nullptr || *folder == 0) return false;
  file = new File(folder);
  pthread_key_create(&recentKey, forgetRecentText);
  pthread_atfork(nullptr, nullptr, [] {
    file = new File(file->folder);
    forgetRecentText();
    writer = {};
  });
  return true;
}

} // namespace

const bool isOn = turnOnIfAsked();

Added add(Record record) {
  const Room room = reserve(1);
  if (room.next == nullptr) return {};
  record.thread = writer.thread;
  record.created = now();
  publish(*room.next, record);
  return {room.next, room.index};
}

Added begin(const Record &record) {
  const Added added = add(record);
  if (added.record != nullptr) added.record->span.start = added.record->created;
  return added;
}

Index store(std::string_view text) {
  text = text.substr(0, maxTextBytes);
  if (writer.recent == nullptr) {
    writer.recent = new (std::nothrow) std::array<StoredText, 256>;
    if (writer.recent == nullptr) return 0;
    pthread_setspecific(recentKey, writer.recent);
  }
  StoredText &stored = (*writer.recent)[std::hash<std::string_view>()(text) % writer.recent->size()];
  if (stored.text == text) return stored.index;
  const Room room = reserve(1 + recordsForText(text.size()));
  if (room.next == nullptr) return 0;
  writeText(room.next, text);
  stored = {{reinterpret_cast<const char *>(room.next + 1), text.size()}, room.index};
  return room.index;
}

} // namespace hiptide::tracing
