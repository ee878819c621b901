// Stops and starts what rocprof records of all threads. Link with -lroctracer64. Outside rocprof they do nothing.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

__attribute__((visibility("default"))) void roctracer_start(void);
__attribute__((visibility("default"))) void roctracer_stop(void);

#ifdef __cplusplus
}
#endif
