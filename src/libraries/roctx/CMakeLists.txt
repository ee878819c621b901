add_library(hiptide_roctx OBJECT roctx.cpp)
target_include_directories(hiptide_roctx PRIVATE ${PROJECT_SOURCE_DIR}/include)

# One library, under the names that rocprof's and rocprofv3's users link with.
set(names roctx64 rocprofiler-sdk-roctx)
set(versions 4 1)
foreach(name version IN ZIP_LISTS names versions)
  add_library(${name} SHARED)
  target_link_libraries(${name} PRIVATE hiptide_roctx hiptide_tracing)
  # Threads call into it as they end, so it is never unloaded.
  target_link_options(${name} PRIVATE LINKER:-z,nodelete,--gc-sections
                      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${HIPTIDE_LIB_DIR} SOVERSION ${version})
endforeach()

add_library(roctracer64 SHARED roctracer.cpp)
target_include_directories(roctracer64 PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(roctracer64 PRIVATE hiptide_tracing)
target_link_options(roctracer64 PRIVATE LINKER:-z,nodelete,--gc-sections
                    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/roctracer.map)
set_target_properties(roctracer64 PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${HIPTIDE_LIB_DIR} SOVERSION 4)
