// Tells a library whether anything but itself may have read or written device memory. hiptide/unrecorded_work.hpp needs
// that.
#pragma once

#include <hip/hip_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

/// How many kernels, library calls and copies from device memory the process has queued, in graphs too.
HIP_PUBLIC_API unsigned long long hiptideCountReadingWork(void);
/// The same, with copies to device memory in place of those from it.
HIP_PUBLIC_API unsigned long long hiptideCountWritingWork(void);
/// While this is not 0, what the calling thread queues is left out of both counts. Gives the setting before.
HIP_PUBLIC_API int hiptideExemptReadingWork(int isExempt);

#ifdef __cplusplus
}
#endif
