// The harness on OpenCL: the same kernel text, behind a prelude that spells HIP's names in OpenCL C.
#pragma once

#include "harness/common.hpp"

#define CL_TARGET_OPENCL_VERSION 200
#include <CL/cl.h>

#include <map>
#include <string>

namespace hiptide::bench {

#include "kernels/structs.inc"

struct float4 {
  float x, y, z, w;
};

/// The kernels are found in the working folder.
inline const char *const programText = R"(
#define KERNEL __kernel void
#define DEVICE static inline
#define GLOBAL __global
#define __shared__ __local
#define __restrict__ restrict
#define XYZ(query) ((uint3)((uint)query(0), (uint)query(1), (uint)query(2)))
#define threadIdx XYZ(get_local_id)
#define blockIdx XYZ(get_group_id)
#define blockDim XYZ(get_local_size)
#define gridDim XYZ(get_num_groups)
#define __syncthreads() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#define warpSize ((int)get_max_sub_group_size())
#define __shfl_xor sub_group_shuffle_xor
#define make_float4 (float4)
#define loadHalf(array, i) vload_half(i, (__global const half *)(array))
#define storeHalf(array, i, value) vstore_half(value, i, (__global half *)(array))
#define atomicAdd atomic_add
#define sqrtf sqrt
#define rsqrtf rsqrt
#define expf exp
#define logf log
#define sinf sin
#define cosf cos
#define tanhf tanh
#define atan2f atan2
#define fmaxf fmax
#include "kernels.inc"
)";

struct OpenCl {
  OpenCl() {
    cl_platform_id platform;
    cl_device_id device;
    cl_int error;
    CHECK(clGetPlatformIDs(1, &platform, nullptr));
    CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, nullptr));
    context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &error);
    CHECK(error);
    queue = clCreateCommandQueueWithProperties(context, device, nullptr, &error);
    CHECK(error);
    const char *start = programText;
    program = clCreateProgramWithSource(context, 1, &start, nullptr, &error);
    CHECK(error);
    error = clBuildProgram(program, 1, &device, "-I. -cl-std=CL3.0", nullptr, nullptr);
    if (error != CL_SUCCESS) {
      std::vector<char> log(1 << 20);
      clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, log.size() - 1, log.data(), nullptr);
      std::fputs(log.data(), stderr);
    }
    CHECK(error);
  }
  cl_kernel kernel(const std::string &name) {
    cl_int error = 0;
    if (!kernels.count(name)) kernels[name] = clCreateKernel(program, name.c_str(), &error);
    CHECK(error);
    return kernels[name];
  }
  cl_context context;
  cl_command_queue queue;
  cl_program program;
  std::map<std::string, cl_kernel> kernels;
};

inline OpenCl &opencl() {
  static OpenCl instance;
  return instance;
}

template <class T> struct Buffer {
  explicit Buffer(const std::vector<T> &values) : count(values.size()) {
    cl_int error;
    handle = clCreateBuffer(opencl().context, CL_MEM_COPY_HOST_PTR, count * sizeof(T), const_cast<T *>(values.data()),
                            &error);
    CHECK(error);
  }
  Buffer(const Buffer &) = delete;
  ~Buffer() { clReleaseMemObject(handle); }
  std::vector<T> read() const {
    std::vector<T> values(count);
    CHECK(
        clEnqueueReadBuffer(opencl().queue, handle, CL_TRUE, 0, count * sizeof(T), values.data(), 0, nullptr, nullptr));
    return values;
  }
  size_t count;
  cl_mem handle;
};

inline void finish() { CHECK(clFinish(opencl().queue)); }

template <class... Arguments> void launch(cl_kernel kernel, Extent grid, Extent block, Arguments... arguments) {
  cl_uint index = 0;
  const auto set = [&](auto &argument) { CHECK(clSetKernelArg(kernel, index++, sizeof argument, &argument)); };
  (set(arguments), ...);
  const size_t local[] = {block.x, block.y, block.z};
  const size_t global[] = {grid.x * local[0], grid.y * local[1], grid.z * local[2]};
  CHECK(clEnqueueNDRangeKernel(opencl().queue, kernel, 3, nullptr, global, local, 0, nullptr, nullptr));
}

} // namespace hiptide::bench

#define LAUNCH(name, grid, block, ...) launch(opencl().kernel(#name), grid, block, __VA_ARGS__)
