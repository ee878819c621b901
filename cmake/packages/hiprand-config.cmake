# find_package(hiprand) gives hip::hiprand.
include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
if(NOT TARGET hip::hiprand)
  add_library(hip::hiprand SHARED IMPORTED)
  set_target_properties(hip::hiprand PROPERTIES IMPORTED_LOCATION "${HIP_LIB_INSTALL_DIR}/libhiprand.so"
                                                INTERFACE_LINK_LIBRARIES hip::host)
endif()
set(hiprand_INCLUDE_DIRS "${HIP_INCLUDE_DIR}")
set(hiprand_LIBRARIES hip::hiprand)
