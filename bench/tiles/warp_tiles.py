"""The kernels of tiles.hip in NVIDIA Warp. Prints `NAME MILLISECONDS`. It needs the package warp-lang."""

import argparse
import importlib
import time
from typing import Any

wp: Any = importlib.import_module("warp")  # mypy has no description of it.

THREADS = 256
SIDE, DEPTH = 64, 32
SUMMED = 4096
ADDED, TARGETS = 1024, 64

Vector: Any = wp.array(dtype=float)
Matrix: Any = wp.array2d(dtype=float)
Halves: Any = wp.array2d(dtype=wp.float16)


def multiply(a: Matrix, b: Matrix, c: Matrix) -> None:
    i, j = wp.tid()
    sums = wp.tile_zeros(shape=(SIDE, SIDE), dtype=float)
    for first in range(0, a.shape[1], DEPTH):
        left = wp.tile_load(a, shape=(SIDE, DEPTH), offset=(i * SIDE, first))
        right = wp.tile_load(b, shape=(DEPTH, SIDE), offset=(first, j * SIDE))
        wp.tile_matmul(left, right, sums)
    wp.tile_store(c, sums, offset=(i * SIDE, j * SIDE))


def multiply_halves(a: Halves, b: Halves, c: Matrix) -> None:
    i, j = wp.tid()
    sums = wp.tile_zeros(shape=(SIDE, SIDE), dtype=float)
    for first in range(0, a.shape[1], DEPTH):
        left = wp.tile_load(a, shape=(SIDE, DEPTH), offset=(i * SIDE, first))
        right = wp.tile_load(b, shape=(DEPTH, SIDE), offset=(first, j * SIDE))
        wp.tile_matmul(left, right, sums)
    wp.tile_store(c, sums, offset=(i * SIDE, j * SIDE))


def total(x: Vector, sums: Vector) -> None:
    i = wp.tid()
    wp.tile_store(sums, wp.tile_sum(wp.tile_load(x, shape=SUMMED, offset=i * SUMMED)), offset=i)


def add(x: Vector, y: Vector) -> None:
    i = wp.tid()
    wp.tile_atomic_add(y, wp.tile_load(x, shape=ADDED, offset=i * ADDED), offset=i % TARGETS * ADDED)


def measure(name: str, kernel: Any, blocks: list[int], *arrays: Any) -> None:
    times = []
    for _ in range(6):
        start = time.perf_counter()
        wp.launch_tiled(kernel, dim=blocks, inputs=arrays, block_dim=THREADS)
        wp.synchronize()
        times.append(time.perf_counter() - start)
    print(f"{name} {min(times) * 1000:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scale", nargs="?", type=int, default=1)
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    options = parser.parse_args()
    wp.config.enable_backward = False
    wp.set_device(options.device)
    kernels = {function: wp.kernel(function) for function in (multiply, multiply_halves, total, add)}
    n, count = 1024 * options.scale, (1 << 24) * options.scale**2
    a, x = wp.ones((n, n), dtype=float), wp.ones(count, dtype=float)
    measure("matmul", kernels[multiply], [n // SIDE, n // SIDE], a, a, wp.zeros_like(a))
    halves = wp.ones((n, n), dtype=wp.float16)
    measure("half_matmul", kernels[multiply_halves], [n // SIDE, n // SIDE], halves, halves, wp.zeros_like(a))
    measure("sum", kernels[total], [count // SUMMED], x, wp.zeros(count // SUMMED, dtype=float))
    measure("atomic_add", kernels[add], [count // ADDED], x, wp.zeros(TARGETS * ADDED, dtype=float))


if __name__ == "__main__":
    main()
