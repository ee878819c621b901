#pragma once

#include "common.hpp"

#include <hip/hiprtc.h>

struct RtcProgram {
  explicit RtcProgram(const char *source, const char *headerName = "parts/offset.h",
                      const char *header = "constexpr int offset = OFFSET;") {
    EXPECT_EQ(hiprtcCreateProgram(&handle, source, "a \"name\".cu", 1, &header, &headerName), HIPRTC_SUCCESS);
  }
  RtcProgram(const RtcProgram &) = delete;
  ~RtcProgram() { EXPECT_EQ(hiprtcDestroyProgram(&handle), HIPRTC_SUCCESS); }

  [[nodiscard]] std::string read(decltype(hiprtcGetCodeSize) getSize, decltype(hiprtcGetCode) get) const {
    size_t bytes = 0;
    EXPECT_EQ(getSize(handle, &bytes), HIPRTC_SUCCESS);
    std::string text(bytes, '\0');
    EXPECT_EQ(get(handle, text.data()), HIPRTC_SUCCESS);
    return text;
  }

  hiprtcProgram handle = nullptr;
};

TEST(Rtc, CompilesAModuleThatLoadsAndLaunches) {
  const RtcProgram program(R"(
    #include "parts/offset.h"
    namespace outer { __device__ int base = 30; }
    __managed__ int launches = 0;
    template <class T> __global__ void store(T *to, T value) {
      to[blockIdx.x] += value + outer::base + offset;
      if (blockIdx.x == 0) ++launches;
    })");
  const char *option = "-DOFFSET=400";
  const char *kernelName = nullptr, *variableName = nullptr;
  for (const char *expression : {"store<int>", "&outer::base"})
    EXPECT_EQ(hiprtcAddNameExpression(program.handle, expression), HIPRTC_SUCCESS);
  ASSERT_EQ(hiprtcCompileProgram(program.handle, 1, &option), HIPRTC_SUCCESS)
      << program.read(hiprtcGetProgramLogSize, hiprtcGetProgramLog);
  ASSERT_EQ(hiprtcGetLoweredName(program.handle, "store<int>", &kernelName), HIPRTC_SUCCESS);
  ASSERT_EQ(hiprtcGetLoweredName(program.handle, "&outer::base", &variableName), HIPRTC_SUCCESS);
  std::string code = program.read(hiprtcGetCodeSize, hiprtcGetCode);
  // CuPy drops the last byte.
  code.back() = 'x';

  hipModule_t module = nullptr;
  hipFunction_t function = nullptr;
  OK(hipModuleLoadData(&module, code.data()));
  GIVES(hipErrorNotFound, hipModuleGetFunction(&function, module, "absent"));
  OK(hipModuleGetFunction(&function, module, kernelName));
  const DeviceInts result(2);
  struct {
    int *to;
    int value;
  } packed{result, 2};
  size_t packedBytes = sizeof packed;
  void *arguments[] = {&packed.to, &packed.value};
  void *extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &packed, HIP_LAUNCH_PARAM_BUFFER_SIZE, &packedBytes,
                   HIP_LAUNCH_PARAM_END};
  OK(hipModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  OK(hipExtModuleLaunchKernel(function, 2, 1, 1, 1, 1, 1, 0, nullptr, nullptr, extra));
  EXPECT_EQ(result.read(), (Ints{864, 432}));
  for (const auto &[name, value] : {std::pair(variableName, 30), {"launches", 2}}) {
    void *address = nullptr;
    OK(hipModuleGetGlobal(&address, nullptr, module, name));
    EXPECT_EQ(readBack(static_cast<int *>(address), 1), Ints{value}) << name;
  }
  OK(hipModuleUnload(module));
  GIVES(hipErrorInvalidHandle, hipModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));

  code[code.size() / 2] ^= 1;
  GIVES(hipErrorInvalidImage, hipModuleLoadData(&module, code.data()));
  GIVES(hipErrorInvalidImage, hipModuleLoadData(&module, "text"));
  GIVES(hipErrorFileNotFound, hipModuleLoad(&module, "/no/such/module"));
}

TEST(Rtc, TheLogNamesTheSourceAndTheLine) {
  const RtcProgram program("\n__global__ void broken() { undeclared(); }");
  EXPECT_EQ(hiprtcCompileProgram(program.handle, 0, nullptr), HIPRTC_ERROR_COMPILATION);
  EXPECT_NE(program.read(hiprtcGetProgramLogSize, hiprtcGetProgramLog).find("a \"name\".cu:2:"), std::string::npos);
  hiprtcProgram refused = nullptr;
  const char *outside = "../outside.h";
  EXPECT_EQ(hiprtcCreateProgram(&refused, "", "", 1, &outside, &outside), HIPRTC_ERROR_INVALID_INPUT);
}

TEST(Rtc, LinksTheBitcodeOfTwoPrograms) {
  const RtcProgram caller(
      R"(__device__ int twice(int); extern "C" __global__ void store(int *to) { *to = twice(21); })");
  const RtcProgram callee("__device__ int twice(int value) { return 2 * value; }");
  hiprtcLinkState link = nullptr;
  void *code = nullptr;
  size_t bytes = 0;
  ASSERT_EQ(hiprtcLinkCreate(0, nullptr, nullptr, &link), HIPRTC_SUCCESS);
  const auto add = [&](std::string input) {
    return hiprtcLinkAddData(link, HIPRTC_JIT_INPUT_LLVM_BITCODE, input.data(), input.size(), "", 0, nullptr, nullptr);
  };
  EXPECT_EQ(add("text"), HIPRTC_ERROR_INVALID_INPUT);
  for (const RtcProgram *program : {&caller, &callee}) {
    EXPECT_EQ(hiprtcLinkComplete(link, &code, &bytes), HIPRTC_ERROR_LINKING);
    const char *option = "-fgpu-rdc";
    ASSERT_EQ(hiprtcCompileProgram(program->handle, 1, &option), HIPRTC_SUCCESS);
    EXPECT_EQ(add(program->read(hiprtcGetBitcodeSize, hiprtcGetBitcode)), HIPRTC_SUCCESS);
  }
  ASSERT_EQ(hiprtcLinkComplete(link, &code, &bytes), HIPRTC_SUCCESS);

  hipModule_t module = nullptr;
  hipFunction_t function = nullptr;
  DeviceInts result;
  void *arguments[] = {&result.data};
  OK(hipModuleLoadData(&module, code));
  EXPECT_EQ(hiprtcLinkDestroy(link), HIPRTC_SUCCESS);
  EXPECT_EQ(hiprtcLinkDestroy(link), HIPRTC_ERROR_INVALID_INPUT);
  OK(hipModuleGetFunction(&function, module, "store"));
  OK(hipModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  EXPECT_EQ(result.read(), Ints{42});
  OK(hipModuleUnload(module));
}

TEST(Rtc, AProgramHasHalfBuiltInAndMayBringItsOwnStandardNames) {
  const char *source = R"(
    #include <stdint.h>
    namespace std { template <class, class> struct is_same { static const int value = 5; }; }
    #ifdef __HIPCC_RTC__
    texture<int> table;
    extern "C" __global__ void sum(int *to, uint64_t wide) {
      *to = std::is_same<int, int>::value + wide + __half2float(__float2half(10)) + tex1Dfetch(table, 0) +
            hipCrealf(make_hipFloatComplex(100, 0)) + 1000 * cooperative_groups::this_thread_block().size();
    }
    #endif)";
  const RtcProgram program(source, "stdint.h", "#pragma once\ntypedef unsigned long long uint64_t;");
  ASSERT_EQ(hiprtcCompileProgram(program.handle, 0, nullptr), HIPRTC_SUCCESS)
      << program.read(hiprtcGetProgramLogSize, hiprtcGetProgramLog);

  hipLibrary_t library = nullptr, owner = nullptr;
  hipKernel_t kernel = nullptr;
  unsigned count = 0;
  size_t offset = 0, bytes = 0;
  const char *name = nullptr;
  OK(hipLibraryLoadData(&library, program.read(hiprtcGetCodeSize, hiprtcGetCode).data(), nullptr, nullptr, 0, nullptr,
                        nullptr, 0));
  OK(hipLibraryGetKernelCount(&count, library));
  OK(hipLibraryEnumerateKernels(&kernel, 1, library));
  OK(hipKernelGetLibrary(&owner, kernel));
  OK(hipKernelGetName(&name, kernel));
  OK(hipKernelGetParamInfo(kernel, 1, &offset, &bytes));
  EXPECT_EQ(std::tuple(count, owner, std::string(name), offset, bytes), std::tuple(1U, library, "sum", 8U, 8U));

  DeviceInts result, entry;
  textureReference *table = nullptr;
  OK(hipMemsetD32(entry, 20000, 1));
  OK(hipModuleGetTexRef(&table, reinterpret_cast<hipModule_t>(library), "table"));
  OK(hipTexRefSetAddress(nullptr, table, entry, entry.bytes()));
  OK(hipTexRefSetFormat(table, HIP_AD_FORMAT_SIGNED_INT32, 1));
  uint64_t wide = 2;
  void *arguments[] = {&result.data, &wide};
  const HIP_LAUNCH_CONFIG configuration{1, 1, 1, 1, 1, 1, 0, nullptr, nullptr, 0};
  OK(hipDrvLaunchKernelEx(&configuration, reinterpret_cast<hipFunction_t>(kernel), arguments, nullptr));
  EXPECT_EQ(result.read(), Ints{21117});
  OK(hipUnbindTexture(table));
  OK(hipLibraryUnload(library));
  GIVES(hipErrorInvalidHandle, hipKernelGetName(&name, kernel));
}
