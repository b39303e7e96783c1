# shellcheck shell=bash
# Shared by the scripts in utils/: messages, Debian packages, and building the runtime.
# Everything here writes to stderr only, so that a script's stdout stays its own.

HERALD_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=utils/lib/messages.sh
source "$HERALD_ROOT/utils/lib/messages.sh"

# quietly COMMAND...: runs the command, and shows its output only if it fails.
quietly() {
  local output status=0
  output=$("$@" 2>&1 </dev/null) || status=$?
  if ((status != 0)); then
    printf '%s\n' "$output" >&2
    say "this command failed with status $status: $*"
  fi
  return "$status"
}

# missing_packages PACKAGE...: prints those that are not installed, one to a line.
missing_packages() {
  local installed package
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) ||
    true
  for package in "$@"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || printf '%s\n' "$package"
  done
}

# require_packages WHY PACKAGE...: installs the Debian packages that are missing.
# WHY completes the sentence "installing ... ", as in "to build the runtime".
require_packages() {
  local why=$1 missing
  shift
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    say "this system has no apt; assuming that it has what is needed $why (on Debian: $*)"
    return
  fi
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0

  say "installing ${missing[*]} $why"
  local advice="as root, run: apt-get update && apt-get install ${missing[*]}"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "that needs root, and there is no sudo; $advice"
    sudo true || die "that needs root, and sudo refused; $advice"
    as_root=(sudo "${as_root[@]}")
  fi
  local apt=("${as_root[@]}" apt-get -o DPkg::Lock::Timeout=600)
  # The update fails if any one source does, or if another is under way. The lists may do anyway.
  "${apt[@]}" update </dev/null >/dev/null 2>&1 || say "apt-get update failed; trying without it"
  quietly "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" ||
    die "could not install the packages; $advice"
}

# require_preset_packages PRESET: installs what is needed to build and run that CMake preset.
require_preset_packages() {
  local packages=(cmake ninja-build clang-19 lld-19 libstdc++-12-dev robin-map-dev libxxhash-dev
    python3)
  case $1 in
    aarch64) packages+=(g++-aarch64-linux-gnu qemu-user) ;;
    asan | ubsan | tsan | coverage) packages+=(libclang-rt-19-dev llvm-19) ;;
    libcxx) packages+=(libc++-19-dev libc++abi-19-dev) ;;
  esac
  require_packages "to build the runtime ($1)" "${packages[@]}"
}

# Runs at the top of the source tree, while no other script works in build/PRESET.
build_locked() (
  cd "$HERALD_ROOT" && mkdir -p build && exec 9>"build/.$1.lock" && flock 9 || exit
  [[ -f build/$1/install_manifest.txt ]] || say "building the runtime in build/$1"
  [[ -f build/$1/build.ninja ]] || quietly cmake --preset "$1" || exit
  quietly cmake --build "build/$1" && quietly cmake --install "build/$1" --prefix "$2"
)

# build_herald PRESET [PREFIX]: builds the runtime and installs it, by default in
# build/PRESET/prefix.
build_herald() {
  local preset=$1 prefix
  prefix=$(realpath --canonicalize-missing "${2:-$HERALD_ROOT/build/$1/prefix}")
  require_preset_packages "$preset"
  build_locked "$preset" "$prefix" || die "could not build the runtime with the preset '$preset'"
}
