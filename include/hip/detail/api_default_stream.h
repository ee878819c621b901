// Under -fgpu-default-stream=per-thread, each function that can use the default stream is linked to a twin whose name
// ends in _spt, and for which the null stream is the calling thread's own.
#pragma once

#define HIPTIDE_DEFAULT_STREAM_FUNCTIONS(ENTRY)                                                                        \
  ENTRY(hipStreamQuery)                                                                                                \
  ENTRY(hipStreamSynchronize)                                                                                          \
  ENTRY(hipStreamWaitEvent)                                                                                            \
  ENTRY(hipStreamAddCallback)                                                                                          \
  ENTRY(hipLaunchHostFunc)                                                                                             \
  ENTRY(hipStreamWriteValue32)                                                                                         \
  ENTRY(hipStreamWriteValue64)                                                                                         \
  ENTRY(hipStreamWaitValue32)                                                                                          \
  ENTRY(hipStreamWaitValue64)                                                                                          \
  ENTRY(hipEventRecord)                                                                                                \
  ENTRY(hipMallocAsync)                                                                                                \
  ENTRY(hipMallocFromPoolAsync)                                                                                        \
  ENTRY(hipFreeAsync)                                                                                                  \
  ENTRY(hipMemPrefetchAsync)                                                                                           \
  ENTRY(hipMemcpy)                                                                                                     \
  ENTRY(hipMemcpyWithStream)                                                                                           \
  ENTRY(hipMemcpyAsync)                                                                                                \
  ENTRY(hipMemcpyHtoD)                                                                                                 \
  ENTRY(hipMemcpyDtoH)                                                                                                 \
  ENTRY(hipMemcpyDtoD)                                                                                                 \
  ENTRY(hipMemcpyHtoDAsync)                                                                                            \
  ENTRY(hipMemcpyDtoHAsync)                                                                                            \
  ENTRY(hipMemcpyDtoDAsync)                                                                                            \
  ENTRY(hipMemcpyPeer)                                                                                                 \
  ENTRY(hipMemcpyPeerAsync)                                                                                            \
  ENTRY(hipMemcpy2D)                                                                                                   \
  ENTRY(hipMemcpy2DAsync)                                                                                              \
  ENTRY(hipMemcpyToArray)                                                                                              \
  ENTRY(hipMemcpyFromArray)                                                                                            \
  ENTRY(hipMemcpy2DToArray)                                                                                            \
  ENTRY(hipMemcpy2DToArrayAsync)                                                                                       \
  ENTRY(hipMemcpy2DFromArray)                                                                                          \
  ENTRY(hipMemcpy2DFromArrayAsync)                                                                                     \
  ENTRY(hipMemcpy2DArrayToArray)                                                                                       \
  ENTRY(hipMemcpyParam2D)                                                                                              \
  ENTRY(hipMemcpyParam2DAsync)                                                                                         \
  ENTRY(hipDrvMemcpy2DUnaligned)                                                                                       \
  ENTRY(hipDrvMemcpy3D)                                                                                                \
  ENTRY(hipDrvMemcpy3DAsync)                                                                                           \
  ENTRY(hipMemcpyHtoA)                                                                                                 \
  ENTRY(hipMemcpyDtoA)                                                                                                 \
  ENTRY(hipMemcpyAtoH)                                                                                                 \
  ENTRY(hipMemcpyHtoAAsync)                                                                                            \
  ENTRY(hipMemcpyAtoHAsync)                                                                                            \
  ENTRY(hipMemcpyAtoD)                                                                                                 \
  ENTRY(hipMemcpyAtoA)                                                                                                 \
  ENTRY(hipMemcpy3D)                                                                                                   \
  ENTRY(hipMemcpy3DAsync)                                                                                              \
  ENTRY(hipMemset)                                                                                                     \
  ENTRY(hipMemsetAsync)                                                                                                \
  ENTRY(hipMemsetD8)                                                                                                   \
  ENTRY(hipMemsetD8Async)                                                                                              \
  ENTRY(hipMemsetD16)                                                                                                  \
  ENTRY(hipMemsetD16Async)                                                                                             \
  ENTRY(hipMemsetD32)                                                                                                  \
  ENTRY(hipMemsetD32Async)                                                                                             \
  ENTRY(hipMemset2D)                                                                                                   \
  ENTRY(hipMemset2DAsync)                                                                                              \
  ENTRY(hipMemset3D)                                                                                                   \
  ENTRY(hipMemset3DAsync)                                                                                              \
  ENTRY(hipMemcpyToSymbol)                                                                                             \
  ENTRY(hipMemcpyToSymbolAsync)                                                                                        \
  ENTRY(hipMemcpyFromSymbol)                                                                                           \
  ENTRY(hipMemcpyFromSymbolAsync)                                                                                      \
  ENTRY(hipLaunchKernel)                                                                                               \
  ENTRY(hipLaunchCooperativeKernel)                                                                                    \
  ENTRY(hipExtLaunchKernel)                                                                                            \
  ENTRY(hipModuleLaunchKernel)                                                                                         \
  ENTRY(hipModuleLaunchCooperativeKernel)                                                                              \
  ENTRY(hipExtModuleLaunchKernel)                                                                                      \
  ENTRY(hipHccModuleLaunchKernel)                                                                                      \
  ENTRY(hipLaunchByPtr)                                                                                                \
  ENTRY(hipStreamBeginCapture)                                                                                         \
  ENTRY(hipStreamBeginCaptureToGraph)                                                                                  \
  ENTRY(hipStreamEndCapture)                                                                                           \
  ENTRY(hipStreamIsCapturing)                                                                                          \
  ENTRY(hipStreamGetCaptureInfo)                                                                                       \
  ENTRY(hipStreamGetCaptureInfo_v2)                                                                                    \
  ENTRY(hipStreamUpdateCaptureDependencies)                                                                            \
  ENTRY(hipGraphLaunch)

#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM
#define HIPTIDE_PRAGMA(text) _Pragma(#text)
#define HIPTIDE_LINK_TO_TWIN(name) HIPTIDE_PRAGMA(redefine_extname name name##_spt)
HIPTIDE_DEFAULT_STREAM_FUNCTIONS(HIPTIDE_LINK_TO_TWIN)
#endif
