"""The kernels of gradients.hip in NVIDIA Warp. Prints `NAME PLAIN_MS BOTH_PASSES_MS`. It needs warp-lang."""

import argparse
import importlib
import time
from collections.abc import Callable
from typing import Any

wp: Any = importlib.import_module("warp")  # mypy has no description of it.
np: Any = importlib.import_module("numpy")

THREADS = 256
ROWS, WIDTH = 1024, 768
HEAD, QUERIES, KEYS = 64, 32, 64
SIDE, DEPTH, FEATURES = 64, 32, 512

Matrix: Any = wp.array2d(dtype=float)


def layer_norm(x: Matrix, scale: Matrix, shift: Matrix, y: Matrix) -> None:
    i = wp.tid()
    row = wp.tile_load(x, shape=(1, WIDTH), offset=(i, 0))
    centred = row - wp.tile_broadcast(wp.tile_sum(row) * (1.0 / float(WIDTH)), shape=(1, WIDTH))
    variance = wp.tile_sum(wp.tile_map(wp.mul, centred, centred))
    normal = centred * (1.0 / wp.sqrt(variance[0] / float(WIDTH) + 1e-5))
    scaled = wp.tile_map(wp.mul, normal, wp.tile_load(scale, shape=(1, WIDTH)))
    wp.tile_store(y, scaled + wp.tile_load(shift, shape=(1, WIDTH)), offset=(i, 0))


def attention(q: Matrix, k: Matrix, v: Matrix, y: Matrix) -> None:
    """With no running maximum, which is less work: Warp does not differentiate what a loop overwrites."""
    i = wp.tid()
    own = wp.tile_load(q, shape=(QUERIES, HEAD), offset=(i * QUERIES, 0)) * 0.125
    sums = wp.tile_zeros(shape=(QUERIES, HEAD), dtype=float)
    weights = wp.tile_zeros(shape=(QUERIES, 1), dtype=float)
    ones = wp.tile_ones(shape=(KEYS, 1), dtype=float)
    for first in range(0, k.shape[0], KEYS):
        products = wp.tile_zeros(shape=(QUERIES, KEYS), dtype=float)
        wp.tile_matmul(own, wp.tile_transpose(wp.tile_load(k, shape=(KEYS, HEAD), offset=(first, 0))), products)
        scores = wp.tile_map(wp.exp, products)
        wp.tile_matmul(scores, ones, weights)
        wp.tile_matmul(scores, wp.tile_load(v, shape=(KEYS, HEAD), offset=(first, 0)), sums)
    results = wp.tile_map(wp.div, sums, wp.tile_broadcast(weights, shape=(QUERIES, HEAD)))
    wp.tile_store(y, results, offset=(i * QUERIES, 0))


def dense_layer(x: Matrix, weights: Matrix, bias: Matrix, y: Matrix) -> None:
    i, j = wp.tid()
    sums = wp.tile_zeros(shape=(SIDE, SIDE), dtype=float)
    for first in range(0, x.shape[1], DEPTH):
        left = wp.tile_load(x, shape=(SIDE, DEPTH), offset=(i * SIDE, first))
        wp.tile_matmul(left, wp.tile_load(weights, shape=(DEPTH, SIDE), offset=(first, j * SIDE)), sums)
    shifts = wp.tile_broadcast(wp.tile_load(bias, shape=(1, SIDE), offset=(0, j * SIDE)), shape=(SIDE, SIDE))
    results = wp.tile_map(wp.max, sums + shifts, wp.tile_zeros(shape=(SIDE, SIDE), dtype=float))
    wp.tile_store(y, results, offset=(i * SIDE, j * SIDE))


def least_milliseconds(run: Callable[[], object]) -> float:
    times = []
    for _ in range(8):
        start = time.perf_counter()
        run()
        wp.synchronize()
        times.append(time.perf_counter() - start)
    return min(times) * 1000


def measure(name: str, kernel: Any, blocks: list[int], shapes: list[tuple[int, int]]) -> None:
    generator = np.random.default_rng(1)
    arrays = [wp.array(generator.uniform(-1, 1, shape), dtype=float, requires_grad=True) for shape in shapes]

    def forward() -> None:
        wp.launch_tiled(kernel, dim=blocks, inputs=arrays, block_dim=THREADS)

    def both() -> None:
        with wp.Tape() as tape:
            forward()
        arrays[-1].grad.fill_(1.0)
        tape.backward()

    print(f"{name} {least_milliseconds(forward):.3f} {least_milliseconds(both):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scale", nargs="?", type=int, default=1)
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    options = parser.parse_args()
    rows = ROWS * options.scale
    wp.set_device(options.device)
    kernels = {function: wp.kernel(function) for function in (layer_norm, attention, dense_layer)}
    measure("layer_norm", kernels[layer_norm], [rows], [(rows, WIDTH), (1, WIDTH), (1, WIDTH), (rows, WIDTH)])
    shapes = [(rows, HEAD), (ROWS, HEAD), (ROWS, HEAD), (rows, HEAD)]
    measure("attention", kernels[attention], [rows // QUERIES], shapes)
    shapes = [(rows, FEATURES), (FEATURES, FEATURES), (1, FEATURES), (rows, FEATURES)]
    measure("dense_layer", kernels[dense_layer], [rows // SIDE, FEATURES // SIDE], shapes)


if __name__ == "__main__":
    main()
