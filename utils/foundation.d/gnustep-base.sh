# shellcheck shell=bash disable=SC2154 # utils/foundation sets the variables.
# Configures Base, and installs its resources in the stage. CMake does the compiling.

# write_script FILE: makes a shell script of the standard input.
write_script() {
  mkdir -p "${1%/*}"
  cat <(echo '#!/bin/sh') - >"$1"
  chmod +x "$1"
}

# Only Base's NSURLSession uses libcurl. It is not built, but configure insists on the library.
pretend_to_have_curl() {
  # shellcheck disable=SC2016 # The script expands it.
  write_script "$work/probes/bin/curl-config" <<<'[ "$1" != --version ] || echo libcurl 8.0.0'
  export ac_cv_header_curl_curl_h=yes
}

# For another CPU configure would guess what it cannot run. This compiler wraps each probe in a
# script that runs it under the emulator.
emulate_probes() {
  write_script "$work/probes/run" <<<"exec $emulator ./conftest.elf \"\$@\""
  write_script "$work/probes/cc" <<END
$cc "\$@" || exit
case " \$* " in *" -o conftest "*) mv conftest conftest.elf && cp $work/probes/run conftest ;; esac
END
  export CC=$work/probes/cc build_alias=$cpu-linux-gnu
}

configure_base() {
  # Its probes are in a C so old that clang takes these for errors.
  local old_c=(-Wno-error={implicit-function-declaration,implicit-int,int-conversion}
    -Wno-error=incompatible-function-pointer-types)
  unpack_source gnustep-base
  probe_the_stage
  pretend_to_have_curl
  [[ -z $emulator ]] || emulate_probes
  # They are also written for GNUstep's ABI, but what they learn holds for both.
  RUNTIME_VERSION=gnustep-2.2 CFLAGS="-g -O2 ${old_c[*]}" \
    ./configure --prefix="$prefix" --with-installation-domain=SYSTEM \
    --with-default-config="$stage/etc/GNUstep/GNUstep.conf" \
    --disable-libdispatch --disable-zeroconf --disable-nsurlsession --with-curl="$work/probes" ||
    die "configure's own account is in $PWD/config.log"

  local install=(install DESTDIR="$work/stage" GNUSTEP_INSTALLATION_DOMAIN=SYSTEM)
  make -C Resources "${install[@]}"
  make -C NSTimeZones "${install[@]}"
  make -C Source Info-gnustep.plist
  cp Source/Info-gnustep.plist "$stage"/lib/GNUstep/Libraries/gnustep-base/Versions/*/Resources
}
