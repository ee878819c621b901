"""A `__global__` function, compiled by hiprtc."""

import ctypes
import operator
import os
import struct
import warnings
import weakref
from collections.abc import Sequence

from . import _runtime as runtime
from ._dlpack import View
from ._errors import CompileError, Error
from ._installation import PACKAGE, check_system, load
from ._memory import lent, span_of
from ._parameters import convert, read_parameters

_SIGNATURE = """

#include <parameters.hpp>
__device__ auto hiptidePythonSignature = hiptide::python::Function<decltype(&{name})>::signature;
"""


class Kernel:
    """Compiles `source`. `name` is a kernel's name in it, such as `scale<float>`, and `options` are hipcc's."""

    def __init__(self, source: str, name: str, *, options: Sequence[str] = ()) -> None:
        self.name = name
        self._code, self._symbol = _compile(source + _SIGNATURE.format(name=name), name, options)
        self._modules: dict[int, ctypes.c_void_p] = {}
        self._parameters = read_parameters(self._read_signature())

    def launch(self, grid: runtime.Extents, block: runtime.Extents, *arguments: object, shared_bytes: int = 0) -> None:
        """Runs `grid` blocks of `block` work-items on the current device, and waits for them."""
        extents = runtime.three_extents(grid, "a grid") + runtime.three_extents(block, "a block")
        if not 0 <= operator.index(shared_bytes) <= 65536:
            raise ValueError(f"shared_bytes is from 0 to 65536, not {shared_bytes}")
        values = convert(self.name, self._parameters, arguments)
        if 0 in extents[:3]:
            return
        function = ctypes.c_void_p()
        runtime.call("hipModuleGetFunction", ctypes.byref(function), self._module(), self._symbol)
        spans = {
            value: span_of(value, parameter.is_written)
            for value, parameter in zip(values, self._parameters, strict=True)
            if isinstance(value, View)
        }
        with lent(list(spans.values())) as device_address:
            packed = [
                struct.pack("P", device_address(spans[value], value.address)) if isinstance(value, View) else value
                for value in values
            ]
            sizes = map(ctypes.c_uint, (*extents, shared_bytes))
            pointers = (ctypes.c_char_p * len(packed))(*packed)
            runtime.call("hipModuleLaunchKernel", function, *sizes, None, pointers, None)

    def _module(self) -> ctypes.c_void_p:
        device = runtime.current_device()
        if device not in self._modules:
            module = ctypes.c_void_p()
            runtime.call("hipModuleLoadData", ctypes.byref(module), self._code)
            weakref.finalize(self, _unload, module, os.getpid())
            self._modules[device] = module
        return self._modules[device]

    def _read_signature(self) -> bytes:
        address = ctypes.c_size_t()
        size = ctypes.c_size_t()
        name = b"hiptidePythonSignature"
        runtime.call("hipModuleGetGlobal", ctypes.byref(address), ctypes.byref(size), self._module(), name)
        signature = ctypes.create_string_buffer(size.value)
        runtime.copy(ctypes.addressof(signature), address.value, size.value)
        return signature.raw


def _unload(module: ctypes.c_void_p, owner: int) -> None:
    if os.getpid() == owner:
        runtime.library().hipModuleUnload(module)


def _call(name: str, *arguments: object) -> None:
    status = getattr(load("libhiprtc.so.7"), name)(*arguments)
    if status != 0:
        raise Error(f"{name} gave hiprtc's error {status}")


def _read(program: ctypes.c_void_p, getter: str) -> bytes:
    size = ctypes.c_size_t()
    _call(getter + "Size", program, ctypes.byref(size))
    content = ctypes.create_string_buffer(size.value + 1)
    _call(getter, program, content)
    return content.raw[: size.value]


def _compile(source: str, name: str, options: Sequence[str]) -> tuple[bytes, bytes]:
    """Gives the code object, and the kernel's symbol."""
    if isinstance(options, str):
        raise TypeError("options is a list of words, not one string")
    check_system(compiles=True)
    words = [os.fsencode(word) for word in (*options, "-idirafter", str(PACKAGE / "glue"))]
    program = ctypes.c_void_p()
    _call("hiprtcCreateProgram", ctypes.byref(program), source.encode(), b"source.hip", 0, None, None)
    try:
        _call("hiprtcAddNameExpression", program, name.encode())
        pointers = (ctypes.c_char_p * len(words))(*words)
        status = load("libhiprtc.so.7").hiprtcCompileProgram(program, len(words), pointers)
        log = _read(program, "hiprtcGetProgramLog").decode(errors="replace").rstrip("\0\n")
        if status != 0:
            raise CompileError(log)
        if log:
            warnings.warn(log, stacklevel=3)
        symbol = ctypes.c_char_p()
        _call("hiprtcGetLoweredName", program, name.encode(), ctypes.byref(symbol))
        return _read(program, "hiprtcGetCode"), symbol.value or b""
    finally:
        _call("hiprtcDestroyProgram", ctypes.byref(program))
