#include "runtime/graphs/user_objects.hpp"

namespace hiptide {
namespace {

struct UserObject {
  UserObject(void *resource, hipHostFn_t destroy) : resource(resource), destroy(destroy) {}
  UserObject(const UserObject &) = delete;
  UserObject &operator=(const UserObject &) = delete;
  ~UserObject() {
    table().remove(handle);
    destroy(resource);
  }

  static HandleTable<hipUserObject_t, UserObject> &table() {
    return perProcess<HandleTable<hipUserObject_t, UserObject>>();
  }

  void *resource;
  hipHostFn_t destroy;
  hipUserObject_t handle = nullptr;
  std::weak_ptr<void> self;
  UserReferences ofProgram;
};

} // namespace

hipUserObject_t createUserObject(void *resource, hipHostFn_t destroy, unsigned count) {
  const auto object = std::make_shared<UserObject>(resource, destroy);
  object->self = object;
  object->ofProgram = {object, count};
  object->handle = UserObject::table().addBorrowed(object);
  return object->handle;
}

bool isUserObject(hipUserObject_t handle) { return UserObject::table().find(handle) != nullptr; }

void changeReferences(Graph *graph, hipUserObject_t handle, int64_t difference) {
  UserObject &object = UserObject::table().get(handle, hipErrorInvalidValue);
  UserReferences &references = graph != nullptr ? graph->userObjects[handle] : object.ofProgram;
  // As in ROCm, releasing more references than there are releases none.
  if (references.count + difference >= 0) references.count += difference;
  references.object = references.count > 0 ? object.self.lock() : nullptr;
}

} // namespace hiptide
