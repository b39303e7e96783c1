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
  CC=$cc OBJC=$cc LDFLAGS=-fuse-ld=lld \
    cmake -G Ninja -S "$HERALD_ROOT/runtime/sdk/foundation" -B "$work/build" \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DPRIVATE_LIBRARIES="$private_libraries" \
    -DBASE="$work/gnustep-base" -DSTAGE="$stage" -DABI="$abi"
}

compile_foundation() {
  cmake --build "$work/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
  DESTDIR=$work/stage cmake --install "$work/build"
  print_pc_file >"$work/herald-foundation.pc"
  install --compare --mode=644 "$work/herald-foundation.pc" "$stage/$pc_file"
}

print_pc_file() {
  local version abi_flags=
  # A Mac's compiler names classes in the signatures of blocks.
  [[ $abi != apple ]] || abi_flags="-Xclang -fencode-extended-block-signature"
  version=$(sed -n 's/^ *GNUSTEP_BASE_VERSION = //p' "$work/gnustep-base/base.make")
  cat <<END
prefix=$prefix
abi=$abi
cpu=$cpu

Name: herald-foundation
Description: GNUstep's Foundation on Herald
Version: $version
Cflags: -I\${prefix}/include -fobjc-runtime=$objc_runtime $abi_flags -fblocks \
-fexceptions -fobjc-exceptions -fconstant-string-class=NSConstantString -pthread -DGNUSTEP \
-DGNUSTEP_BASE_LIBRARY=1 -DGNUSTEP_RUNTIME=1 -D_NONFRAGILE_ABI=1 -D_NATIVE_OBJC_EXCEPTIONS
Libs: $(prefix_link_flags "\${prefix}") -lgnustep-base -lobjc -lm -pthread\
${private_libraries:+ -Wl,-rpath-link,$private_libraries}
END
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
