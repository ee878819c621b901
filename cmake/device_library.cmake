# hiptide_add_device_library(NAME SOURCES ... HEADERS ...)
# Builds HIP sources into device_library/NAME.bc: unoptimized bitcode for every target and wave size, which the compiler
# embeds. Clang writes no dependency file for the device pass, so the headers are listed.
function(hiptide_add_device_library name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "SOURCES;HEADERS")
  set(library ${PROJECT_BINARY_DIR}/device_library/${name}.bc)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/device_library)

  set(language -xhip -std=c++20 --offload-arch=gfx906 -nogpulib -nogpuinc -I${PROJECT_SOURCE_DIR}/include
               -I${PROJECT_SOURCE_DIR}/src)
  # Clang passes poison for operands that an intrinsic ignores, so parameters must not be `noundef`.
  set(flags ${language} --cuda-device-only -emit-llvm -O3 -Xclang -disable-llvm-passes
            -Xclang -no-enable-noundef-analysis -Xclang -mcode-object-version=none -Wall -Wextra)
  if(HIPTIDE_WARNINGS_AS_ERRORS)
    list(APPEND flags -Werror)
  endif()

  set(parts)
  foreach(source IN LISTS given_SOURCES)
    set(part ${CMAKE_CURRENT_BINARY_DIR}/${source}.bc)
    add_custom_command(OUTPUT ${part}
      COMMAND ${HIPTIDE_CLANGXX} ${flags} -c ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${part}
      DEPENDS ${source} ${given_HEADERS} VERBATIM)
    list(APPEND parts ${part})
  endforeach()

  # Clang marks each translation unit with a variable, which would end up in every program.
  add_custom_command(OUTPUT ${library}
    COMMAND ${HIPTIDE_LLVM_BIN}/llvm-link ${parts} -o linked.bc
    COMMAND ${HIPTIDE_LLVM_BIN}/llvm-extract --delete --glob=llvm.compiler.used --rglob=^__hip_cuid linked.bc
            -o ${library}
    DEPENDS ${parts} VERBATIM)
  add_custom_target(hiptide_${name}_bitcode ALL DEPENDS ${library})

  # Never built: it lists the sources in compile_commands.json, for clang-tidy and editors.
  add_library(hiptide_${name}_sources OBJECT EXCLUDE_FROM_ALL ${given_SOURCES})
  set_source_files_properties(${given_SOURCES} PROPERTIES LANGUAGE CXX COMPILE_OPTIONS "${language};--cuda-device-only")
endfunction()
