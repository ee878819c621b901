# CMake reads this for enable_language(HIP), and links the target that it names into everything with HIP sources.
get_filename_component(hip_lang_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
if(NOT TARGET hip-lang::device)
  add_library(hip-lang::device SHARED IMPORTED GLOBAL)
  set_target_properties(hip-lang::device PROPERTIES IMPORTED_LOCATION "${hip_lang_prefix}/lib/libamdhip64.so")
endif()
# Projects go on to call find_library and find_path for HIP's files.
list(PREPEND CMAKE_SYSTEM_PREFIX_PATH "${hip_lang_prefix}")
unset(hip_lang_prefix)
set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
