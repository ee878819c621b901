// The two calls of roctracer with which a program chooses what is profiled. CuPy imports them.
#include "tracing/recorder.hpp"

#include <roctracer/roctracer_ext.h>

using namespace hiptide::tracing;

namespace {

void addForAllThreads(Kind kind) {
  if (!isOn) return;
  if (Record *record = begin({.kind = kind}).record) record->span.end = record->span.start;
}

} // namespace

void roctracer_start() { addForAllThreads(Kind::Resume); }
void roctracer_stop() { addForAllThreads(Kind::Pause); }
