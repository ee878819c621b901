"""Lets Triton's kernels take the host's tensors, and arrays that have only DLPack."""

import importlib
from collections.abc import Callable, Iterator
from typing import Any

from .._dlpack import Place, View, is_torch
from .._memory import Span, lent, span_of


def _is_foreign(argument: object) -> bool:
    return hasattr(argument, "__dlpack__") and not hasattr(argument, "data_ptr")


class _Pointer:
    """What Triton asks of a tensor when it chooses a kernel's variant."""

    def __init__(self, array: Any) -> None:
        self._view = View(array)
        self.dtype = str(self._view.type)

    def data_ptr(self) -> int:
        return self._view.address

    def ptr_range(self) -> int:
        """Below 2 GiB, Triton may reach the elements by unsigned offsets of 32 bits."""
        start, end = self._view.bounds()
        return end - start if start == self._view.address else 2**63


def _with_pointers(argument: Any) -> Any:
    if isinstance(argument, tuple):
        parts = [_with_pointers(part) for part in argument]
        return argument._make(parts) if hasattr(argument, "_make") else tuple(parts)
    return _Pointer(argument) if _is_foreign(argument) else argument


def teach_triton() -> None:
    """Triton has no hook for another kind of array, so this wraps the function that inspects each argument."""
    jit: Any = importlib.import_module("triton.runtime.jit")
    inspect = jit.native_specialize_impl
    jit.native_specialize_impl = lambda backend, argument, *flags: inspect(backend, _with_pointers(argument), *flags)


def _memory_of(argument: Any) -> tuple[Span, int, object] | None:
    """What the kernel may reach, its pointer, and whatever keeps them valid."""
    if _is_foreign(argument):
        view = View(argument)
        return span_of(view, view.is_writable), view.address, view
    if not hasattr(argument, "data_ptr"):
        return None
    # triton.reinterpret wraps a tensor.
    tensor = getattr(argument, "base", argument)
    if not is_torch(tensor):
        return None
    places = {"cpu": Place.HOST, "cuda": Place.CUDA}
    if tensor.device.type not in places:
        raise ValueError(f"a tensor is on {tensor.device}, which HIP cannot reach")
    # As on a GPU, a kernel may reach all of a view's storage.
    storage = tensor.untyped_storage()
    start = storage.data_ptr()
    span = Span(start, start + storage.nbytes(), places[tensor.device.type], tensor.device.index or 0, True)
    return span, argument.data_ptr(), storage


def _leaves(arguments: Any) -> Iterator[object]:
    for argument in arguments:
        if isinstance(argument, tuple | list):
            yield from _leaves(argument)
        else:
            yield argument


def launch(native_launch: Callable[..., None], *arguments: Any) -> None:
    """Calls Triton's launcher with the device's address in the place of each array, and waits for the kernel."""
    memory = {id(leaf): found for leaf in _leaves(arguments) if (found := _memory_of(leaf))}
    with lent([span for span, _, _ in memory.values()]) as device_address:
        addresses = {key: device_address(span, address) for key, (span, address, _) in memory.items()}

        def replaced(argument: Any) -> Any:
            if isinstance(argument, tuple | list):
                return tuple(map(replaced, argument))
            return addresses.get(id(argument), argument)

        native_launch(*replaced(arguments))
