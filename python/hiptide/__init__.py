"""HIP kernels, tile kernels, top-k and sort, on any array that has DLPack. docs/python.md is the manual."""

from ._errors import CompileError, Error
from ._kernel import Kernel
from ._ordering import sort, topk
from ._tiles import TileKernel

__all__ = ["CompileError", "Error", "Kernel", "TileKernel", "sort", "topk"]
