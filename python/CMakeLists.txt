# The tree has the package in lib/python, where `hiptide run` shows it to Python. The wheel has the tree in the package.
set(site ${HIPTIDE_LIB_DIR}/python)
set(metadata ${site}/hiptide-${PROJECT_VERSION}.dist-info)
file(MAKE_DIRECTORY ${site})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/hiptide ${site}/hiptide SYMBOLIC)
file(CONFIGURE OUTPUT ${metadata}/METADATA CONTENT "Metadata-Version: 2.1\nName: hiptide\nVersion: ${PROJECT_VERSION}\n")
file(CONFIGURE OUTPUT ${metadata}/entry_points.txt CONTENT "[triton.backends]\nhiptide = hiptide.triton\n")
install(DIRECTORY hiptide ${metadata} DESTINATION lib/python PATTERN __pycache__ EXCLUDE)

get_target_property(llvm_library LLVM LOCATION)
file(REAL_PATH ${llvm_library} llvm_library)
configure_file(needs.json.in ${PROJECT_BINARY_DIR}/share/hiptide/needs.json @ONLY)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/hiptide DESTINATION share)

add_custom_target(wheel
                  COMMAND ${CMAKE_COMMAND} -E env HIPTIDE_FINISHED_BUILD=${PROJECT_BINARY_DIR} python3 -m pip wheel
                          --no-deps --wheel-dir ${PROJECT_BINARY_DIR}/dist ${PROJECT_SOURCE_DIR}
                  USES_TERMINAL VERBATIM)
add_dependencies(wheel product)
