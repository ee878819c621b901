"""Triton wants a compiler beside each driver."""

from triton.backends.amd import compiler as amd


class Compiler(amd.HIPBackend):
    @staticmethod
    def supports_target(target: object) -> bool:
        """The driver's target is AMD's, which must have only one compiler: Triton's own."""
        return False
