# find_package(hip) and find_package(HIP CONFIG).
#   hip::host    the API's headers and the runtime, for any compiler
#   hip::device  also compiles C++ sources as HIP, which needs hipcc or amdclang++ as the C++ compiler
get_filename_component(hip_config_folder "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(HIP_PACKAGE_PREFIX_DIR "${hip_config_folder}/../../.." ABSOLUTE)
unset(hip_config_folder)

set(HIP_PLATFORM amd)
set(HIP_COMPILER clang)
set(HIP_RUNTIME rocclr)
foreach(hip_spelling hip HIP)
  set(${hip_spelling}_VERSION @HIPTIDE_HIP_VERSION@)
  set(${hip_spelling}_VERSION_MAJOR @HIPTIDE_HIP_VERSION_MAJOR@)
  set(${hip_spelling}_VERSION_MINOR @HIPTIDE_HIP_VERSION_MINOR@)
  set(${hip_spelling}_VERSION_PATCH @HIPTIDE_HIP_VERSION_PATCH@)
  set(${hip_spelling}_INCLUDE_DIR "${HIP_PACKAGE_PREFIX_DIR}/include")
  set(${hip_spelling}_INCLUDE_DIRS "${HIP_PACKAGE_PREFIX_DIR}/include")
  set(${hip_spelling}_LIB_INSTALL_DIR "${HIP_PACKAGE_PREFIX_DIR}/lib")
  set(${hip_spelling}_BIN_INSTALL_DIR "${HIP_PACKAGE_PREFIX_DIR}/bin")
  set(${hip_spelling}_HIPCC_EXECUTABLE "${HIP_PACKAGE_PREFIX_DIR}/bin/hipcc")
  set(${hip_spelling}_HIPCONFIG_EXECUTABLE "${HIP_PACKAGE_PREFIX_DIR}/bin/hipconfig")
  set(${hip_spelling}_LIBRARY hip::host hip::device)
  set(${hip_spelling}_LIBRARIES hip::host hip::device)
endforeach()

if(TARGET hip::host)
  return()
endif()

add_library(hip::amdhip64 SHARED IMPORTED)
set_target_properties(hip::amdhip64 PROPERTIES IMPORTED_LOCATION "${HIP_LIB_INSTALL_DIR}/libamdhip64.so"
                                               INTERFACE_INCLUDE_DIRECTORIES "${HIP_INCLUDE_DIR}")

add_library(hip::host INTERFACE IMPORTED)
set_target_properties(hip::host PROPERTIES INTERFACE_LINK_LIBRARIES hip::amdhip64
                                           INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__)

add_library(hip::device INTERFACE IMPORTED)
set_target_properties(hip::device PROPERTIES INTERFACE_LINK_LIBRARIES hip::host
                                             INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:CXX>:-xhip>")
if(NOT GPU_TARGETS AND AMDGPU_TARGETS)
  set(GPU_TARGETS ${AMDGPU_TARGETS})
endif()
foreach(hip_target IN LISTS GPU_TARGETS)
  set_property(TARGET hip::device APPEND PROPERTY INTERFACE_COMPILE_OPTIONS
               "$<$<COMPILE_LANGUAGE:CXX>:--offload-arch=${hip_target}>")
endforeach()
