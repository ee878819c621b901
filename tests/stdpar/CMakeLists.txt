if(NOT HIPTIDE_HAS_PRIMITIVES)
  add_test(NAME stdpar COMMAND ${CMAKE_COMMAND} -E echo "Skipped: the build has no Thrust")
  set_tests_properties(stdpar PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
  return()
endif()

hiptide_add_hip_program(stdpar SOURCES algorithms.cpp
                        OPTIONS -std=c++20 --hipstdpar --hipstdpar-interpose-alloc -Xarch_host -O0)
hiptide_register_test(stdpar COMMAND ${CMAKE_CURRENT_BINARY_DIR}/bin/stdpar GPU)
hiptide_add_lit_suite(stdpar-refusals)
