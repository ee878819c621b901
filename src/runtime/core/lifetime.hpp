#pragma once

#include <pthread.h>

namespace hiptide {

/// The calling thread's `T`. Unlike a `thread_local`, the main thread's lasts through the destructors of static
/// objects, which may still call HIP.
template <class T> T &perThread() {
  thread_local T *object = nullptr;
  if (object == nullptr) [[unlikely]] {
    static const pthread_key_t key = [] {
      pthread_key_t created{};
      pthread_key_create(&created, [](void *ending) {
        delete static_cast<T *>(ending);
        object = nullptr;
      });
      return created;
    }();
    object = new T;
    pthread_setspecific(key, object);
  }
  return *object;
}

/// The process's `T`, which is never destroyed, for the same reason.
template <class T> T &perProcess() {
  static T *const object = new T;
  return *object;
}

} // namespace hiptide
