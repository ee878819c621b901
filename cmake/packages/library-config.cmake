# find_package(@package@) gives @target@.
include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")
if(NOT TARGET @target@)
  add_library(@target@ SHARED IMPORTED)
  set_target_properties(@target@ PROPERTIES IMPORTED_LOCATION "${HIP_LIB_INSTALL_DIR}/lib@package@.so"
                        INTERFACE_LINK_LIBRARIES hip::host)
  # Its handles are rocBLAS's.
  if("@package@" STREQUAL "rocsolver")
    include("${CMAKE_CURRENT_LIST_DIR}/../rocblas/rocblas-config.cmake")
    target_link_libraries(@target@ INTERFACE roc::rocblas)
  endif()
endif()
# ROCm's packages set each of these in both cases. hypre links by the singular.
string(TOUPPER @package@ _hiptide_upper)
foreach(_hiptide_name @package@ ${_hiptide_upper})
  set(${_hiptide_name}_INCLUDE_DIR "${HIP_INCLUDE_DIR}")
  set(${_hiptide_name}_INCLUDE_DIRS "${HIP_INCLUDE_DIR}")
  set(${_hiptide_name}_LIBRARY @target@)
  set(${_hiptide_name}_LIBRARIES @target@)
endforeach()
unset(_hiptide_upper)
