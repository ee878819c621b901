import ctypes
import os
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hiptide

AXPY = """
template <class T> __global__ void axpy(T a, const T *x, T *y, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}
"""
FLOATS = np.zeros(4, np.float32)


@pytest.fixture(scope="module")
def axpy():
    return hiptide.Kernel(AXPY, "axpy<float>")


def read_only(array):
    view = array.view()
    view.flags.writeable = False
    return view


def run_python(tmp_path, text, *launcher):
    script = tmp_path / "script.py"
    script.write_text(f"import hiptide, numpy as np\nAXPY = {AXPY!r}\n" + textwrap.dedent(text))
    return subprocess.run([*launcher, sys.executable, script], capture_output=True, text=True)


def test_changes_the_array_in_place(axpy):
    x = np.arange(1000, dtype=np.float32)
    y = np.ones(1002, np.float32)
    axpy.launch(4, 256, 2, read_only(x), y[1:-1], 1000)
    assert y.tolist() == [1, *range(1, 2000, 2), 1]


def test_arrays_may_overlap(axpy):
    whole = np.arange(8, dtype=np.float32)
    axpy.launch(1, 64, 1, whole, whole, 8)
    axpy.launch(1, 64, 1, whole[:6], whole[4:], 2)
    assert whole.tolist() == [0, 2, 4, 6, 8, 12, 12, 14]


def test_threads_may_share_an_input(axpy):
    x = np.arange(64, dtype=np.float32)
    outputs = np.zeros((40, 64), np.float32)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda row: axpy.launch(1, 64, row, x, outputs[row], 64), range(40)))
    assert np.array_equal(outputs, np.outer(np.arange(40), x))


def test_nothing_to_do(axpy):
    y = np.ones(4, np.float32)
    axpy.launch(0, 64, 1, y, y, 4)
    axpy.launch(1, 64, 1, y[:0], y[:0], 0)
    assert y.tolist() == [1, 1, 1, 1]


def test_each_kind_of_parameter():
    class Pair(ctypes.Structure):
        _fields_ = [("first", ctypes.c_int), ("second", ctypes.c_double)]

    source = """
    struct Pair { int first; double second; };
    enum class Side : short { Left = -3 };
    extern "C" __global__ void show(double *__restrict__ out, signed char a, unsigned long long b, bool c, __half d,
                                    double e, Pair pair, Side side, const void *nothing) {
      extern __shared__ double seen[];
      const double all[] = {double(a), double(b), double(c), double(d), e, double(pair.first), pair.second,
                            double(side), double(nothing == nullptr), double(gridDim.y * blockDim.z * FACTOR)};
      for (int i = 0; i < 10; ++i) seen[i] = all[i];
      __syncthreads();
      for (int i = 0; i < 10; ++i) out[i] = seen[i];
    }"""
    out = np.zeros(10)
    arguments = [out, np.int8(-5), 2**63, True, 1.5, np.float32(0.25), Pair(7, 0.1), -3, None]
    kernel = hiptide.Kernel(source, "show", options=["-DFACTOR=10"])
    kernel.launch((1, 2), (1, 1, 3), *arguments, shared_bytes=80)
    assert out.tolist() == [-5, 2**63, 1, 1.5, 0.25, 7, 0.1, -3, 1, 60]


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((1, FLOATS, FLOATS), TypeError, "takes 4 arguments, not 3"),
        ((1, np.zeros(4), FLOATS, 4), TypeError, "argument 2 of axpy<float>: .* float64, .* float32"),
        ((1, [1.0], FLOATS, 4), TypeError, "DLPack is needed, not list"),
        ((1, FLOATS[::2], FLOATS, 2), ValueError, "not contiguous"),
        ((1, FLOATS.reshape(2, 2).T, FLOATS, 2), ValueError, "not contiguous"),
        ((1, FLOATS.view(np.uint8)[1:5].view(np.float32), FLOATS, 1), ValueError, "multiple of 4"),
        ((1, FLOATS.astype(">f4"), FLOATS, 4), ValueError, "byte order"),
        ((1, FLOATS, read_only(FLOATS), 4), ValueError, "argument 3 .* read-only"),
        ((1, FLOATS, FLOATS, 2**31), ValueError, "does not fit int32"),
        ((1, FLOATS, FLOATS, 4.0), TypeError, "argument 4"),
        (("1", FLOATS, FLOATS, 4), TypeError, "a number is needed"),
    ],
)
def test_refuses_wrong_arguments(axpy, arguments, error, message):
    with pytest.raises(error, match=message):
        axpy.launch(1, 64, *arguments)


def test_a_refused_launch_leaves_the_arrays_usable(axpy):
    y = np.ones(4, np.float32)
    with pytest.raises(ValueError, match="extents"):
        axpy.launch(2**32 + 1, 64, 1, y, y, 4)
    with pytest.raises(hiptide.Error, match="hipModuleLaunchKernel"):
        axpy.launch(1, 2048, 1, y, y, 4)
    axpy.launch(1, 64, 1, y, y, 4)
    assert y.tolist() == [2, 2, 2, 2]


def test_a_compile_error_names_its_line():
    with pytest.raises(hiptide.CompileError, match="source.hip:2:.*unknown"):
        hiptide.Kernel("__global__ void broken() {\n unknown(); }", "broken")


def test_a_failed_kernel_raises(tmp_path):
    result = run_python(tmp_path, 'hiptide.Kernel("__global__ void fail() { __builtin_trap(); }", "fail").launch(1, 1)')
    assert result.returncode == 1
    assert "hiptide._errors.Error" in result.stderr


@pytest.mark.skipif(os.environ.get("HIPTIDE_DEVICES") == "gpu", reason="the checker runs on the CPU")
def test_the_checker_knows_where_an_array_ends(tmp_path):
    text = """
    kernel = hiptide.Kernel(AXPY, "axpy<float>")
    x = np.ones(11, np.float32)
    kernel.launch(1, 64, 1, x, np.ones(11, np.float32), 11)
    kernel.launch(1, 64, 1, x, np.ones(11, np.float32)[:10], 11)
    """
    result = run_python(tmp_path, text, "hiptide", "check")
    assert result.returncode == 66
    assert "source.hip:4" in result.stderr
    assert "which has 40 bytes" in result.stderr
    assert "which has 44 bytes" not in result.stderr
