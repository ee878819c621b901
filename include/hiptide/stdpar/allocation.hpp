// Clang replaces each allocation with one of these, but only if the unit's code already refers to it.
#pragma once

#include <cstddef>

#ifndef __HIP_DEVICE_COMPILE__
extern "C" {
void *__hipstdpar_malloc(size_t bytes);
void *__hipstdpar_calloc(size_t count, size_t size);
void *__hipstdpar_aligned_alloc(size_t alignment, size_t bytes);
int __hipstdpar_posix_aligned_alloc(void **memory, size_t alignment, size_t bytes);
void *__hipstdpar_realloc(void *memory, size_t bytes);
void *__hipstdpar_realloc_array(void *memory, size_t count, size_t size);
void __hipstdpar_free(void *memory);
void *__hipstdpar_operator_new(size_t bytes);
void *__hipstdpar_operator_new_aligned(size_t bytes, size_t alignment);
void *__hipstdpar_operator_new_nothrow(size_t bytes, const void *tag);
void *__hipstdpar_operator_new_aligned_nothrow(size_t bytes, size_t alignment, const void *tag);
void __hipstdpar_operator_delete(void *memory);
void __hipstdpar_operator_delete_sized(void *memory, size_t bytes);
void __hipstdpar_operator_delete_aligned(void *memory, size_t alignment);
void __hipstdpar_operator_delete_aligned_sized(void *memory, size_t bytes, size_t alignment);
}

namespace hiptide::stdpar {

template <auto *...Functions> __attribute__((used)) inline void *const references[] = {(void *)Functions...};

__attribute__((used)) inline const void *const allReferences =
    references<__hipstdpar_malloc, __hipstdpar_calloc, __hipstdpar_aligned_alloc, __hipstdpar_posix_aligned_alloc,
               __hipstdpar_realloc, __hipstdpar_realloc_array, __hipstdpar_free, __hipstdpar_operator_new,
               __hipstdpar_operator_new_aligned, __hipstdpar_operator_new_nothrow,
               __hipstdpar_operator_new_aligned_nothrow, __hipstdpar_operator_delete, __hipstdpar_operator_delete_sized,
               __hipstdpar_operator_delete_aligned, __hipstdpar_operator_delete_aligned_sized>;

} // namespace hiptide::stdpar
#endif
