"""Lets the current device at other libraries' memory for the length of a call.

The CPU device works on the host's arrays where they are. They are registered meanwhile, which also tells the checker
their bounds. A GPU gets copies. Arrays that overlap are treated as one, so that they overlap for the kernel too.
"""

import contextlib
import ctypes
import functools
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from . import _runtime as runtime
from ._dlpack import Place, View
from ._errors import Error

# A copy has the alignment of its original up to this, as a kernel may have been compiled for it.
_ALIGNMENT = 256

# Memory can be registered only once at a time.
_registering = threading.RLock()


class Span(NamedTuple):
    start: int
    end: int
    place: Place
    device: int
    is_written: bool


def span_of(view: View, is_written: bool) -> Span:
    return Span(*view.bounds(), view.place, view.device, is_written)


@contextlib.contextmanager
def lent(spans: Sequence[Span]) -> Iterator[Callable[[Span, int], int]]:
    """Gives a function that finds the device's address for one in a span. At its end it waits for the device."""
    device = runtime.current_device()
    used = [span for span in spans if span.start != span.end]
    _wait_for_owners(used, device)
    on_host = [span for span in used if span.place == Place.HOST]
    shifts: dict[Span, int] = {}

    def device_address(span: Span, address: int) -> int:
        return 0 if span.start == span.end else address + shifts.get(span, 0)

    with contextlib.ExitStack() as undo:
        if on_host:
            undo.enter_context(_registering)
        for group in _overlapping([span for span in on_host if not runtime.knows(span.start)]):
            lend = _register if runtime.is_on_cpu() else _copy_in
            shift = lend(group[0].start, max(span.end for span in group), undo)
            shifts.update(dict.fromkeys(group, shift))
        yield device_address
        runtime.synchronize()
        for span, shift in shifts.items():
            if span.is_written and shift != 0:
                runtime.copy(span.start, span.start + shift, span.end - span.start)


def _overlapping(spans: list[Span]) -> list[list[Span]]:
    groups: list[list[Span]] = []
    end = 0
    for span in sorted(spans, key=lambda span: span.start):
        if span.start >= end:
            groups.append([])
        groups[-1].append(span)
        end = max(end, span.end)
    return groups


# Undoing fails only on a device that a kernel has failed on, which has been reported by then.


def _register(start: int, end: int, undo: contextlib.ExitStack) -> int:
    runtime.call("hipHostRegister", ctypes.c_void_p(start), ctypes.c_size_t(end - start), 0)
    undo.callback(runtime.library().hipHostUnregister, ctypes.c_void_p(start))
    return 0


def _copy_in(start: int, end: int, undo: contextlib.ExitStack) -> int:
    padding = start % _ALIGNMENT
    memory = ctypes.c_size_t()
    runtime.call("hipMalloc", ctypes.byref(memory), ctypes.c_size_t(padding + end - start))
    undo.callback(runtime.library().hipFree, memory)
    runtime.copy(memory.value + padding, start, end - start)
    return memory.value + padding - start


def _wait_for_owners(spans: list[Span], device: int) -> None:
    """The library that made an array may have work for it in any of its streams."""
    for place, number in {(span.place, span.device) for span in spans}:
        if place == Place.HIP:
            _require_device(number == device, f"HIP's device {number}", device)
            runtime.synchronize()
        elif place == Place.CUDA:
            _require_device(_is_cuda_device(device, number), f"CUDA's device {number}", device)
            _wait_for_cuda(number)


def _require_device(is_current: bool, holder: str, device: int) -> None:
    if not is_current:
        raise ValueError(f"an array is on {holder}, which is not the current device, HIP's number {device}")


def _call_cuda(name: str, *arguments: object) -> None:
    status = getattr(_cuda_driver(), name)(*arguments)
    if status != 0:
        raise Error(f"{name} gave CUDA's error {status}")


@functools.cache
def _cuda_driver() -> ctypes.CDLL:
    return ctypes.CDLL("libcuda.so.1")


@functools.cache
def _is_cuda_device(device: int, number: int) -> bool:
    if runtime.is_on_cpu():
        return False
    bus = ctypes.create_string_buffer(32)
    runtime.call("hipDeviceGetPCIBusId", bus, len(bus), device)
    found = ctypes.c_int()
    _call_cuda("cuDeviceGetByPCIBusId", ctypes.byref(found), bus)
    return found.value == number


def _wait_for_cuda(number: int) -> None:
    context = ctypes.c_void_p()
    with contextlib.ExitStack() as undo:
        _call_cuda("cuDevicePrimaryCtxRetain", ctypes.byref(context), number)
        undo.callback(_call_cuda, "cuDevicePrimaryCtxRelease_v2", number)
        _call_cuda("cuCtxPushCurrent_v2", context)
        undo.callback(_call_cuda, "cuCtxPopCurrent_v2", ctypes.byref(context))
        _call_cuda("cuCtxSynchronize")
