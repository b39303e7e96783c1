# shellcheck shell=bash disable=SC2154,SC2034 # herald-cc sets the variables, and reads them.
# The part of herald-cc that reads a command line which clang cannot take as it is. It fills the
# array 'arguments'. What is for Apple's linker goes on to herald-ld.

# shellcheck source=utils/tools/driver/common.sh
source "$data/driver/common.sh"

frameworks=() processors=() chosen_abi='' linker_path='' only_asks=no

find_clang() {
  hash -- "$clang" 2>/dev/null && [[ $clang != */* || -x $clang ]] && return
  [[ -z ${HERALD_CLANG:-} ]] || die "cannot find '$HERALD_CLANG', which HERALD_CLANG names"
  hash clang 2>/dev/null || die "cannot find clang: install $clang, or name one in HERALD_CLANG"
  clang=clang
}

# Xcode names libc++ for all C++ code, where any standard library would do.
has_libcxx() {
  local program
  program=$(realpath "$(type -P "$clang")")
  [[ -d ${program%/*/*}/include/c++/v1 || -d /usr/include/c++/v1 ]]
}

is_our_processor() {
  [[ $1 == "$herald_cpu"* || ($1 == arm64* && $herald_cpu == aarch64) ]]
}

# A makefile may give these when it only compiles, and with -Werror.
tell_linker() {
  local word
  arguments+=(--start-no-unused-arguments)
  for word; do arguments+=(-Xlinker "$word"); done
  arguments+=(--end-no-unused-arguments)
}

# read_pair OPTION VALUE: fails if the option is not one that takes a value as the next word.
read_pair() {
  case $1 in
    -arch) processors+=("$2") ;;
    -target) read_word "--target=$2" ;;
    -F) read_word "-F$2" ;;
    -B) read_word "-B$2" ;;
    -isysroot | --sysroot) [[ -z $2 || ${2%/} == *.sdk ]] || arguments+=("$1" "$2") ;;
    -Xarch_x86_64* | -Xarch_arm64*) ! is_our_processor "${1#-Xarch_}" || read_word "$2" ;;
    -index-store-path | -index-unit-output-path | -ivfsstatcache) ;;
    # What follows is not an option of clang's, however it looks.
    -X* | -mllvm | -o | -[DIULlx] | -M[FTQ] | -include) arguments+=("$1" "$2") ;;
    *) return 1 ;;
  esac
}

read_word() {
  case $1 in
    -h | --help) print_help && exit ;;
    --imports-foundation) only_asks=yes ;;
    --target=*-apple-*) processors+=("${1#*=}") ;;
    -isysroot*.sdk | -isysroot*.sdk/ | --sysroot=*.sdk | --sysroot=*.sdk/) ;;
    -m*-version-min=* | -mtargetos=* | -mdynamic-no-pic | -fembed-bitcode* | -gmodules | \
      -fapplication-extension) ;;
    -dynamiclib | -bundle) arguments+=(-shared) ;;
    -ObjC | -ObjC++) arguments+=(--start-no-unused-arguments "$1") && tell_linker -ObjC ;;
    -fobjc-link-runtime) [[ -z $sdk_abi ]] || tell_linker -framework Foundation ;;
    -F*)
      framework_folders+=("${1#-F}")
      arguments+=(--start-no-unused-arguments "$1" --end-no-unused-arguments)
      ;;
    -fuse-ld=* | --ld-path=*) choose_linker "$1" ;;
    -stdlib=libc++) ! has_libcxx || { HERALD_CXX_LIBRARY=-lc++ && arguments+=("$1"); } ;;
    *)
      case $1 in
        -stdlib=libstdc++) HERALD_CXX_LIBRARY=-lstdc++ ;;
        -fobjc-runtime=*) chosen_abi=${1#*=} ;;
        -r | -nostdlib | -nodefaultlibs) HERALD_LIBRARIES=none ;;
        -B*) export COMPILER_PATH=${COMPILER_PATH:+$COMPILER_PATH:}${1#-B} ;;
        -Wl,-F*) framework_folders+=("${1#-Wl,-F}") && return ;;
      esac
      arguments+=("$1")
      ;;
  esac
}

choose_linker() {
  case $1 in
    --ld-path=* | -fuse-ld=/*) linker_path=${1#*=} ;;
    -fuse-ld= | -fuse-ld=ld) HERALD_LINKER=ld ;;
    *)
      HERALD_LINKER=ld.${1#*=}
      arguments+=(--start-no-unused-arguments "$1" --end-no-unused-arguments)
      ;;
  esac
}

read_words() {
  local index word
  for ((index = 0; index < ${#words[@]}; ++index)); do
    word=${words[index]}
    if [[ $word != -* ]]; then
      arguments+=("$word")
    elif [[ $word == -- ]]; then
      arguments+=("${words[@]:index}") && break
    elif [[ $word != -ObjC && $word != -bundle ]] && count_operands "$word"; then
      ((index + operands < ${#words[@]})) || usage_error "$word lacks its value"
      [[ $word != *framework ]] || frameworks+=("${words[index + 1]}")
      tell_linker "${words[@]:index:operands+1}"
      index=$((index + operands))
    elif ((index + 1 < ${#words[@]})) && read_pair "$word" "${words[index + 1]}"; then
      index=$((index + 1))
    else
      read_word "$word"
    fi
  done
}

check_processors() {
  local processor others=()
  for processor in "${processors[@]}"; do
    is_our_processor "$processor" || others+=("$processor")
  done
  ((${#others[@]} > 0)) || return 0
  ((${#others[@]} < ${#processors[@]})) ||
    die "cannot compile for ${others[0]}: the runtime in $prefix is for $herald_cpu"
  say "warning: a file holds one CPU's code here, so this is for $herald_cpu and not ${others[*]}"
}

# CMake reads the command of a verbose link, to learn what another language's compiler must add
# when that one links Objective-C.
show_runtime_to_cmake() {
  [[ " ${arguments[*]} " != *' -v '* || "${arguments[*]} " != *'.o '* ]] ||
    [[ $HERALD_LIBRARIES == none ]] || tell_linker "-L$prefix/lib" -lobjc
}

# abi_kind VALUE: sets kind to the same word for all values of -fobjc-runtime that can be mixed.
abi_kind() {
  case $1 in
    macosx* | ios* | watchos*) kind=apple ;;
    *) kind=${1%%.*} ;;
  esac
}

# Code for another ABI than the SDK's gets the runtime alone.
check_abi_and_frameworks() {
  local name kind sdk_kind
  abi_kind "$sdk_abi" && sdk_kind=$kind
  abi_kind "${chosen_abi:-$sdk_abi}"
  for name in "${frameworks[@]}"; do
    find_framework "$name"
    [[ -n $framework_file || $kind == "$sdk_kind" ]] ||
      die "the $name in $prefix has the ABI $sdk_abi, so it cannot serve -fobjc-runtime=$chosen_abi"
  done
  [[ $kind != "$sdk_kind" ]] || return 0
  configuration=$data/clang.cfg
  HERALD_LIBRARIES=${HERALD_LIBRARIES/sdk/runtime}
}

# Reading a script takes most of the time here, so the rare parts are read only when they are needed.
words=("$@") arguments=() has_response_file=no
if [[ " ${words[*]}" == *' @'* ]]; then
  # shellcheck source=utils/tools/driver/response-files.sh
  source "$data/driver/response-files.sh"
  has_response_file=yes words=()
  expand_response_files "$@"
fi
find_clang
read_words
# shellcheck source=utils/tools/driver/imports-foundation.sh
[[ $only_asks == no ]] || source "$data/driver/imports-foundation.sh"
check_processors
check_abi_and_frameworks
show_runtime_to_cmake
HERALD_LINKER=${linker_path:-$HERALD_LINKER}
printf -v HERALD_FRAMEWORKS '%s:' "${framework_folders[@]}"
if [[ $has_response_file == yes ]] && is_too_long "${arguments[@]}"; then
  exec {descriptor}< <(print_response_file "${arguments[@]}")
  arguments=("@/dev/fd/$descriptor")
fi
