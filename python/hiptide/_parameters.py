"""Checks a launch's arguments against the kernel's parameters, which glue/parameters.hpp has described."""

import operator
import struct
import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

from ._dlpack import Kind, Type, View

_LAYOUT = struct.Struct("6i")
_FLOAT_FORMATS = {2: "e", 4: "f", 8: "d"}


class Parameter(NamedTuple):
    """Of an array, `type` and `alignment` are those of an element, and a `rank` of 0 allows any."""

    is_array: bool
    is_written: bool
    rank: int
    type: Type
    alignment: int


def read_parameters(signature: bytes) -> list[Parameter]:
    rows = list(_LAYOUT.iter_unpack(signature))[:-1]
    return [
        Parameter(bool(is_array), bool(is_written), rank, Type(kind, size), alignment)
        for is_array, is_written, rank, kind, size, alignment in rows
    ]


def check_count(kernel: str, parameters: Sequence[Parameter], arguments: Sequence[object]) -> None:
    if len(arguments) != len(parameters):
        raise TypeError(f"{kernel} takes {len(parameters)} arguments, not {len(arguments)}")


def convert(kernel: str, parameters: Sequence[Parameter], arguments: Sequence[object]) -> list[View | bytes]:
    check_count(kernel, parameters, arguments)
    converted: list[View | bytes] = []
    for position, (parameter, argument) in enumerate(zip(parameters, arguments, strict=True), 1):
        try:
            converted.append(_array(parameter, argument) if parameter.is_array else _value(parameter.type, argument))
        except TypeError as error:
            raise TypeError(f"argument {position} of {kernel}: {error}") from None
        except (ValueError, OverflowError, BufferError) as error:
            raise ValueError(f"argument {position} of {kernel}: {error}") from None
    return converted


def _array(parameter: Parameter, argument: Any) -> View | bytes:
    if argument is None and parameter.rank == 0:
        return struct.pack("P", 0)
    view = View(argument)
    if parameter.type.kind != Kind.opaque and view.type != parameter.type:
        raise TypeError(f"the array holds {view.type}, and the kernel takes {parameter.type}")
    if parameter.rank not in (0, len(view.shape)):
        raise ValueError(f"the array has {len(view.shape)} axes, and the kernel takes {parameter.rank}")
    if not view.is_dense:
        raise ValueError("the array is not contiguous in row-major order")
    if view.size != 0 and view.address % parameter.alignment != 0:
        raise ValueError(f"the array's address is not a multiple of {parameter.alignment}")
    if parameter.is_written and not view.is_writable:
        raise ValueError("the array is read-only, and the kernel's parameter is not const")
    return view


def _value(wanted: Type, argument: Any) -> bytes:
    if wanted.kind in (Kind.int, Kind.uint):
        try:
            return operator.index(argument).to_bytes(wanted.size, sys.byteorder, signed=wanted.kind == Kind.int)
        except OverflowError:
            raise ValueError(f"{argument} does not fit {wanted}") from None
    if wanted.kind == Kind.bool:
        if argument not in (False, True):
            raise TypeError(f"a bool is needed, not {argument!r}")
        return struct.pack("?", argument)
    if wanted.kind == Kind.float:
        if not hasattr(argument, "__float__"):
            raise TypeError(f"a number is needed, not {type(argument).__name__}")
        return struct.pack("=" + _FLOAT_FORMATS[wanted.size], float(argument))
    given = bytes(memoryview(argument))
    if len(given) != wanted.size:
        raise ValueError(f"{wanted.size} bytes are needed, not {len(given)}")
    return given
