#!/usr/bin/env bash
# The set-up that the other scripts share: installing packages and building. Source it.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${HIPTIDE_BUILD_DIR:-$root/build}
jobs=${HIPTIDE_JOBS:-$(nproc)}

is_debian_12() { grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release; }

is_installed() { [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]; }

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. Run this script as root, or have those packages installed." >&2
    return 1
  fi
}

# Usage: missing_packages LIST_FILE...
missing_packages() {
  local wanted package
  mapfile -t wanted < <(grep -hv -e '^#' -e '^$' "$@" | sort -u)
  for package in "${wanted[@]}"; do is_installed "$package" || echo "$package"; done
}

# Usage: install_packages LIST_FILE...
install_packages() {
  local missing
  mapfile -t missing < <(missing_packages "$@")
  [ ${#missing[@]} -gt 0 ] || return 0

  if ! is_debian_12; then
    echo "Packages are installed only on Debian 12. Make sure that this system has their equivalents:" >&2
    printf '  %s\n' "${missing[@]}" >&2
    # Go on if the essentials are there. CMake names anything else that it cannot find.
    command -v cmake >/dev/null && command -v clang++-22 >/dev/null
    return
  fi
  echo "Installing ${missing[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

# Usage: unpack LIST_FILE FOLDER ADVICE
unpack() (
  mapfile -t wanted < <(grep -v '^#' "$root/scripts/$1")
  is_complete=true
  for package in "${wanted[@]}"; do [ -d "$build/$2/usr/share/doc/$package" ] || is_complete=false; done
  if $is_complete; then return; fi
  mkdir -p "$build"
  partial=$(mktemp -d "$(realpath "$build")/unpacked.XXXXXX")
  trap 'rm -rf "$partial"' EXIT
  cd "$partial" || return
  download() { apt-get download -qq -o APT::Sandbox::User="$(id -un)" "${wanted[@]}"; }
  if is_debian_12 && { download 2>/dev/null || { as_root apt-get update -qq && download; }; }; then
    for package in ./*.deb; do dpkg-deb --extract "$package" files; done
    mkdir -p "../$2"
    cp -a files/. "../$2"
  else
    echo "Debian 12's ${wanted[*]} were not downloaded. $3" >&2
  fi
)

# Thrust, hipCUB, rocPRIM and MTGP32 are made from these packages. Hiptide builds without them too.
unpack_packages() { unpack unpacked_packages.txt unpacked "See docs/primitives.md for Thrust, hipCUB and rocPRIM."; }
unpack_test_packages() { unpack unpacked_test_packages.txt unpacked-for-tests "The tests that need them are skipped."; }

# The environment in which the Python package is tested.
install_python_test_packages() {
  [ -x "$build/python-tests/bin/pip" ] || python3 -m venv "$build/python-tests"
  "$build/python-tests/bin/pip" install --quiet --requirement "$root/tests/python/requirements.txt"
}

# Usage: configure [CMAKE_OPTION...]
configure() {
  # A folder that is already configured keeps its generator.
  local generator=()
  if [ ! -e "$build/CMakeCache.txt" ] && command -v ninja >/dev/null; then generator=(-G Ninja); fi
  cmake -S "$root" -B "$build" "${generator[@]}" --log-level=WARNING "$@"
}

# Usage: build_target TARGET
build_target() { cmake --build "$build" --parallel "$jobs" --target "$1"; }

# Usage: run_tests [CTEST_OPTION...]
run_tests() { ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error "$@"; }
