import numpy as np
import pytest

import hiptide

cupy = pytest.importorskip("cupy")


def test_its_own_kernels_and_its_prebuilt_sort():
    x = np.random.default_rng(1).normal(size=1000).astype(np.float32)
    assert np.array_equal(cupy.sort(2 * cupy.asarray(x)).get(), np.sort(2 * x))


def test_the_package_takes_its_arrays():
    kernel = hiptide.Kernel("__global__ void negate(float *x) { x[threadIdx.x] *= -1; }", "negate")
    with cupy.cuda.Stream(non_blocking=True):
        x = cupy.arange(64, dtype=cupy.float32)
        kernel.launch(1, 64, x)
        values, indices = hiptide.topk(x[::2], 2)
    assert isinstance(values, cupy.ndarray)
    assert (values.tolist(), indices.tolist()) == ([0, -2], [0, 1])
