"""Finds the tree with Hiptide's tools and libraries, and what it needs from the system."""

import ctypes
import functools
import json
import os
import shutil
from pathlib import Path

from ._errors import Error

PACKAGE = Path(__file__).absolute().parent


@functools.cache
def prefix() -> Path:
    """A wheel has the tree inside the package. Elsewhere the package is in the tree's lib/python."""
    inside = PACKAGE / "prefix"
    if inside.is_dir():
        _restore_links(inside)
        return inside
    if not (PACKAGE.parents[2] / "bin/hiptide").exists():
        raise Error(f"{PACKAGE} is only the package's source. Install it with pip, or use `hiptide run python`")
    return PACKAGE.parents[2]


def _restore_links(tree: Path) -> None:
    """A wheel cannot hold links, and copies would not do: a process would load two runtimes."""
    for name, target in json.loads((tree / "links.json").read_text()).items():
        link = tree / name
        if link.is_symlink():
            continue
        # Other processes may be doing the same.
        new = link.with_name(f"{link.name}.{os.urandom(8).hex()}")
        try:
            new.symlink_to(target)
            new.replace(link)
        except OSError as error:
            raise Error(
                f"Hiptide makes links in {tree} at its first use, and cannot: {error.strerror}. "
                "Run `hiptide --version` once as the user who installed it"
            ) from None


def _is_present(kind: str, name: str) -> bool:
    if kind == "program":
        return shutil.which(name) is not None
    if kind == "file":
        return os.path.exists(name)
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


@functools.cache
def check_system(*, compiles: bool) -> None:
    """Raises one error that names all that is missing, if any of it is needed to run kernels or to compile source."""
    needs = json.loads((prefix() / "share/hiptide/needs.json").read_text())
    missing = [need for need in needs if not _is_present(need["kind"], need["name"])]
    if any(compiles or not need["only_to_compile"] for need in missing):
        names = "".join(f"  {need['name']}\n" for need in missing)
        packages = " ".join(sorted({need["package"] for need in missing}))
        raise Error(f"this system lacks what Hiptide needs:\n{names}On Debian 12: sudo apt-get install {packages}")
    load("libamdhip64.so.7")


@functools.cache
def load(name: str) -> ctypes.CDLL:
    try:
        return ctypes.CDLL(str(prefix() / "lib" / name))
    except OSError as error:
        raise Error(f"Hiptide needs a C and a C++ library as new as those that it was built with: {error}") from None
