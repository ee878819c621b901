add_library(hiptide_stdpar SHARED allocation.cpp)
target_link_libraries(hiptide_stdpar PRIVATE amdhip64)
# Its memory may be freed at any time until the process ends.
target_link_options(hiptide_stdpar PRIVATE LINKER:-z,nodelete LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(hiptide_stdpar PROPERTIES SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY ${HIPTIDE_LIB_DIR}
                                                BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN)
configure_file(own_templates.map ${HIPTIDE_PRIVATE_DIR}/stdpar.map COPYONLY)
