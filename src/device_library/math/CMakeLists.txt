# The device math library: our sources and the functions they take from libclc, as one file of optimized scalar bitcode.
set(sources
  arctangent.cpp bessel.cpp directed_rounding.cpp error_function.cpp exponential.cpp gamma.cpp half.cpp libclc.cpp
  logarithm.cpp nvidia.cpp power.cpp remainder.cpp representation.cpp roots.cpp trigonometric.cpp)

# libclc's plain NVPTX build holds only portable IR. The compiler relabels the result for each target.
find_file(HIPTIDE_LIBCLC nvptx64--.bc PATHS /usr/lib/clc /usr/lib64/clc /usr/share/clc REQUIRED)
set(flags --target=nvptx64-- -std=c++20 -ffreestanding -fno-exceptions -fno-convergent-functions -ffp-contract=off
          -Wall -Wextra)
if(HIPTIDE_WARNINGS_AS_ERRORS)
  list(APPEND flags -Werror)
endif()

set(parts)
foreach(source IN LISTS sources)
  add_custom_command(OUTPUT ${source}.bc
    COMMAND ${HIPTIDE_CLANGXX} ${flags} -O2 -Xclang -disable-llvm-passes -emit-llvm -MD -MF ${source}.d
            -c ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${CMAKE_CURRENT_BINARY_DIR}/${source}.bc
    DEPENDS ${source} DEPFILE ${source}.d VERBATIM)
  list(APPEND parts ${source}.bc)
endforeach()

set(library ${PROJECT_BINARY_DIR}/device_library/math.bc)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/device_library)
# Vector code and lookup tables would stand in the way of vectorizing across lanes.
add_custom_command(OUTPUT ${library}
  COMMAND ${HIPTIDE_LLVM_BIN}/llvm-link ${parts} -o ours.bc
  COMMAND ${HIPTIDE_LLVM_BIN}/llvm-link --only-needed --suppress-warnings ours.bc ${HIPTIDE_LIBCLC} -o linked.bc
  COMMAND ${HIPTIDE_LLVM_BIN}/opt linked.bc -o ${library} --internalize-public-api-list=__ocml_*,__hiptide_*
          "--passes=internalize,default<O2>,function(scalarizer<load-store>,early-cse,dce)"
          --vectorize-slp=false --vectorize-loops=false --disable-loop-unrolling
  DEPENDS ${parts} ${HIPTIDE_LIBCLC} VERBATIM)
add_custom_target(hiptide_math_bitcode ALL DEPENDS ${library})

# Never built: it lists the sources in compile_commands.json, for clang-tidy and editors.
add_library(hiptide_math_sources OBJECT EXCLUDE_FROM_ALL ${sources})
set_source_files_properties(nvidia.cpp PROPERTIES COMPILE_OPTIONS "--target=nvptx64--;-ffreestanding")
