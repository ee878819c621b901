"""Puts the installed tree into the wheel, as hiptide/prefix."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def run(*command: str | Path) -> str:
    result = subprocess.run(command, stdout=subprocess.PIPE)
    if result.returncode != 0:
        # It has said why, and a traceback would bury that.
        sys.exit(result.returncode)
    return os.fsdecode(result.stdout).removesuffix("\n")


def set_links_aside(tree: Path) -> None:
    """The package makes them at its first use. Until then each is an empty file, so that pip will uninstall it."""
    links = {str(path.relative_to(tree)): os.readlink(path) for path in sorted(tree.rglob("*")) if path.is_symlink()}
    for name in links:
        (tree / name).unlink()
        (tree / name).touch()
    (tree / "links.json").write_text(json.dumps(links, indent=1))


class Hook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            sys.exit("There is no editable install. `build/bin/hiptide run python` uses the package's source in place.")
        build = os.environ.get("HIPTIDE_FINISHED_BUILD") or run("bash", Path(self.root, "python/build-product"))
        self.scratch = tempfile.TemporaryDirectory(prefix="hiptide-wheel-")
        tree = Path(self.scratch.name)
        run("cmake", "--install", build, "--prefix", tree, "--strip")
        run("strip", *tree.glob("lib/hiptide/hiptide-*"))
        shutil.rmtree(tree / "lib/python")
        set_links_aside(tree)
        build_data["force_include"][str(tree)] = "hiptide/prefix"
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
