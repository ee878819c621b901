add_library(hiptide_compiler_steps STATIC
  pipeline.cpp
  steps.cpp
  check/accesses.cpp
  check/instrument.cpp
  check/keep_accesses.cpp
  check/quiet_accesses.cpp
  check/tables.cpp
  check/unused_shuffles.cpp
  common/code_generation.cpp
  common/compiler_process.cpp
  common/device_library.cpp
  common/errors.cpp
  common/llvm_passes.cpp
  common/memory_layout.cpp
  common/primitives.cpp
  common/source_lines.cpp
  common/wave_module.cpp
  cpu/block_memory.cpp
  cpu/broadcasts.cpp
  cpu/check_foreign_accesses.cpp
  cpu/cost_model.cpp
  cpu/emit.cpp
  cpu/expand_operations.cpp
  cpu/lane_layout.cpp
  cpu/launch_loop.cpp
  cpu/live_masks.cpp
  cpu/mask_extensions.cpp
  cpu/optimize.cpp
  cpu/prefetch.cpp
  cpu/private_memory.cpp
  cpu/split_at_barriers.cpp
  cpu/target.cpp
  cpu/version_for_coherence.cpp
  cpu/widen/access_groups.cpp
  cpu/widen/arithmetic.cpp
  cpu/widen/arithmetic_primitives.cpp
  cpu/widen/atomics.cpp
  cpu/widen/checks.cpp
  cpu/widen/cross_lane.cpp
  cpu/widen/lane_loop.cpp
  cpu/widen/memory.cpp
  cpu/widen/scattered.cpp
  cpu/widen/wave_builder.cpp
  cpu/widen/widen.cpp
  cpu/widen_indices.cpp
  debug/locals.cpp
  debug/mark_statements.cpp
  debug/outline.cpp
  lower/amd_arithmetic.cpp
  lower/builtins.cpp
  lower/check_support.cpp
  lower/function_pointers.cpp
  lower/kernels.cpp
  lower/leave_amdgcn.cpp
  lower/mark_lockstep.cpp
  lower/variables.cpp
  nvidia/address_spaces.cpp
  nvidia/entry_point.cpp
  nvidia/legalize.cpp
  nvidia/lockstep.cpp
  nvidia/lower_primitives.cpp
  nvidia/memory_order.cpp
  nvidia/optimize.cpp
  nvidia/order_accesses.cpp
  nvidia/printf_formats.cpp
  nvidia/steady_loops.cpp
  nvidia/target.cpp
  nvidia/warp_builder.cpp
  nvidia/wide_form.cpp
  wave/control_plan.cpp
  wave/expand_memory_intrinsics.cpp
  wave/intervals.cpp
  wave/linearize.cpp
  wave/link_math.cpp
  wave/observed_lanes.cpp
  wave/prepare.cpp
  wave/scalarize.cpp
  wave/shape.cpp
  wave/shape_analysis.cpp
  wave/specialize.cpp
  wave/waiting.cpp
)
target_include_directories(hiptide_compiler_steps SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
target_link_libraries(hiptide_compiler_steps PUBLIC hiptide_code_object hiptide_support)

add_executable(hiptide-compiler main.cpp)

# Static and not position-independent, because a first launch waits for this program to start.
llvm_map_components_to_libnames(llvm_libraries
  bitreader bitwriter irreader linker passes x86codegen aarch64codegen nvptxcodegen)
target_link_libraries(hiptide-compiler PRIVATE hiptide_compiler_steps ${llvm_libraries})
target_link_options(hiptide-compiler PRIVATE -no-pie -static-libstdc++ LINKER:--gc-sections,--as-needed,--build-id)
set_target_properties(hiptide-compiler hiptide_compiler_steps PROPERTIES
  POSITION_INDEPENDENT_CODE OFF
  RUNTIME_OUTPUT_DIRECTORY ${HIPTIDE_PRIVATE_DIR})

set(bitcode ${PROJECT_BINARY_DIR}/device_library/builtins.bc ${PROJECT_BINARY_DIR}/device_library/math.bc)
add_custom_command(OUTPUT embedded_libraries.o
  COMMAND ${CMAKE_C_COMPILER} -c -I${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/common/embedded_libraries.s
          -o embedded_libraries.o
  DEPENDS common/embedded_libraries.s ${bitcode} hiptide_builtins_bitcode hiptide_math_bitcode
  VERBATIM)
target_sources(hiptide_compiler_steps PRIVATE embedded_libraries.o)

add_custom_command(TARGET hiptide-compiler POST_BUILD
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:hiptide-compiler> -DOUTPUT=${HIPTIDE_PRIVATE_DIR}/compiler-id
          -P ${CMAKE_CURRENT_SOURCE_DIR}/write_compiler_id.cmake
  BYPRODUCTS ${HIPTIDE_PRIVATE_DIR}/compiler-id
  VERBATIM)

add_subdirectory(gcn)
