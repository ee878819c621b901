"""The wheel, in a fresh environment that knows nothing of the checkout or of the build."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2]


class Environment:
    def __init__(self, folder):
        self.folder = folder
        self.python = folder / "bin/python"
        self.variables = {name: value for name, value in os.environ.items() if name.startswith("HIPTIDE_")}
        self.variables["PATH"] = f"{folder}/bin:/usr/bin:/bin"

    def run(self, *command, status=0):
        result = subprocess.run(command, cwd=self.folder, env=self.variables, capture_output=True, text=True)
        assert result.returncode == status, result.stderr
        return result.stdout + result.stderr

    def pip(self, *arguments):
        self.run(sys.executable, "-m", "pip", "--python", self.python, *arguments)

    def package(self):
        return self.folder / f"lib/python{sys.version_info[0]}.{sys.version_info[1]}/site-packages/hiptide"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    work = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", work, SOURCE]
    subprocess.run(build, env=os.environ | {"HIPTIDE_FINISHED_BUILD": os.environ["ROCM_PATH"]}, check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", work / "my env"], check=True)
    environment = Environment(work / "my env")
    environment.pip("install", "--no-deps", "--no-index", *work.glob("hiptide-*.whl"))
    yield environment
    environment.pip("uninstall", "--yes", "hiptide")
    assert not environment.package().exists()


def test_builds_and_runs_the_quickstart(environment):
    environment.run("hipcc", SOURCE / "examples/quickstart.hip", "-o", "quickstart")
    environment.run("./quickstart")
    assert f"{environment.package()}/prefix/lib/libamdhip64" in environment.run("ldd", "quickstart")


def test_the_package_and_the_other_names_of_the_runtime_load_one_library(environment):
    script = """if True:
        import array, ctypes, hiptide
        hiptide.Kernel("__global__ void nothing() {}", "nothing").launch(1, 1)
        print(len({ctypes.CDLL("libamdhip64.so" + version)._handle for version in ("", ".6", ".7")}))
    """
    assert environment.run("hiptide", "run", "python", "-c", script) == "1\n"


def test_one_error_names_all_that_is_missing(environment):
    path = environment.package() / "prefix/share/hiptide/needs.json"
    original = path.read_text()
    needs = json.loads(original)
    for need in needs:
        if need["package"] in ("clang-22", "lld-22"):
            need["name"] += "-gone"
    path.write_text(json.dumps(needs))
    try:
        message = environment.run("hipcc", "--version", status=1)
        assert message.startswith("hipcc: this system lacks")
        assert message.endswith("sudo apt-get install clang-22 lld-22\n")
        assert environment.run("hiptide", "--version").startswith("Hiptide")
    finally:
        path.write_text(original)
