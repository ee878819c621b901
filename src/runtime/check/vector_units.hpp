// For the files whose loops are compiled once for each kind of vector unit.
#pragma once

// A sanitizer keeps the loops scalar.
#pragma clang diagnostic ignored "-Wpass-failed"

#ifdef __x86_64__
#define HIPTIDE_FOR_EACH_VECTOR_UNIT [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define HIPTIDE_FOR_EACH_VECTOR_UNIT
#endif
