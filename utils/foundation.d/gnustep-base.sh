# shellcheck shell=bash disable=SC2154 # utils/foundation sets the variables.
# Configures, compiles and installs Foundation, from unpatched source.

# shellcheck disable=SC2034 # Read by utils/foundation.
FOUNDATION_LIBRARY_PACKAGES=(libffi-dev libicu-dev libxml2-dev libxslt1-dev libgnutls28-dev
  zlib1g-dev)

# Keeps another GNUstep, and the caller's compiler settings, out of the build.
use_build_environment() {
  unset "${!GNUSTEP_@}" LIBRARY_COMBO RUNTIME_VERSION CC CXX CPP CFLAGS CPPFLAGS CXXFLAGS \
    OBJCFLAGS LDFLAGS LIBS MAKEFLAGS DESTDIR LD_LIBRARY_PATH
  export PATH=$prefix/bin:$PATH
  export GNUSTEP_MAKEFILES=$prefix/share/GNUstep/Makefiles
  export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
  if ((${#missing_libraries[@]} > 0)); then
    local libraries includes
    libraries=$(private_library_directory)
    includes=$(private_root)/usr/include
    PKG_CONFIG_PATH+=:$libraries/pkgconfig
    export CPATH=$includes:$includes/${libraries##*/} LIBRARY_PATH=$libraries
    export LD_LIBRARY_PATH=$libraries ADDITIONAL_LDFLAGS=-Wl,-rpath,$libraries
  fi
}

configure_foundation() {
  # Its probes are in a C so old that clang takes these for errors.
  local old_c=(-Wno-error={implicit-function-declaration,implicit-int,int-conversion}
    -Wno-error=incompatible-function-pointer-types)
  cd "$work/gnustep-base" || exit
  # They are also written for GNUstep's ABI, but what they learn holds for both.
  RUNTIME_VERSION=gnustep-2.2 CFLAGS="-g -O2 ${old_c[*]}" \
    ./configure --prefix="$prefix" --with-installation-domain=SYSTEM \
    --disable-libdispatch --disable-zeroconf --disable-nsurlsession --with-curl=/nonexistent ||
    die "configure's own account is in $PWD/config.log"
}

# foundation_make ARGUMENT...
foundation_make() {
  make -C "$work/gnustep-base" -j "$(nproc)" "${ABI_MAKE_ARGUMENTS[@]}" "$@"
}

compile_foundation() {
  foundation_make
}

install_foundation() {
  # Without DESTDIR, an installation by root would add to /etc/services.
  local stage=$work/stage
  rm -rf "$stage"
  foundation_make -j 1 install DESTDIR="$stage"
  cp -a --remove-destination "$stage$prefix/." "$prefix"
  rm -rf "$stage"
}

print_pc_file() {
  local version
  version=$(sed -n 's/^ *GNUSTEP_BASE_VERSION = //p' "$work/gnustep-base/base.make")
  cat <<END
prefix=$prefix
abi=$abi
recipe=$recipe_hash

Name: herald-foundation
Description: GNUstep's Foundation on Herald
Version: $version
Cflags: -I\${prefix}/include -fobjc-runtime=$ABI_RUNTIME $ABI_COMPILE_FLAGS -fblocks \
-fexceptions -fobjc-exceptions -fconstant-string-class=NSConstantString -pthread -DGNUSTEP \
-DGNUSTEP_BASE_LIBRARY=1 -DGNUSTEP_RUNTIME=1 -D_NONFRAGILE_ABI=1 -D_NATIVE_OBJC_EXCEPTIONS
Libs: $(prefix_link_flags "\${prefix}") -lgnustep-base -lobjc -lm -pthread
END
}

# Builds a program as a user would, from the pkg-config file's flags alone.
check_foundation() {
  local flags
  unset CPATH LIBRARY_PATH LD_LIBRARY_PATH
  print_pc_file >"$work/herald-foundation.pc"
  flags=$(pkg-config --cflags --libs "$work/herald-foundation.pc")
  # shellcheck disable=SC2086 # A list of flags.
  "$FOUNDATION_CC" -fobjc-arc "$recipe/first-program.m" $flags -o "$work/first-program"
  "$work/first-program"
}

publish_foundation() {
  rm -rf "$work/apt" "$work/first-program"
  mkdir -p "${pc_file%/*}"
  mv "$work/herald-foundation.pc" "$pc_file"
}
