# PyTorch, Triton, CuPy and hip-python are too large for requirements.txt. Each has a file of its own, which CTest
# reports as skipped unless that package has been added to the environment.
set(HIPTIDE_TEST_PYTHON ${PROJECT_BINARY_DIR}/python-tests/bin/python CACHE FILEPATH "Has tests/python/requirements.txt")

function(hiptide_add_python_test name)
  hiptide_register_test(python_${name} ${ARGN} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_BINARY_DIR}
                        ${HIPTIDE_TEST_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
  set_tests_properties(python_${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

foreach(name kernel ordering tiles torch triton)
  hiptide_add_python_test(${name} GPU)
endforeach()
foreach(name cupy hip_python wheel)
  hiptide_add_python_test(${name})
endforeach()
