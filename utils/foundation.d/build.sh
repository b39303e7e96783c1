# shellcheck shell=bash disable=SC2154 # utils/foundation sets the variables.
# Compiles Foundation into the stage, tries it there, and then moves the stage into the prefix.

# Keeps another GNUstep, and the caller's compiler settings, out of the build.
use_build_environment() {
  unset "${!GNUSTEP_@}" LIBRARY_COMBO RUNTIME_VERSION CC CXX CPP CFLAGS CPPFLAGS CXXFLAGS \
    OBJC OBJCFLAGS LDFLAGS LIBS MAKEFLAGS DESTDIR LD_LIBRARY_PATH
  export PATH=$stage/bin:$PATH
  export GNUSTEP_MAKEFILES=$stage/share/GNUstep/Makefiles
  export GNUSTEP_CONFIG_FILE=$work/GNUstep.conf
  export PKG_CONFIG_PATH=
  private_libraries=
  if ((${#missing_libraries[@]} > 0)); then
    local includes
    private_libraries=$(private_library_directory)
    includes=$(private_root)/usr/include
    PKG_CONFIG_PATH=$private_libraries/pkgconfig
    export CPATH=$includes:$includes/$cpu-linux-gnu
  fi
}

configure_build() {
  rm -rf "$work/build"
  CC=$cc CXX=$cxx OBJC=$cc LDFLAGS=-fuse-ld=lld \
    cmake -G Ninja -S "$HERALD_ROOT/runtime/sdk" -B "$work/build" \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DPRIVATE_LIBRARIES="$private_libraries" \
    -DBASE="$work/gnustep-base" -DSTAGE="$stage" -DABI="$abi" -DCPU="$cpu" \
    -DOBJC_RUNTIME="$objc_runtime" -DDISPATCH="$work/libdispatch"
}

compile_foundation() {
  cmake --build "$work/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
  DESTDIR=$work/stage cmake --install "$work/build"
}

# Builds a program as a user would, from the pkg-config file's flags alone.
check_foundation() {
  local flags
  unset CPATH
  flags=$(pkg-config --define-variable=prefix="$stage" --cflags --libs "$stage/$pc_file")
  # shellcheck disable=SC2086 # These are lists of words.
  $cc -fobjc-arc "$recipe/first-program.m" $flags -o "$work/first-program"
  $emulator "$work/first-program"
}

# Replaces the files of the prefix that differ from the stage's, and takes options for rsync.
# They are all copied first and then renamed, so that an interruption leaves no half of a file.
publish() {
  rsync --recursive --links --perms --times --omit-dir-times --keep-dirlinks --delay-updates \
    "$@" "$stage/" "$prefix"
}
