import numpy as np
import pytest

import hiptide


def stable_order(array, axis, descending):
    """The data has no infinity, so a large number can stand for NaN."""
    ranks = np.nan_to_num(array.astype(np.float64), nan=1e300)
    return np.argsort(-ranks if descending else ranks, axis, kind="stable")


@pytest.mark.parametrize("descending", [False, True])
@pytest.mark.parametrize(("shape", "axis"), [((3000,), 0), ((5, 40, 3), 1), ((5, 40, 3), -1)])
def test_agrees_with_a_stable_sort(shape, axis, descending):
    random = np.random.default_rng(1)
    array = random.integers(-20, 20, shape).astype(np.float32)
    array[random.random(shape) < 0.02] = np.nan
    order = stable_order(array, axis, descending)
    values, indices = hiptide.sort(array, axis, descending=descending)
    np.testing.assert_array_equal(indices, order, strict=True)
    np.testing.assert_array_equal(values, np.take_along_axis(array, order, axis), strict=True)

    best, places = hiptide.topk(array, 2, axis, largest=descending)
    np.testing.assert_array_equal(places, order.take([0, 1], axis))
    np.testing.assert_array_equal(best, values.take([0, 1], axis))


def test_any_layout():
    array = np.array([[3, 1, 2], [0, 5, 4]], np.float32)
    assert hiptide.topk(array.T, 1)[0].tolist() == [[3], [5], [4]]
    assert hiptide.topk(array[:, ::-1], 1)[1].tolist() == [[2], [1]]
    assert hiptide.topk(np.broadcast_to(array[0], (2, 3)), 1)[0].tolist() == [[3], [3]]


def test_an_array_that_has_only_dlpack():
    array = np.array([3, 1, 2], np.float32)

    class Older:
        __dlpack_device__ = array.__dlpack_device__

        def __dlpack__(self, stream=None):
            return array.__dlpack__()

    assert hiptide.sort(Older())[0].tolist() == [1, 2, 3]


def test_empty_results():
    assert hiptide.topk(np.ones((2, 3), np.float32), 0)[0].shape == (2, 0)
    assert hiptide.sort(np.ones((0, 3), np.float32))[1].shape == (0, 3)


def test_refuses_wrong_arguments():
    array = np.ones((2, 3), np.float32)
    for k in (-1, 4):
        with pytest.raises(ValueError, match="k is from 0 to 3"):
            hiptide.topk(array, k)
    with pytest.raises(ValueError, match="no axis 2"):
        hiptide.sort(array, 2)
    with pytest.raises(TypeError, match="complex64 cannot be sorted"):
        hiptide.sort(array.astype(np.complex64))
    with pytest.raises(TypeError, match="masked"):
        hiptide.sort(np.ma.masked_equal(array, 1))
    with pytest.raises(TypeError, match="not list"):
        hiptide.sort([2, 1])
