// What a program can tell `hiptide check`. Under no checker, these calls only test their arguments. The marks
// give 0, or 1 if the bytes are not in one allocation. It includes no header of HIP, so that CUDA source stays CUDA.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/// For an allocator that carves up one allocation: it has handed out this piece, in the place of any that it overlaps.
/// Work that is queued from now on may touch only the allocation's pieces.
int hiptideMarkAllocated(const void *start, size_t bytes);
/// It has taken back the pieces that overlap these bytes. Work that is queued already may still use them.
int hiptideMarkFreed(const void *start, size_t bytes);

/// For a runtime that keeps copies of the host's data on the device, as OpenMP's does. Gives 1 if the checker follows
/// which bytes are written, and otherwise 0.
int hiptideIsChecked(void);
/// These bytes of device memory are out of date. A kernel's read of one before it is next written is a `stale-map`,
/// which `cause` explains. No queued work may be using the allocation.
int hiptideMarkStale(const void *start, size_t bytes, const char *cause);
/// Kernels have changed these bytes, which are about to be freed with no copy to the host. Under `--leaks`, that is a
/// `lost-write`, once for each `cause`.
int hiptideNoteLostWrites(const void *start, size_t bytes, const char *cause);

/// How roctx names the ranges that findings show. A null `name` ends the range, and an `id` of 0 stands for the calling
/// thread's innermost pushed one.
void hiptideNoteRange(unsigned long long id, const char *name);

#ifdef __cplusplus
}
#endif
