#!/usr/bin/env bash
# The set-up that the other scripts share: installing packages and building. Source it.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${HIPTIDE_BUILD_DIR:-$root/build}
jobs=${HIPTIDE_JOBS:-$(nproc)}

is_debian_12() { grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release; }

is_installed() { [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]; }

# Usage: install_packages LIST_FILE...
install_packages() {
  local wanted missing=() as_root=() package
  mapfile -t wanted < <(grep -hv -e '^#' -e '^$' "$@" | sort -u)
  for package in "${wanted[@]}"; do is_installed "$package" || missing+=("$package"); done
  [ ${#missing[@]} -gt 0 ] || return 0

  if ! is_debian_12; then
    echo "Packages are installed only on Debian 12. Make sure that this system has their equivalents:" >&2
    printf '  %s\n' "${missing[@]}" >&2
    # Go on if the essentials are there. CMake names anything else that it cannot find.
    command -v cmake >/dev/null && command -v clang++-22 >/dev/null
    return
  fi
  if [ "$(id -u)" != 0 ]; then
    as_root=(sudo)
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get update && apt-get install ${missing[*]}" >&2
      return 1
    fi
  fi
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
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
