"""Reads where an array's elements are, and what they are, from any library that has DLPack."""

import ctypes
import enum
import math
from typing import Any, NamedTuple, Protocol


class Array(Protocol):
    """NumPy's, PyTorch's and CuPy's arrays, among others."""

    def __dlpack_device__(self) -> tuple[Any, int]:
        """The kind and the number of its device."""


class Place(enum.Enum):
    HOST = enum.auto()
    HIP = enum.auto()
    CUDA = enum.auto()


class Kind(enum.IntEnum):
    """DLPack's codes. glue/parameters.hpp has the same."""

    int = 0
    uint = 1
    float = 2
    opaque = 3
    bfloat = 4
    complex = 5
    bool = 6


class Type(NamedTuple):
    kind: int
    size: int

    def __str__(self) -> str:
        if self.kind == Kind.bool:
            return "bool"
        if self.kind > Kind.bool:
            return f"DLPack's type {self.kind}"
        return f"{Kind(self.kind).name}{8 * self.size}"


# The pinned memory of either kind of GPU is the host's, and CUDA's managed memory is CUDA's.
_PLACES = {1: Place.HOST, 2: Place.CUDA, 3: Place.HOST, 10: Place.HIP, 11: Place.HOST, 13: Place.CUDA}
_FLAG_READ_ONLY = 1


class _Tensor(ctypes.Structure):
    _fields_ = [
        ("data", ctypes.c_size_t),
        ("device_type", ctypes.c_int32),
        ("device", ctypes.c_int32),
        ("rank", ctypes.c_int32),
        ("kind", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("offset", ctypes.c_uint64),
    ]


class _VersionedTensor(ctypes.Structure):
    _fields_ = [
        ("version", ctypes.c_uint32 * 2),
        ("context", ctypes.c_void_p),
        ("deleter", ctypes.c_void_p),
        ("flags", ctypes.c_uint64),
        ("tensor", _Tensor),
    ]


_name_of = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_pointer_of = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def is_torch(array: Any) -> bool:
    return hasattr(array, "untyped_storage")


def _capsule_of(array: Any) -> object:
    if not hasattr(array, "__dlpack__"):
        raise TypeError(f"an array with DLPack is needed, not {type(array).__name__}")
    if is_torch(array):
        if array.is_neg():
            raise ValueError("the tensor's memory holds the negatives of its elements; call resolve_neg()")
        array = array.detach()
    try:
        return array.__dlpack__(max_version=(1, 0))
    except TypeError:
        # DLPack says to ask again in this way, for libraries from before its version 1.
        return array.__dlpack__()


class View:
    """The array's memory stays valid while this lives."""

    def __init__(self, array: Array) -> None:
        self._capsule = _capsule_of(array)
        name = _name_of(self._capsule)
        pointer = _pointer_of(self._capsule, name)
        if name == b"dltensor_versioned":
            versioned = _VersionedTensor.from_address(pointer)
            tensor = versioned.tensor
            self.is_writable = not versioned.flags & _FLAG_READ_ONLY
        else:
            tensor = _Tensor.from_address(pointer)
            self.is_writable = True
        if tensor.device_type not in _PLACES:
            raise ValueError(f"the array is on DLPack's device {tensor.device_type}, which HIP cannot reach")

        self.place = _PLACES[tensor.device_type]
        self.device: int = tensor.device
        self.address: int = tensor.data + tensor.offset
        self.type = Type(tensor.kind, (tensor.bits * tensor.lanes + 7) // 8)
        self.shape: tuple[int, ...] = tuple(tensor.shape[: tensor.rank])
        self.size = math.prod(self.shape)
        dense = tuple(math.prod(self.shape[axis + 1 :]) for axis in range(tensor.rank))
        self.strides: tuple[int, ...] = tuple(tensor.strides[: tensor.rank]) if tensor.strides else dense
        axes = zip(self.shape, self.strides, dense, strict=True)
        self.is_dense = self.size == 0 or all(extent == 1 or stride == wanted for extent, stride, wanted in axes)

    def bounds(self) -> tuple[int, int]:
        """The first byte of its elements, and the one after their last."""
        if self.size == 0:
            return self.address, self.address
        reaches = [(extent - 1) * stride for extent, stride in zip(self.shape, self.strides, strict=True)]
        first = sum(reach for reach in reaches if reach < 0)
        last = sum(reach for reach in reaches if reach > 0)
        return self.address + first * self.type.size, self.address + (last + 1) * self.type.size
