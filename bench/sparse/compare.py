"""Compares hipSPARSE's results with SciPy's, and its speed with SciPy's and Eigen's, or on a GPU with cuSPARSE's.

Matrices are Matrix Market files, or grid2d:N, grid3d:N or random:N. libhipsparse must be on the library path.
"""

import argparse
import ctypes
import importlib
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

np: Any = importlib.import_module("numpy")
sparse: Any = importlib.import_module("scipy.sparse")
hip = ctypes.CDLL("libamdhip64.so.7")

Long = ctypes.c_int64
Pointer = ctypes.c_void_p
Work = Callable[[], object]
VECTORS = 16
INDEX_32 = 2
ROW_MAJOR = 2
COPY_ANY_WAY = 4


def check(status: int, what: str) -> None:
    if status != 0:
        sys.exit(f"compare: {what} gave status {status}")


def address(array: Any) -> Pointer:
    return Pointer(array.ctypes.data)


class Memory:
    def __init__(self, size: int) -> None:
        self._as_parameter_ = Pointer()
        check(hip.hipMalloc(ctypes.byref(self._as_parameter_), Long(max(size, 1))), "hipMalloc")

    def __del__(self) -> None:
        hip.hipFree(self)


class DeviceArray(Memory):
    def __init__(self, array: Any) -> None:
        super().__init__(array.nbytes)
        self.host = np.array(array, order="C")
        check(hip.hipMemcpy(self, address(self.host), Long(array.nbytes), COPY_ANY_WAY), "hipMemcpy")

    def read(self) -> Any:
        check(hip.hipMemcpy(address(self.host), self, Long(self.host.nbytes), COPY_ANY_WAY), "hipMemcpy")
        return self.host


class Library:
    """hipSPARSE, or cuSPARSE, whose functions and constants are the same. Each method gives the work and its result."""

    def __init__(self, prefix: str, file: str, wait: Callable[[], int], matrix: Any) -> None:
        self.prefix = prefix
        self.library = ctypes.CDLL(file)
        self.wait = wait
        self.matrix = matrix
        self.type, self.letter = (5, "Z") if np.iscomplexobj(matrix) else (1, "D")
        self.scalars = np.array([[1], [0]], matrix.dtype)
        self.one, self.zero = address(self.scalars[0]), address(self.scalars[1])
        self.handle = self.create("Create")
        self.kept: list[Memory] = []

    def call(self, name: str, *arguments: object) -> None:
        check(getattr(self.library, self.prefix + name)(*arguments), self.prefix + name)

    def create(self, name: str, *arguments: object) -> Pointer:
        made = Pointer()
        self.call(name, ctypes.byref(made), *arguments)
        return made

    def upload(self, array: Any) -> DeviceArray:
        made = DeviceArray(array)
        self.kept.append(made)
        return made

    def buffer(self, name: str, *arguments: object) -> Memory:
        size = Long()
        self.call(name, self.handle, *arguments, ctypes.byref(size))
        self.kept.append(Memory(size.value))
        return self.kept[-1]

    def arrays(self, matrix: Any) -> list[DeviceArray]:
        return [self.upload(part) for part in (matrix.indptr, matrix.indices, matrix.data)]

    def csr(self, matrix: Any) -> Pointer:
        sizes = map(Long, (*matrix.shape, matrix.nnz))
        return self.create("CreateCsr", *sizes, *self.arrays(matrix), INDEX_32, INDEX_32, 0, self.type)

    def dense(self, array: Any) -> tuple[Pointer, DeviceArray]:
        values = self.upload(array)
        if array.ndim == 1:
            return self.create("CreateDnVec", Long(array.size), values, self.type), values
        sizes = map(Long, (*array.shape, array.shape[1]))
        return self.create("CreateDnMat", *sizes, values, self.type, ROW_MAJOR), values

    def product(self, x: Any, transposes: bool = False) -> tuple[Work, Work]:
        name, operations = ("SpMV", [int(transposes)]) if x.ndim == 1 else ("SpMM", [0, 0])
        y, result = self.dense(np.zeros((self.matrix.shape[int(transposes)], *x.shape[1:]), x.dtype))
        arguments = (*operations, self.one, self.csr(self.matrix), self.dense(x)[0], self.zero, y, self.type, 0)
        buffer = self.buffer(name + "_bufferSize", *arguments)
        self.call(name + "_preprocess", self.handle, *arguments, buffer)
        return lambda: self.call(name, self.handle, *arguments, buffer), result.read

    def solve(self, lower: Any, x: Any) -> tuple[Work, Work]:
        y, result = self.dense(np.zeros_like(x))
        arguments = (0, self.one, self.csr(lower), self.dense(x)[0], y, self.type, 0, self.create("SpSV_createDescr"))
        self.call("SpSV_analysis", self.handle, *arguments, self.buffer("SpSV_bufferSize", *arguments))
        return lambda: self.call("SpSV_solve", self.handle, *arguments), result.read

    def sparse_product(self, right: Any, expected: Any) -> tuple[Work, Work]:
        """`expected` has the product's pattern, so that the result's room is not allocated while it is timed."""
        left = (0, 0, self.one, self.csr(self.matrix), self.csr(right), self.zero)
        arrays = [self.upload(np.zeros_like(part)) for part in (expected.indptr, expected.indices, expected.data)]
        buffers: dict[str, Memory] = {}

        def work() -> None:
            sizes = map(Long, (*expected.shape, 0))
            c = self.create("CreateCsr", *sizes, arrays[0], None, None, INDEX_32, INDEX_32, 0, self.type)
            state = self.create("SpGEMM_createDescr")
            arguments = (self.handle, *left, c, self.type, 0, state)
            for stage in ("SpGEMM_workEstimation", "SpGEMM_compute"):
                size = Long()
                self.call(stage, *arguments, ctypes.byref(size), None)
                if stage not in buffers:
                    buffers[stage] = Memory(size.value)
                self.call(stage, *arguments, ctypes.byref(size), buffers[stage])
            self.call("CsrSetPointers", c, *arrays)
            self.call("SpGEMM_copy", *arguments)
            self.call("SpGEMM_destroyDescr", state)
            self.call("DestroySpMat", c)

        return work, lambda: sparse.csr_array(tuple(each.read() for each in reversed(arrays)), expected.shape)

    def transpose(self) -> tuple[Work, Work]:
        shape = self.matrix.shape
        offsets, indices, values = self.arrays(self.matrix)
        result = [self.upload(np.zeros_like(part)) for part in (self.matrix.data, self.matrix.indices)]
        result.append(self.upload(np.zeros(shape[1] + 1, np.int32)))
        arguments = (*shape, self.matrix.nnz, values, offsets, indices, result[0], result[2], result[1], self.type)
        buffer = self.buffer("Csr2cscEx2_bufferSize", *arguments, 1, 0, 1)
        return (
            lambda: self.call("Csr2cscEx2", self.handle, *arguments, 1, 0, 1, buffer),
            lambda: sparse.csc_array(tuple(each.read() for each in result), shape),
        )

    def incomplete_lu(self, matrix: Any) -> tuple[Work, Work]:
        """The result is L times U, where the matrix has entries."""
        offsets, indices, values = self.arrays(matrix)
        name = self.letter + "csrilu02"
        described = (matrix.shape[0], matrix.nnz, self.create("CreateMatDescr"))
        arguments = (*described, values, offsets, indices, self.create("CreateCsrilu02Info"))
        buffer = self.buffer(name + "_bufferSize", *arguments)
        self.call(name + "_analysis", self.handle, *arguments, 1, buffer)

        def result() -> Any:
            factors = sparse.csr_array((values.read(), matrix.indices, matrix.indptr))
            upper = sparse.triu(factors)
            return (sparse.tril(factors, -1) @ upper + upper).multiply(pattern_of(matrix))

        return lambda: self.call(name, self.handle, *arguments, 1, buffer), result


def pattern_of(matrix: Any) -> Any:
    return sparse.csr_array((np.ones(matrix.nnz, matrix.dtype), matrix.indices, matrix.indptr), matrix.shape)


def canonical(matrix: Any) -> Any:
    matrix = sparse.csr_array(matrix, dtype=np.result_type(matrix.dtype, float))
    matrix.sum_duplicates()
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    return matrix


def load(name: str) -> Any:
    kind, _, size = name.partition(":")
    if kind == "random":
        # Row lengths have a long tail, as a graph's degrees do.
        random = np.random.default_rng(1)
        rows = np.repeat(np.arange(int(size)), np.minimum(random.zipf(2.0, int(size)), 1000) + 2)
        return canonical(sparse.coo_array((random.random(rows.size), (rows, random.integers(0, int(size), rows.size)))))
    if kind in ("grid2d", "grid3d"):
        line = sparse.diags_array([-1.0, 2.0, -1.0], offsets=[-1, 0, 1], shape=(int(size), int(size)))
        return canonical(sparse.kronsum(line, line) if kind == "grid2d" else sparse.kron(sparse.kron(line, line), line))
    return canonical(importlib.import_module("scipy.io").mmread(name))


def least_time(work: Work, wait: Work, seconds: float) -> float:
    """In milliseconds. Short work is timed in batches."""
    least, batch = float("inf"), 1
    deadline = time.perf_counter() + seconds
    rounds = 0
    while rounds < 2 or time.perf_counter() < deadline:
        start = time.perf_counter()
        for _ in range(batch):
            work()
        wait()
        least = min(least, (time.perf_counter() - start) / batch)
        batch = max(1, min(50, int(0.01 / least)))
        rounds += 1
    return least * 1e3


def eigen_works(file: str, matrix: Any, right: Any, x: Any, many: Any) -> dict[str, Work]:
    eigen = ctypes.CDLL(file)
    a, b = (
        (Long * 6)(*each.shape, each.nnz, *(part.ctypes.data for part in (each.indptr, each.indices, each.data)))
        for each in (matrix, right)
    )
    y = np.zeros((matrix.shape[0], VECTORS))
    return {
        "SpMV": lambda: eigen.timesVector(a, address(x), address(y)),
        "SpMM": lambda: eigen.timesMatrix(a, Long(VECTORS), address(many), address(y)),
        "SpGEMM": lambda: eigen.timesSparse(a, b),
    }


def compare(name: str, options: argparse.Namespace) -> bool:
    matrix = load(name)
    right = canonical(matrix.T)
    random = np.random.default_rng(0)
    x, back = (random.random(size).astype(matrix.dtype) for size in reversed(matrix.shape))
    many = random.random((matrix.shape[1], VECTORS)).astype(matrix.dtype)
    pattern = canonical(pattern_of(matrix) @ pattern_of(right))
    cases: dict[str, tuple[Callable[[Library], tuple[Work, Work]], Work]] = {
        "SpMV": (lambda library: library.product(x), lambda: matrix @ x),
        "SpMV transposed": (lambda library: library.product(back, True), lambda: matrix.T @ back),
        "SpMM": (lambda library: library.product(many), lambda: matrix @ many),
        "SpGEMM": (lambda library: library.sparse_product(right, pattern), lambda: matrix @ right),
        "csr2csc": (lambda library: library.transpose(), matrix.tocsc),
    }
    if matrix.shape[0] == matrix.shape[1]:
        # With this diagonal, any matrix's solves and factors are well conditioned.
        heavy = canonical(matrix + sparse.diags_array(2 * abs(matrix).sum(axis=1) + 1))
        lower = canonical(sparse.tril(heavy))
        solve = importlib.import_module("scipy.sparse.linalg").spsolve_triangular
        cases["SpSV"] = (lambda library: library.solve(lower, x), lambda: solve(lower, x))
        cases["ILU0"] = (lambda library: library.incomplete_lu(heavy), lambda: heavy)

    ours = Library("hipsparse", "libhipsparse.so.4", hip.hipDeviceSynchronize, matrix)
    eigen = eigen_works(options.eigen, matrix, right, x, many) if options.eigen and ours.letter == "D" else {}
    print(f"{Path(name).name}: {matrix.shape[0]} x {matrix.shape[1]}, {matrix.nnz} entries of {matrix.dtype}")
    agrees = True
    for title, (prepare, in_scipy) in cases.items():
        if options.only and title not in options.only:
            continue
        work, result = prepare(ours)
        work()
        expected: Any = in_scipy()
        error = abs(result() - expected).max() / max(abs(expected).max(), sys.float_info.min)
        agrees = agrees and error < 1e-12
        line = f"  {title:16} error {error:.0e}"
        if options.seconds > 0:
            times = {"hipSPARSE": least_time(work, ours.wait, options.seconds)}
            if options.cusparse:
                wait = ctypes.CDLL("libcuda.so.1").cuCtxSynchronize
                native = Library("cusparse", "libcusparse.so.12", wait, matrix)
                times["cuSPARSE"] = least_time(prepare(native)[0], wait, options.seconds)
            elif title != "ILU0":
                times["SciPy"] = least_time(in_scipy, lambda: None, options.seconds)
            if title in eigen:
                times["Eigen"] = least_time(eigen[title], lambda: None, options.seconds)
            line += "".join(f"  {who} {milliseconds:.4g} ms" for who, milliseconds in times.items())
        print(line, flush=True)
    return bool(agrees)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matrices", nargs="+")
    parser.add_argument("--seconds", type=float, default=0, help="time each operation for so long, and give its least")
    parser.add_argument("--only", action="append", help="an operation to run; the default is all")
    parser.add_argument("--eigen", help="the path of eigen.cpp as a shared library")
    parser.add_argument("--cusparse", action="store_true", help="time cuSPARSE, called directly, in place of SciPy")
    options = parser.parse_args()
    differing = [name for name in options.matrices if not compare(name, options)]
    if differing:
        sys.exit(f"compare: results differ from SciPy's for {', '.join(differing)}")


if __name__ == "__main__":
    main()
