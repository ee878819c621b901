// Resources of the program that graphs keep alive. One is destroyed when neither the program, nor a graph, nor a launch
// in flight has a reference to it.
#include "runtime/api/graph.hpp"
#include "runtime/core/lifetime.hpp"

using namespace hiptide;

namespace {

class UserObjects {
public:
  hipUserObject_t create(void *resource, hipHostFn_t destroy, unsigned count) {
    const std::scoped_lock lock(mutex);
    std::erase_if(all, [](const auto &entry) { return entry.second.object.expired(); });
    const auto handle = reinterpret_cast<hipUserObject_t>(nextHandleValue());
    const std::shared_ptr<void> object(resource, destroy);
    all[handle] = {object, {object, count}};
    return handle;
  }

  /// Changes the references of `graph`, or of the program if that is null.
  void change(Graph *graph, hipUserObject_t handle, int64_t difference) {
    // The last reference goes after the lock does.
    std::shared_ptr<void> object;
    const std::scoped_lock lock(mutex);
    const auto found = all.find(handle);
    require(found != all.end());
    object = found->second.object.lock();
    require(object.use_count() > 0);
    UserReferences &references = graph != nullptr ? graph->userObjects[handle] : found->second.ofProgram;
    // As in ROCm, releasing more references than there are releases none.
    if (references.count + difference >= 0) references.count += difference;
    references.object = references.count > 0 ? object : nullptr;
  }

private:
  struct Entry {
    std::weak_ptr<void> object;
    UserReferences ofProgram;
  };
  std::mutex mutex;
  std::map<hipUserObject_t, Entry> all;
};

UserObjects &userObjects() { return perProcess<UserObjects>(); }

int checkedCount(unsigned count) {
  require(count > 0 && count <= INT_MAX);
  return static_cast<int>(count);
}

} // namespace

hipError_t hipUserObjectCreate(hipUserObject_t *object, void *resource, hipHostFn_t destroy, unsigned count,
                               unsigned flags) {
  return answer(object, [&] {
    require(destroy != nullptr && flags == hipUserObjectNoDestructorSync);
    return userObjects().create(resource, destroy, checkedCount(count));
  });
}

hipError_t hipUserObjectRetain(hipUserObject_t object, unsigned count) {
  return api([&] { userObjects().change(nullptr, object, checkedCount(count)); });
}
hipError_t hipUserObjectRelease(hipUserObject_t object, unsigned count) {
  return api([&] { userObjects().change(nullptr, object, -checkedCount(count)); });
}

hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count, unsigned flags) {
  return api([&] {
    require(flags <= hipGraphUserObjectMove);
    userObjects().change(&graphOf(graph), object, checkedCount(count));
    if (flags == hipGraphUserObjectMove) userObjects().change(nullptr, object, -checkedCount(count));
  });
}

hipError_t hipGraphReleaseUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count) {
  return api([&] { userObjects().change(&graphOf(graph), object, -checkedCount(count)); });
}
