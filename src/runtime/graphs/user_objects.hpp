// Resources of the program that graphs keep alive. One is destroyed when neither the program, nor a graph, nor a launch
// in flight has a reference to it. The caller holds a `GraphLock`.
#pragma once

#include "runtime/graphs/graph.hpp"

namespace hiptide {

hipUserObject_t createUserObject(void *resource, hipHostFn_t destroy, unsigned count);
bool isUserObject(hipUserObject_t handle);
/// Changes the references of `graph`, or of the program if that is null.
void changeReferences(Graph *graph, hipUserObject_t handle, int64_t difference);

} // namespace hiptide
