import ctypes

import numpy as np
import pytest

hip = pytest.importorskip("rocm.bindings.hip")
hiprtc = pytest.importorskip("rocm.bindings.hiprtc")


def checked(result):
    status, *values = result
    assert status == 0
    return values[0] if values else None


def test_compiles_and_launches():
    source = b"""extern "C" __global__ void square(float *x, int n) {
      if (threadIdx.x < n) x[threadIdx.x] *= x[threadIdx.x];
    }"""
    program = checked(hiprtc.hiprtcCreateProgram(source, b"square.hip", 0, [], []))
    checked(hiprtc.hiprtcCompileProgram(program, 0, []))
    code = bytearray(checked(hiprtc.hiprtcGetCodeSize(program)))
    checked(hiprtc.hiprtcGetCode(program, code))
    square = checked(hip.hipModuleGetFunction(checked(hip.hipModuleLoadData(code)), b"square"))

    x = np.arange(4, dtype=np.float32)
    memory = checked(hip.hipMalloc(x.nbytes))
    checked(hip.hipMemcpy(memory, x, x.nbytes, hip.hipMemcpyKind.hipMemcpyHostToDevice))
    checked(hip.hipModuleLaunchKernel(square, 1, 1, 1, 64, 1, 1, 0, None, None, (memory, ctypes.c_int(4))))
    checked(hip.hipMemcpy(x, memory, x.nbytes, hip.hipMemcpyKind.hipMemcpyDeviceToHost))
    assert x.tolist() == [0, 1, 4, 9]
