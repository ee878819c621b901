"""Top-k and sort, from hiptide/topk.hpp."""

import ctypes
import functools
import math
import operator
import sys
from typing import Any, TypeVar

from ._dlpack import Array, Kind, Type, View, is_torch
from ._errors import Error
from ._libraries import build
from ._memory import lent, span_of

AnyArray = TypeVar("AnyArray", bound=Array)

_CPP_TYPES = {
    Type(Kind.float, 2): "__half",
    Type(Kind.float, 4): "float",
    Type(Kind.float, 8): "double",
    Type(Kind.bfloat, 2): "__hip_bfloat16",
    **{Type(kind, size): f"{kind.name}{8 * size}_t" for kind in (Kind.int, Kind.uint) for size in (1, 2, 4, 8)},
}


def topk(array: AnyArray, k: int, axis: int = -1, *, largest: bool = True) -> tuple[AnyArray, AnyArray]:
    """The `k` best elements along an axis, best first, and their indices.

    Ties go to the lower index, and NaN ranks above everything.
    """
    return _select(array, operator.index(k), axis, largest)


def sort(array: AnyArray, axis: int = -1, *, descending: bool = False) -> tuple[AnyArray, AnyArray]:
    """A stable sort along an axis: the sorted values, and the indices that they had."""
    return _select(array, None, axis, descending)


@functools.cache
def _function_for(element: Type) -> Any:
    if element not in _CPP_TYPES:
        raise TypeError(f"an array of {element} cannot be sorted")
    function = build(f"#include <cstdint>\n#define ELEMENT {_CPP_TYPES[element]}\n#include <ordering.hpp>\n").selectBest
    function.argtypes = [ctypes.c_void_p] * 3 + [ctypes.c_size_t] * 4 + [ctypes.c_bool]
    function.restype = ctypes.c_char_p
    return function


def _dense(array: Any) -> Any:
    if is_torch(array):
        return array.resolve_neg().contiguous()
    if hasattr(array, "flags") and hasattr(array, "__array_function__"):
        is_aligned = getattr(array.flags, "aligned", True)
        return array if array.flags.c_contiguous and is_aligned else array.copy(order="C")
    return _dense(_numpy().from_dlpack(array))


def _numpy() -> Any:
    # The tools start through this package too, and must not wait for NumPy.
    import numpy

    return numpy


def _outputs_like(array: Any, shape: tuple[int, ...]) -> tuple[Any, Any]:
    if is_torch(array):
        return array.new_empty(shape), array.new_empty(shape, dtype=sys.modules["torch"].int64)
    # NumPy hands this on to the array's own library.
    empty = functools.partial(_numpy().empty, shape, like=array)
    return empty(dtype=array.dtype), empty(dtype="int64")


def _select(given: Any, k: int | None, axis: int, largest: bool) -> tuple[Any, Any]:
    if not hasattr(given, "__dlpack__"):
        raise TypeError(f"an array with DLPack is needed, not {type(given).__name__}")
    if hasattr(given, "mask"):
        raise TypeError("a masked array cannot be sorted; call filled()")
    array = _dense(given)
    source = View(array)
    rank = len(source.shape)
    if not -rank <= operator.index(axis) < rank:
        raise ValueError(f"an array of {rank} axes has no axis {axis}")
    axis %= rank
    before, length, after = source.shape[:axis], source.shape[axis], source.shape[axis + 1 :]
    count = length if k is None else k
    if not 0 <= count <= length:
        raise ValueError(f"k is from 0 to {length}, the length of the axis, not {k}")

    select_best = _function_for(source.type)
    values, indices = _outputs_like(array, (*before, count, *after))
    views = [source, View(values), View(indices)]
    spans = [span_of(view, is_written=view is not source) for view in views]
    with lent(spans) as device_address:
        addresses = [device_address(span, span.start) for span in spans]
        if failure := select_best(*addresses, math.prod(before), length, math.prod(after), count, bool(largest)):
            raise Error(failure.decode())
    if is_torch(given) and given.requires_grad:
        values = given.gather(axis, indices)
    return values, indices
