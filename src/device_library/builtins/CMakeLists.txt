# AMD's intrinsics and __ockl_* functions, written on the wave primitives. builtin.hpp says how functions are named.
set(headers bits.h fp8_format.h host_services.h lanes.h matrix_products.h qualifiers.h rounding.h wave_primitives.h)
list(TRANSFORM headers PREPEND ${PROJECT_SOURCE_DIR}/include/hip/detail/)
hiptide_add_device_library(builtins
  SOURCES arithmetic.hip buffers.hip conversions.hip division.hip dot_products.hip host_calls.hip lane_moves.hip
          lane_votes.hip memory.hip mfma.hip ptx.hip small_floats.hip wmma.hip work_items.hip
  HEADERS builtin.hpp host_call_buffer.hpp lds_loads.hpp matrices.hpp small_floats.hpp ${headers})
