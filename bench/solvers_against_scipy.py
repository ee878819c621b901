"""Compares rocSOLVER's results with SciPy's, on the current device: python3 THIS [ORDER].

The libraries must be on the library path. Each line gives the greatest difference, relative to the greatest element of
SciPy's result in double precision, for float, double, complex float and complex double.
"""

import ctypes
import importlib
import sys
from collections.abc import Callable
from typing import Any

# The lint does not need these two to be installed.
numpy = importlib.import_module("numpy")
linalg = importlib.import_module("scipy.linalg")

NONE, LOWER, THIN, OUT_OF_PLACE, VECTORS, AX = 111, 122, 192, 201, 211, 221
TYPES = {"s": "float32", "d": "float64", "c": "complex64", "z": "complex128"}
hip = ctypes.CDLL("libamdhip64.so.7")
rocsolver = ctypes.CDLL("librocsolver.so.0")
handle = ctypes.c_void_p()


def call(function: Any, *arguments: Any) -> None:
    """Copies each array to the device, and back afterwards."""
    copies = {}
    for array in arguments:
        if isinstance(array, numpy.ndarray):
            copies[id(array)] = (ctypes.c_void_p(), ctypes.c_void_p(array.ctypes.data), ctypes.c_size_t(array.nbytes))
            device, host, size = copies[id(array)]
            assert hip.hipMalloc(ctypes.byref(device), size) == 0 and hip.hipMemcpy(device, host, size, 1) == 0
    assert function(handle, *(copies[id(each)][0] if id(each) in copies else each for each in arguments)) == 0
    for device, host, size in copies.values():
        assert hip.hipMemcpy(host, device, size, 2) == 0 and hip.hipFree(device) == 0


class Comparison:
    """Each method gives our result and SciPy's."""

    def __init__(self, letter: str, n: int) -> None:
        self.letter, self.n, self.is_complex = letter, n, letter in "cz"
        self.generator = numpy.random.default_rng(1)
        self.info = numpy.zeros(1, "int32")

    def random(self, rows: int, columns: int) -> Any:
        parts = self.generator.standard_normal((2, rows, columns), "float32").astype(float)
        return parts[0] + 1j * parts[1] if self.is_complex else parts[0]

    def positive(self) -> Any:
        half = self.random(self.n, self.n)
        return half + half.conj().T + 6 * self.n**0.5 * numpy.eye(self.n)

    def own(self, matrix: Any) -> Any:
        return numpy.array(matrix, TYPES[self.letter], order="F")

    def reals(self) -> Any:
        return self.own(numpy.zeros(self.n)).real.copy()

    def run(self, names: str, *arguments: Any) -> None:
        name = names.split("/")[-1 if self.is_complex else 0]
        call(getattr(rocsolver, f"rocsolver_{self.letter}{name}"), *arguments, self.info)
        assert self.info[0] == 0

    def lu(self) -> tuple[Any, Any]:
        n, given = self.n, self.generator.permutation(self.positive())
        self.run("getrf", n, n, a := self.own(given), n, pivots := numpy.zeros(n, "int32"))
        factors, expected_pivots = linalg.lu_factor(given)
        assert (pivots - 1 == expected_pivots).all()
        return a, factors

    def inverse(self) -> tuple[Any, Any]:
        n, given = self.n, self.generator.permutation(self.positive())
        self.run("getrf", n, n, a := self.own(given), n, pivots := numpy.zeros(n, "int32"))
        self.run("getri", n, a, n, pivots)
        return a, linalg.inv(given)

    def cholesky(self) -> tuple[Any, Any]:
        given = self.positive()
        self.run("potrf", LOWER, self.n, a := self.own(given), self.n)
        return numpy.tril(a), linalg.cholesky(given, lower=True)

    def qr(self) -> tuple[Any, Any]:
        n, given = self.n, self.random(2 * self.n, self.n)
        self.run("geqrf", 2 * n, n, a := self.own(given), 2 * n, self.own(numpy.zeros(n)))
        return a, linalg.qr(given, mode="raw")[0][0]

    def least_norm(self) -> tuple[Any, Any]:
        n, given, sides = self.n, self.random(self.n // 2, self.n), self.random(self.n, 3)
        self.run("gels", NONE, n // 2, n, 3, self.own(given), n // 2, b := self.own(sides), n)
        return b, linalg.lstsq(given, sides[: n // 2])[0]

    def eigenvalues(self) -> tuple[Any, Any]:
        n, first, second = self.n, self.positive(), self.positive()
        self.run(
            "sygvd/hegvd",
            AX,
            VECTORS,
            LOWER,
            n,
            self.own(first),
            n,
            self.own(second),
            n,
            w := self.reals(),
            self.reals(),
        )
        return w, linalg.eigvalsh(first, second)

    def singular_values(self) -> tuple[Any, Any]:
        n, given = self.n, self.random(self.n, 2 * self.n)
        u, v, s = self.own(given[:, :n]), self.own(given), self.reals()
        self.run("gesvd", THIN, THIN, n, 2 * n, self.own(given), n, s, u, n, v, n, self.reals(), OUT_OF_PLACE)
        return numpy.append(s, u * s @ v), numpy.append(linalg.svdvals(given), given)


def main() -> None:
    assert ctypes.CDLL("librocblas.so.5").rocblas_create_handle(ctypes.byref(handle)) == 0
    order = int(sys.argv[1]) if len(sys.argv) > 1 else 300
    agrees = True
    for name in ("lu", "inverse", "cholesky", "qr", "least_norm", "eigenvalues", "singular_values"):
        print(f"{name:16}", end="")
        for letter, element in TYPES.items():
            compare: Callable[[], tuple[Any, Any]] = getattr(Comparison(letter, order), name)
            ours, theirs = compare()
            difference = abs(ours - theirs).max() / abs(theirs).max()
            agrees &= bool(difference < order * numpy.finfo(element).eps)
            print(f"{difference:10.1e}", end="")
        print(flush=True)
    sys.exit(0 if agrees else "The results differ.")


if __name__ == "__main__":
    main()
