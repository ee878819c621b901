// rocFFT. docs/fft.md describes it. Lengths and strides are listed with the fastest-varying first.
#ifndef ROCFFT_H
#define ROCFFT_H

#include <rocfft/rocfft-version.h>

#include <stddef.h>

typedef struct rocfft_plan_t *rocfft_plan;
typedef struct rocfft_plan_description_t *rocfft_plan_description;
typedef struct rocfft_execution_info_t *rocfft_execution_info;
typedef struct rocfft_field_t *rocfft_field;
typedef struct rocfft_brick_t *rocfft_brick;

typedef enum rocfft_status_e {
  rocfft_status_success,
  rocfft_status_failure,
  rocfft_status_invalid_arg_value,
  rocfft_status_invalid_dimensions,
  rocfft_status_invalid_array_type,
  rocfft_status_invalid_strides,
  rocfft_status_invalid_distance,
  rocfft_status_invalid_offset,
  rocfft_status_invalid_work_buffer
} rocfft_status;

typedef enum rocfft_transform_type_e {
  rocfft_transform_type_complex_forward,
  rocfft_transform_type_complex_inverse,
  rocfft_transform_type_real_forward,
  rocfft_transform_type_real_inverse
} rocfft_transform_type;

/// A planar array is two buffers: the real parts, and the imaginary parts.
typedef enum rocfft_array_type_e {
  rocfft_array_type_complex_interleaved,
  rocfft_array_type_complex_planar,
  rocfft_array_type_real,
  rocfft_array_type_hermitian_interleaved,
  rocfft_array_type_hermitian_planar,
  rocfft_array_type_unset
} rocfft_array_type;

typedef enum rocfft_precision_e {
  rocfft_precision_single,
  rocfft_precision_double,
  rocfft_precision_half
} rocfft_precision;
typedef enum rocfft_result_placement_e {
  rocfft_placement_inplace,
  rocfft_placement_notinplace
} rocfft_result_placement;
typedef enum rocfft_comm_type_e { rocfft_comm_none, rocfft_comm_mpi } rocfft_comm_type;

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

rocfft_status rocfft_setup(void);
rocfft_status rocfft_cleanup(void);
rocfft_status rocfft_get_version_string(char *text, size_t bytes);

rocfft_status rocfft_plan_description_create(rocfft_plan_description *description);
rocfft_status rocfft_plan_description_destroy(rocfft_plan_description description);
rocfft_status rocfft_plan_description_set_scale_factor(rocfft_plan_description description, double factor);
/// All count in elements. Null offsets or strides, and a distance of 0, leave what was there.
rocfft_status rocfft_plan_description_set_data_layout(rocfft_plan_description description, rocfft_array_type inputType,
                                                      rocfft_array_type outputType, const size_t *inputOffsets,
                                                      const size_t *outputOffsets, size_t inputStrideCount,
                                                      const size_t *inputStrides, size_t inputDistance,
                                                      size_t outputStrideCount, const size_t *outputStrides,
                                                      size_t outputDistance);

/// `description` may be null.
rocfft_status rocfft_plan_create(rocfft_plan *plan, rocfft_result_placement placement, rocfft_transform_type type,
                                 rocfft_precision precision, size_t rank, const size_t *lengths, size_t batch,
                                 rocfft_plan_description description);
rocfft_status rocfft_plan_destroy(rocfft_plan plan);
rocfft_status rocfft_plan_get_work_buffer_size(rocfft_plan plan, size_t *bytes);
/// To standard output.
rocfft_status rocfft_plan_get_print(rocfft_plan plan);

rocfft_status rocfft_execution_info_create(rocfft_execution_info *info);
rocfft_status rocfft_execution_info_destroy(rocfft_execution_info info);
rocfft_status rocfft_execution_info_set_work_buffer(rocfft_execution_info info, void *buffer, size_t bytes);
/// `stream` is a `hipStream_t`.
rocfft_status rocfft_execution_info_set_stream(rocfft_execution_info info, void *stream);

/// A plan in place ignores `outputs`, and `info` may be null. A real inverse may overwrite its input.
rocfft_status rocfft_execute(rocfft_plan plan, void *inputs[], void *outputs[], rocfft_execution_info info);

// The cache of compiled kernels, which is always empty here.
rocfft_status rocfft_cache_serialize(void **buffer, size_t *bytes);
rocfft_status rocfft_cache_deserialize(const void *buffer, size_t bytes);
rocfft_status rocfft_cache_buffer_free(void *buffer);

// Callbacks. Null removes one, and `ldsBytes` must be 0.
rocfft_status rocfft_execution_info_set_load_callback(rocfft_execution_info info, void **callbacks, void **userData,
                                                      size_t ldsBytes);
rocfft_status rocfft_execution_info_set_store_callback(rocfft_execution_info info, void **callbacks, void **userData,
                                                       size_t ldsBytes);

// Several devices or processes: refused.
rocfft_status rocfft_plan_description_set_comm(rocfft_plan_description description, rocfft_comm_type type,
                                               void *communicator);
rocfft_status rocfft_plan_description_add_infield(rocfft_plan_description description, rocfft_field field);
rocfft_status rocfft_plan_description_add_outfield(rocfft_plan_description description, rocfft_field field);
rocfft_status rocfft_field_create(rocfft_field *field);
rocfft_status rocfft_field_destroy(rocfft_field field);
rocfft_status rocfft_field_add_brick(rocfft_field field, rocfft_brick brick);
rocfft_status rocfft_brick_create(rocfft_brick *brick, const size_t *lower, const size_t *upper, const size_t *strides,
                                  size_t rank, int device);
rocfft_status rocfft_brick_destroy(rocfft_brick brick);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
