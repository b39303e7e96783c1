# shellcheck shell=bash disable=SC2154 # utils/foundation sets the variables.
# Configures Base, and installs its resources in the stage. CMake does the compiling.

configure_base() {
  # Its probes are in a C so old that clang takes these for errors.
  local old_c=(-Wno-error={implicit-function-declaration,implicit-int,int-conversion}
    -Wno-error=incompatible-function-pointer-types)
  unpack_source gnustep-base
  probe_the_stage
  # They are also written for GNUstep's ABI, but what they learn holds for both.
  RUNTIME_VERSION=gnustep-2.2 CFLAGS="-g -O2 ${old_c[*]}" \
    ./configure --prefix="$prefix" --with-installation-domain=SYSTEM \
    --with-default-config="$stage/etc/GNUstep/GNUstep.conf" \
    --disable-libdispatch --disable-zeroconf --disable-nsurlsession --with-curl=/nonexistent ||
    die "configure's own account is in $PWD/config.log"

  local install=(install DESTDIR="$work/stage" GNUSTEP_INSTALLATION_DOMAIN=SYSTEM)
  make -C Resources "${install[@]}"
  make -C NSTimeZones "${install[@]}"
  make -C Source Info-gnustep.plist
  cp Source/Info-gnustep.plist "$stage"/lib/GNUstep/Libraries/gnustep-base/Versions/*/Resources
}
