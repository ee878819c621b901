"""The few calls of HIP's runtime that the package makes."""

import ctypes
import functools
import operator
from collections.abc import Sequence

from ._errors import Error
from ._installation import check_system, load

Extents = int | Sequence[int]

_MEMCPY_DEFAULT = 4
_MEMORY_UNREGISTERED = 0


class _PointerAttributes(ctypes.Structure):
    _fields_ = [
        ("type", ctypes.c_int),
        ("device", ctypes.c_int),
        ("device_pointer", ctypes.c_void_p),
        ("host_pointer", ctypes.c_void_p),
        ("is_managed", ctypes.c_int),
        ("flags", ctypes.c_uint),
    ]


class _NativeDevice(ctypes.Structure):
    _fields_ = [
        ("ordinal", ctypes.c_int),
        ("is_cpu", ctypes.c_int),
        ("resets", ctypes.c_uint),
        ("threads", ctypes.c_uint),
        ("parallel_for", ctypes.c_void_p),
    ]


@functools.cache
def library() -> ctypes.CDLL:
    check_system(compiles=False)
    runtime = load("libamdhip64.so.7")
    runtime.hipGetErrorString.restype = ctypes.c_char_p
    return runtime


def call(name: str, *arguments: object) -> None:
    """A plain int among the arguments is passed as C's int."""
    status = getattr(library(), name)(*arguments)
    if status != 0:
        # Other users of the runtime must not find it later.
        library().hipGetLastError()
        raise Error(f"{name}: {library().hipGetErrorString(status).decode()}")


def current_device() -> int:
    device = ctypes.c_int()
    call("hipGetDevice", ctypes.byref(device))
    return device.value


def is_on_cpu() -> bool:
    device = _NativeDevice()
    call("hiptideGetNativeDevice", None, ctypes.byref(device))
    return bool(device.is_cpu)


def synchronize() -> None:
    call("hipDeviceSynchronize")


def knows(address: int) -> bool:
    """Whether HIP has allocated or registered the memory."""
    attributes = _PointerAttributes()
    call("hipPointerGetAttributes", ctypes.byref(attributes), ctypes.c_void_p(address))
    return bool(attributes.type != _MEMORY_UNREGISTERED)


def copy(to: int, source: int, size: int) -> None:
    call("hipMemcpy", ctypes.c_void_p(to), ctypes.c_void_p(source), ctypes.c_size_t(size), _MEMCPY_DEFAULT)


def three_extents(given: Extents, what: str) -> tuple[int, int, int]:
    extents = [operator.index(extent) for extent in (given if isinstance(given, Sequence) else [given])]
    if not 1 <= len(extents) <= 3 or not all(0 <= extent < 2**32 for extent in extents):
        raise ValueError(f"{what} has 1 to 3 extents from 0 to 2^32 - 1, not {given}")
    x, y, z = extents + [1] * (3 - len(extents))
    return x, y, z


class Event:
    """Has the methods of torch.cuda.Event that a benchmark needs."""

    def __init__(self, enable_timing: bool = True) -> None:
        self._handle = ctypes.c_void_p()
        self._destroy = library().hipEventDestroy
        call("hipEventCreate", ctypes.byref(self._handle))

    def __del__(self) -> None:
        if self._handle:
            self._destroy(self._handle)

    def record(self) -> None:
        call("hipEventRecord", self._handle, None)

    def elapsed_time(self, end: "Event") -> float:
        milliseconds = ctypes.c_float()
        call("hipEventElapsedTime", ctypes.byref(milliseconds), self._handle, end._handle)
        return milliseconds.value
