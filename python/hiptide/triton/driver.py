"""AMD's driver, with Hiptide's runtime in the place of torch.cuda."""

import functools
import os
import types
from typing import Any

from triton.backends.amd import driver as amd

from .. import _runtime as runtime
from .._errors import Error
from . import arrays

# Triton has no back end for the GPU that a device poses as by default.
_DEFAULT_TARGET = "gfx90a"
_TARGETS = ("gfx908", "gfx90a", "gfx942", "gfx950")


class Driver(amd.HIPDriver):
    def __init__(self) -> None:
        # Triton takes the runtime that is already loaded.
        runtime.library()
        self.utils = _utilities()
        self.launcher_cls = amd.HIPLauncher
        arrays.teach_triton()

    @staticmethod
    def is_active() -> bool:
        """Only where it is asked for, or where Triton would have no driver otherwise."""
        from triton.backends import backends

        if os.environ.get("TRITON_DEFAULT_BACKEND") == "hiptide":
            return True
        return not any(backend.driver.is_active() for backend in backends.values() if backend.driver is not Driver)

    def get_current_device(self) -> int:
        return runtime.current_device()

    def set_current_device(self, device: int) -> None:
        runtime.call("hipSetDevice", device)

    def get_current_stream(self, device: int | None = None) -> int:
        return 0

    def get_active_torch_device(self) -> Any:
        import torch

        return torch.device("cpu")

    def get_device_interface(self) -> Any:
        return types.SimpleNamespace(
            Event=runtime.Event, synchronize=runtime.synchronize, current_device=runtime.current_device
        )

    def get_empty_cache_for_benchmark(self) -> None:
        """Timings are taken with warm caches."""

    def clear_cache(self, cache: None) -> None:
        """See above."""


def _utilities() -> Any:
    native = amd.HIPUtils()
    if not hasattr(native, "launch"):
        raise Error("this Triton is too old for Hiptide's driver, which is tested with Triton 3.9")

    def properties_of(device: int | None) -> Any:
        # The index of PyTorch's CPU device is None.
        properties = native.get_device_properties(runtime.current_device() if device is None else device)
        if properties["arch"].split(":")[0] not in _TARGETS:
            properties.update(arch=_DEFAULT_TARGET, warpSize=64)
        return properties

    replaced = {"get_device_properties": properties_of, "launch": functools.partial(arrays.launch, native.launch)}
    return types.SimpleNamespace(**vars(native) | replaced)
