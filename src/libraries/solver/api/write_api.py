"""Writes the solver libraries' public declarations, or their definitions, from the tables beside this file.

A row of a table has four columns:

    orgqr/ungqr  orgqr  P  m n k A =tau

These are the routine's name for real types and, if it differs, for complex ones; the family of core/problem.hpp; the
forms that it has; and its parameters after the handle, as words of SCALARS and ARRAYS below. = makes an array const.
A routine of the family - is only refused. Any other definition puts each argument in a `Call`, which is a `Problem`,
and submits that.
"""

import argparse
import re
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parents[3] / "include"


def assigned(c_type: str, name: str, field: str = "") -> tuple[str, str]:
    return f"{c_type} {name}", f"call.{field or name} = {name};"


def passed(c_type: str, name: str, method: str = "set") -> tuple[str, str]:
    return f"{c_type} {name}", f"call.{method}({name});"


# For each word, its C parameters and what a definition does with them. {T} is the element, and {R} its real type.
SCALARS = {
    **{name: assigned("{Int}", name) for name in ("m", "n", "k", "nrhs", "il", "iu")},
    **{name: assigned("{R}", name) for name in ("vl", "vu", "abstol")},
    **{name: passed(f"{{{name}}}", name) for name in ("trans", "uplo", "side")},
    **{name: assigned(f"rocblas_{name}", name) for name in ("evect", "eform", "erange", "esort", "storev")},
    **{f"type{name}": passed("hipDataType", f"dataType{name}") for name in ("A", "B", "Tau")},
    "order": ("int n", "call.m = call.n = n;"),
    "batchCount": assigned("{Int}", "batchCount", "batch"),
    "info": ("{Info} *info", "call.info = array(info);"),
    # rocSOLVER
    "diag": assigned("rocblas_diagonal", "diag"),
    "left_svect": assigned("rocblas_svect", "left_svect", "left"),
    "right_svect": assigned("rocblas_svect", "right_svect", "right"),
    "fast_alg": assigned("rocblas_workmode", "fast_alg", "workMode"),
    "max_sweeps": assigned("{Int}", "max_sweeps", "maxSweeps"),
    "n_sweeps": ("{Int} *n_sweeps", "call.sweeps = array(n_sweeps);"),
    "residual": ("{R} *residual", "call.residual = array(residual);"),
    "nev": ("{Int} *nev", "call.count = array(nev);"),
    # hipBLAS
    "badArgument": ("int *info", 'call.reportBadArgument(info, "{names}");'),
    "deviceInfo": ("int *deviceInfo", "call.info = array(deviceInfo);"),
    # hipSOLVER
    "jobz": passed("hipsolverEigMode_t", "jobz"),
    "range": passed("hipsolverEigRange_t", "range"),
    "itype": passed("hipsolverEigType_t", "itype"),
    "computeType": passed("hipDataType", "computeType"),
    "jobzOfSvd": passed("hipsolverEigMode_t", "jobz", "setVectorsOfSvd"),
    "econ": passed("int", "econ", "setEconomy"),
    "rank": passed("int", "rank", "setRank"),
    "jobu": ("signed char jobu", "call.left = call.vectorsNamed(jobu);"),
    "jobv": ("signed char jobv", "call.right = call.vectorsNamed(jobv);"),
    "nevOnHost": ("int *nev", "call.setCountOnHost(nev);"),
    "niters": ("int *niters", "call.reportIterations(niters);"),
    "params": passed("hipsolverDnParams_t", "params", "setParams"),
    "syevjParams": passed("hipsolverSyevjInfo_t", "params", "setJacobiParams"),
    "gesvdjParams": passed("hipsolverGesvdjInfo_t", "params", "setJacobiParams"),
    "size": ("int *lwork", "call.reportSize(lwork);"),
    "sizeInBytes": ("size_t *lwork", "call.reportSize(lwork);"),
    "sizes": ("size_t *onDevice, size_t *onHost", "call.reportSize(onDevice); call.reportSize(onHost);"),
    # No routine uses its caller's workspace.
    "work": ("{T} *work", ""),
    "lwork": ("int lwork", ""),
    "rwork": ("{R} *rwork", ""),
    "bytes": ("void *work", ""),
    "byteCount": ("size_t lwork", ""),
    "workspaces": ("void *workOnDevice, size_t lworkOnDevice, void *workOnHost, size_t lworkOnHost", ""),
    "hRnrmF": ("double *hRnrmF", ""),
}


@dataclass(frozen=True)
class Array:
    field: str
    element: str = "{T}"
    leading: str = ""  # The name of a matrix's leading dimension.
    listed_in: str = ""  # The libraries whose form L takes a list of pointers for it.


ARRAYS = {
    "A": Array("a", leading="lda", listed_in="rocsolver hipblas"),
    "B": Array("b", leading="ldb", listed_in="rocsolver hipblas"),
    "C": Array("b", leading="ldc"),
    "X": Array("x", leading="ldx"),
    "Ainv": Array("x", leading="ldainv", listed_in="rocsolver hipblas"),
    "Z": Array("x", leading="ldz", listed_in="rocsolver"),
    "U": Array("u", leading="ldu"),
    "V": Array("v", leading="ldv"),
    "tau": Array("tau", listed_in="hipblas"),
    "tauq": Array("tau"),
    "taup": Array("tauP"),
    **{name: Array("d", "{R}") for name in ("D", "S", "W")},
    "E": Array("e", "{R}"),
    "ipiv": Array("pivots", "{Int}"),
    "ifail": Array("failures", "{Int}"),
}


@dataclass(frozen=True)
class Library:
    name: str
    header: str
    status: str
    handle: str
    types: dict[str, str]


HIP_TYPES = {"Int": "int", "Info": "int", "c": "hipFloatComplex", "z": "hipDoubleComplex"} | {
    "trans": "hipblasOperation_t",
    "uplo": "hipblasFillMode_t",
    "side": "hipblasSideMode_t",
}
ROC_TYPES = {
    "Int": "rocblas_int",
    "Info": "rocblas_int",
    "c": "rocblas_float_complex",
    "z": "rocblas_double_complex",
} | {
    "trans": "rocblas_operation",
    "uplo": "rocblas_fill",
    "side": "rocblas_side",
    "Stride": "rocblas_stride",
}
LIBRARIES = [
    Library("rocsolver", "routines", "rocblas_status", "rocblas_handle", ROC_TYPES),
    Library("hipsolver", "routines", "hipsolverStatus_t", "hipsolverHandle_t", HIP_TYPES | {"Stride": "long long"}),
    Library("hipblas", "solvers", "hipblasStatus_t", "hipblasHandle_t", HIP_TYPES | {"Stride": "hipblasStride"}),
]
TYPE_NAMES = {"s": "Float", "d": "Double", "c": "FloatComplex", "z": "DoubleComplex", "X": "Unknown"}


@dataclass(frozen=True)
class Function:
    library: Library
    name: str
    family: str
    letter: str
    form: str
    words: list[str]
    is_wide: bool = False

    def array(self, word: str) -> tuple[str, str]:
        name = re.sub(r"^[=~]|\[]$|OrNull$", "", word)
        array = ARRAYS[name]
        const = "const " if word[0] == "=" or (word[0] == "~" and self.form == "D") else ""
        pointer, maker = "*", "array"
        if word.endswith("[]"):
            pointer, maker = "**", "list"
        elif self.form == "L" and self.library.name in array.listed_in:
            pointer, maker = "*const *", "list"
        elif word.endswith("OrNull"):
            maker = "arrayUnlessNull"
        parameters = [f"{const}{array.element} {pointer}{name}"]
        if array.leading:
            parameters.append(f"{{Int}} {array.leading}")
        arguments = [name, array.leading or "0"]
        if maker != "list" and ("strided" in self.name.lower() or "_batched" in self.name):
            arguments.append("stride" + name[0].upper() + name[1:])
            parameters.append(f"{{Stride}} {arguments[-1]}")
        return ", ".join(parameters), f"call.{array.field} = {maker}({', '.join(arguments)});"

    def expand(self) -> tuple[str, list[str]]:
        """Gives the prototype and the statements."""
        words = [word.partition("@")[0] for word in self.words if word.partition("@")[2] in ("", self.form)]
        if self.form in "LS":
            words.append("batchCount")
        parts = [SCALARS.get(word) or self.array(word) for word in words]
        types = {"s": "float", "d": "double", "X": "void"} | self.library.types
        types |= {"T": types[self.letter], "R": "float" if self.letter in "sc" else "double"}
        if self.is_wide:
            types |= {"Int": "int64_t", "Info": "int" if self.letter == "X" else "int64_t"}
        parameters = ", ".join(part[0] for part in parts).format_map(types)
        names = " ".join(re.findall(r"(\w+)(?:,|$)", parameters))
        prototype = f"{self.library.status} {self.name}({self.library.handle} handle, {parameters})"
        return prototype, [part[1].format(names=names) for part in parts if part[1]]


def name_of(library: Library, stem: str, letter: str, form: str) -> str:
    if "/" in stem:  # The two names have the same length, and what follows belongs to both.
        real, rest = stem.split("/")
        stem = real + rest[len(real) :] if letter in "sd" else rest
    if library.name == "rocsolver":
        return f"rocsolver_{letter}{stem}" + {"L": "_batched", "S": "_strided_batched"}.get(form, "")
    typed = letter.upper() + stem.removeprefix("X").replace("?", letter.upper())
    return library.name + ("Dn" if form == "D" else "") + typed + {"L": "Batched", "S": "StridedBatched"}.get(form, "")


def functions_of(library: Library) -> Iterator[Function]:
    for line in (HERE / f"{library.name}.txt").read_text().splitlines():
        if not line or line.startswith("#"):
            continue
        stem, family, forms, *words = line.split()
        for form in forms.removesuffix("W"):
            for letter in "X" if stem.startswith("X") else "sdcz":
                name = name_of(library, stem, letter, form)
                function = Function(library, name, family, letter, form, words, is_wide=letter == "X")
                yield function
                if forms.endswith("W"):
                    yield replace(function, name=name + "_64", is_wide=True)


def wrap(prototype: str) -> str:
    """Breaks lines only after commas."""
    lines = textwrap.wrap(re.sub(r"(?<!,) ", "\0", prototype), 120, subsequent_indent="    ")
    return "\n".join(lines).replace("\0", " ") + "\n"


def declarations(library: Library) -> str:
    families: dict[str, str] = {}
    for function in functions_of(library):
        if function.family == "-":
            continue
        families[function.family] = families.get(function.family, "") + wrap(function.expand()[0] + ";")
    return (
        f"// Part of {library.name}/{library.name}.h. Written by src/libraries/solver/api/write_api.py.\n"
        "#pragma once\n\n// clang-format off\n"
        + "".join(f"\n// {family}\n{prototypes}" for family, prototypes in families.items())
        + "\n// clang-format on\n"
    )


def definitions(library: Library) -> str:
    text = f'#include "libraries/solver/api/{library.name}_call.hpp"\n\nusing namespace hiptide::solver;\n'
    for function in functions_of(library):
        if function.family == "-":
            text += f'\nextern "C" HIPTIDE_SHARED {library.status} {function.name}() {{ return refuse(__func__); }}\n'
            continue
        prototype, statements = function.expand()
        problem = f'"{function.name}", Family::{function.family}, Type::{TYPE_NAMES[function.letter]}'
        lines = [f"{library.name.capitalize()}Call call({problem});", *statements, "return call.submit(handle);"]
        text += f'\nextern "C" {prototype} {{\n' + "".join(f"  {line}\n" for line in lines) + "}\n"
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes the solver libraries' headers from their tables.")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a header is out of date")
    parser.add_argument("--definitions", type=Path, metavar="FOLDER", help="write the definitions there instead")
    options = parser.parse_args()
    for library in LIBRARIES:
        header = INCLUDE / library.name / "internal" / f"{library.name}-{library.header}.h"
        if options.definitions:
            (options.definitions / f"{library.name}_routines.cpp").write_text(definitions(library))
        elif not options.check:
            header.write_text(declarations(library))
        elif header.read_text() != declarations(library):
            sys.exit(f"{header} differs from the table of routines: run python3 {__file__}")


if __name__ == "__main__":
    main()
