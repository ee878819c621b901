set(headers host_services.h qualifiers.h wave_primitives.h)
list(TRANSFORM headers PREPEND ${PROJECT_SOURCE_DIR}/include/hip/detail/)
hiptide_add_device_library(openmp
  SOURCES c_library.hip fortran_complex.hip fortran_runtime.hip loops.hip reductions.hip regions.hip routines.hip tasks.hip
  HEADERS contract.hpp thread.hpp ${PROJECT_SOURCE_DIR}/src/code_object/openmp_abi.hpp ${headers})
