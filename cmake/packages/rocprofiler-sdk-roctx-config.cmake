# find_package(rocprofiler-sdk-roctx) gives rocprofiler-sdk-roctx::rocprofiler-sdk-roctx.
if(NOT TARGET rocprofiler-sdk-roctx::rocprofiler-sdk-roctx)
  get_filename_component(_roctx_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(rocprofiler-sdk-roctx::rocprofiler-sdk-roctx SHARED IMPORTED)
  set_target_properties(rocprofiler-sdk-roctx::rocprofiler-sdk-roctx PROPERTIES
                        IMPORTED_LOCATION "${_roctx_prefix}/lib/librocprofiler-sdk-roctx.so"
                        INTERFACE_INCLUDE_DIRECTORIES "${_roctx_prefix}/include")
  unset(_roctx_prefix)
endif()
