"""A tile kernel as a torch.autograd.Function.

The forward pass is a plain launch. The backward pass records the launch again on a tape of its own, so nothing of
Hiptide's lives between the two, and PyTorch alone sees to the saved tensors.
"""

from collections.abc import Sequence
from typing import Any

import torch

from ._errors import Error
from ._parameters import check_count
from ._runtime import Extents
from ._tiles import TileKernel


def apply(kernel: TileKernel, blocks: Extents, block_size: int, arguments: Sequence[object]) -> Any:
    check_count(kernel.name, kernel._parameters, arguments)
    for position, (parameter, argument) in enumerate(zip(kernel._parameters, arguments, strict=True), 1):
        if parameter.is_array and not isinstance(argument, torch.Tensor):
            raise TypeError(f"argument {position} of {kernel.name}: a tensor is needed, not {type(argument).__name__}")
        if not parameter.is_array and getattr(argument, "requires_grad", False):
            raise TypeError(f"argument {position} of {kernel.name}: a number has no gradient; take it as an Array")
    if not _written(kernel):
        raise TypeError(f"{kernel.name} has no result, as all of its arrays are const")
    results = _Launch.apply((kernel, blocks, block_size), *arguments)
    return results[0] if len(results) == 1 else results


def _written(kernel: TileKernel) -> list[int]:
    return [position for position, parameter in enumerate(kernel._parameters) if parameter.is_written]


def _working_copies(kernel: TileKernel, arguments: Sequence[Any]) -> list[Any]:
    """No two of them share memory, as on a tape they would then have to share a gradient."""
    copies = list(arguments)
    storages = set()
    for position, parameter in enumerate(kernel._parameters):
        if not parameter.is_array:
            continue
        tensor = arguments[position].detach()
        storage = tensor.untyped_storage().data_ptr()
        if parameter.is_written or storage in storages:
            tensor = tensor.clone(memory_format=torch.contiguous_format)
        storages.add(storage)
        copies[position] = tensor.resolve_neg().contiguous()
    return copies


def _gradient_type(tensor: Any) -> Any:
    return torch.promote_types(tensor.dtype, torch.float32)


def _are_alike(first: Any, again: Any) -> bool:
    """Atomic sums may round in another way each time."""
    if not first.is_floating_point() or first.numel() == 0:
        return bool(torch.equal(first, again))
    largest = float(first.nan_to_num(0, 0, 0).abs().max())
    tolerance = largest * torch.finfo(first.dtype).eps ** 0.5
    return bool(torch.allclose(first, again, rtol=0, atol=tolerance, equal_nan=True))


class _Launch(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, call: tuple[TileKernel, Extents, int], *arguments: Any) -> tuple[Any, ...]:
        kernel, blocks, block_size = call
        copies = _working_copies(kernel, arguments)
        kernel.launch(blocks, block_size, *copies)
        results = tuple(copies[position] for position in _written(kernel))
        context.call = call
        context.numbers = [None if isinstance(argument, torch.Tensor) else argument for argument in arguments]
        context.save_for_backward(*(each for each in arguments if isinstance(each, torch.Tensor)), *results)
        context.mark_non_differentiable(*(result for result in results if not result.is_floating_point()))
        return results

    @staticmethod
    def backward(context: Any, *result_gradients: Any) -> tuple[Any, ...]:
        kernel, blocks, block_size = context.call
        if torch.is_grad_enabled():
            raise Error(f"{kernel.name} has no second derivative, so create_graph=True is not supported")
        saved = iter(context.saved_tensors)
        copies = _working_copies(kernel, [next(saved) if number is None else number for number in context.numbers])
        needed = context.needs_input_grad[1:]
        gradients = {
            position: torch.zeros_like(copy, dtype=_gradient_type(copy))
            for position, copy in enumerate(copies)
            if needed[position] or (position in _written(kernel) and copy.is_floating_point())
        }
        for position, gradient in zip(_written(kernel), result_gradients, strict=True):
            if position in gradients:
                gradients[position].copy_(gradient)

        kernel._run(blocks, block_size, copies, gradients)
        if not all(
            _are_alike(first, copies[position]) for first, position in zip(saved, _written(kernel), strict=True)
        ):
            raise Error(f"{kernel.name} gave other results when the backward pass ran it again")
        return None, *(gradients[position] if is_needed else None for position, is_needed in enumerate(needed))
