// A task runs at once, in the thread that makes it. That meets every dependence, and leaves nothing to wait for.
#include "thread.hpp"

namespace {

struct Task;
using TaskFunction = int (*)(int thread, Task *task);

/// The start of the compilers' record. Its private variables follow.
struct Task {
  void *shared;
  TaskFunction run;
  int part;
  enum : unsigned char { Waiting, Running, ToBeResumed } state; // This and the next are in the record's padding.
  bool hasDestructors;
  TaskFunction destroy;
};

/// What follows the bounds in the record of a `taskloop`.
struct LoopTail {
  Word upper;
  Word step;
  int hasLast;
};

HIPTIDE_DEVICE void finish(Task &task) {
  if (task.hasDestructors) task.destroy(0, &task);
}

HIPTIDE_DEVICE int run(Task &task) {
  // An untied task hands itself back after each of its parts.
  if (task.state == Task::Running) {
    task.state = Task::ToBeResumed;
    return 0;
  }
  do {
    task.state = Task::Running;
    task.run(0, &task);
  } while (task.state == Task::ToBeResumed);
  finish(task);
  return 0;
}

HIPTIDE_DEVICE void runWholeLoop(Task &task, Word *upper) {
  reinterpret_cast<LoopTail *>(upper)->hasLast = 1;
  run(task);
}

} // namespace

/// The compiler makes room for the two records.
EXPORT void __hiptide_omp_make_task(Task *task, void *shared, int flags, TaskFunction function) {
  constexpr int destructorsFlag = 8;
  task->shared = shared;
  task->run = function;
  task->part = 0;
  task->state = Task::Waiting;
  task->hasDestructors = (flags & destructorsFlag) != 0;
}

EXPORT int __kmpc_omp_task(Place * /*place*/, int /*thread*/, Task *task) { return run(*task); }
EXPORT int __kmpc_omp_task_with_deps(Place * /*place*/, int /*thread*/, Task *task, int /*count*/, void * /*list*/,
                                     int /*unaliasedCount*/, void * /*unaliased*/) {
  return run(*task);
}
EXPORT void __kmpc_omp_task_begin_if0(Place * /*place*/, int /*thread*/, Task * /*task*/) {}
EXPORT void __kmpc_omp_task_complete_if0(Place * /*place*/, int /*thread*/, Task *task) { finish(*task); }

EXPORT void __kmpc_taskloop(Place * /*place*/, int /*thread*/, Task *task, int /*condition*/, Word * /*lower*/,
                            Word *upper, Word /*step*/, int /*hasNoGroup*/, int /*schedule*/, Word /*grain*/,
                            void * /*duplicate*/) {
  runWholeLoop(*task, upper);
}
EXPORT void __kmpc_taskloop_5(Place * /*place*/, int /*thread*/, Task *task, int /*condition*/, Word * /*lower*/,
                              Word *upper, Word /*step*/, int /*hasNoGroup*/, int /*schedule*/, Word /*grain*/,
                              int /*isStrict*/, void * /*duplicate*/) {
  runWholeLoop(*task, upper);
}

EXPORT int __kmpc_omp_reg_task_with_affinity(Place * /*place*/, int /*thread*/, Task * /*task*/, int /*count*/,
                                             void * /*list*/) {
  return 0;
}

EXPORT int __kmpc_omp_taskwait(Place * /*place*/, int /*thread*/) { return 0; }
EXPORT int __kmpc_omp_taskyield(Place * /*place*/, int /*thread*/, int /*endsPart*/) { return 0; }
EXPORT void __kmpc_taskgroup(Place * /*place*/, int /*thread*/) {}
EXPORT void __kmpc_end_taskgroup(Place * /*place*/, int /*thread*/) {}
EXPORT void __kmpc_omp_wait_deps(Place * /*place*/, int /*thread*/, int /*count*/, void * /*list*/,
                                 int /*unaliasedCount*/, void * /*unaliased*/) {}
EXPORT void __kmpc_omp_taskwait_deps_51(Place * /*place*/, int /*thread*/, int /*count*/, void * /*list*/,
                                        int /*unaliasedCount*/, void * /*unaliased*/, int /*doesNotWait*/) {}

// A group's tasks run in turn in one thread, so each can update the reduced variable itself.
EXPORT void *__kmpc_taskred_init(int /*thread*/, int /*count*/, void *items) { return items; }
EXPORT void *__kmpc_taskred_modifier_init(Place * /*place*/, int /*thread*/, int /*sharesWork*/, int /*count*/,
                                          void *items) {
  return items;
}
EXPORT void __kmpc_task_reduction_modifier_fini(Place * /*place*/, int /*thread*/, int /*sharesWork*/) {}
EXPORT void *__kmpc_task_reduction_get_th_data(int /*thread*/, void * /*group*/, void *variable) { return variable; }
