import os
import subprocess
import sys

import numpy as np
import pytest

os.environ["TRITON_DEFAULT_BACKEND"] = "hiptide"
triton = pytest.importorskip("triton")
tl = pytest.importorskip("triton.language")


@triton.jit
def double(source, target, stride, count, BLOCK: tl.constexpr):
    index = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    values = tl.load(source + index * stride, mask=index < count)
    tl.store(target + index, 2 * values, mask=index < count)  # The checker names this line.


@triton.autotune([triton.Config({"ROWS": rows}) for rows in (16, 32)], key=[])
@triton.jit
def softmax_of_product(operands, out, ROWS: tl.constexpr):
    rows = (tl.program_id(0) * ROWS + tl.arange(0, ROWS))[:, None] * 32
    columns = tl.arange(0, 32)
    scores = tl.dot(tl.load(operands[0] + rows + columns), tl.load(operands[1] + columns[:, None] * 32 + columns))
    powers = tl.exp(scores - tl.max(scores, 1, keep_dims=True))
    tl.store(out + rows + columns, powers / tl.sum(powers, 1, keep_dims=True))


@pytest.mark.parametrize("step", [1, 3, -2])
def test_numpy_arrays_with_any_stride(step):
    source = np.arange(1000, dtype=np.int32)[::step]
    target = np.zeros(source.size, np.int32)
    double[(triton.cdiv(source.size, 256),)](source, target, step, source.size, BLOCK=256)
    assert np.array_equal(target, 2 * source)


def test_views_of_one_torch_tensor():
    torch = pytest.importorskip("torch")
    whole = torch.arange(8, dtype=torch.int32, device=triton.runtime.driver.active.get_active_torch_device())
    double[(1,)](whole[:1], whole[4:], 1, 4, BLOCK=256)
    assert whole.tolist() == [0, 1, 2, 3, 0, 2, 4, 6]


def test_an_autotuned_product():
    random = np.random.default_rng(1)
    a, b = random.normal(size=(64, 32)).astype(np.float16), random.normal(size=(32, 32)).astype(np.float16)
    out = np.zeros((64, 32), np.float32)
    softmax_of_product[lambda config: (64 // config["ROWS"],)]((a, b), out)
    powers = np.exp(a.astype(np.float64) @ b)
    np.testing.assert_allclose(out, powers / powers.sum(1, keepdims=True), rtol=1e-4)


@pytest.mark.skipif(os.environ.get("HIPTIDE_DEVICES") == "gpu", reason="the checker runs on the CPU")
def test_the_checker_names_the_python_line():
    result = subprocess.run(["hiptide", "check", sys.executable, __file__], capture_output=True, text=True)
    assert result.returncode == 66, result.stderr
    assert result.stderr.count("hiptide check: out-of-bounds") == 1
    assert "test_triton.py:17: tl.store(target" in result.stderr


if __name__ == "__main__":
    double[(1,)](np.zeros(101, np.int32), np.zeros(101, np.int32)[:100], 1, 101, BLOCK=256)
