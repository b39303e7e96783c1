# shellcheck shell=bash disable=SC2154 # utils/foundation sets the variables.
# Configures GNUstep's makefiles for the prefix, and installs them in the stage.

# A run path that LD_LIBRARY_PATH can override, so that a user can still try another runtime.
prefix_link_flags() {
  echo "-L$1/lib -Wl,--enable-new-dtags,-rpath,$1/lib"
}

# Lets configure's probes find the staged runtime, with no trace of it in the flags that they keep.
# Only the old kind of run path outranks configure's own, which leads to the installed runtime.
probe_the_stage() {
  local folder
  export CCC_OVERRIDE_OPTIONS="#^-I$stage/include +-Wl,--disable-new-dtags ^-Qunused-arguments"
  for folder in ${private_libraries:+"$private_libraries"} "$stage/lib"; do
    CCC_OVERRIDE_OPTIONS+=" ^-L$folder ^-Wl,-rpath,$folder"
  done
}

install_gnustep_make() {
  unpack_source gnustep-make
  probe_the_stage
  # GNUSTEP makes <objc/*.h> follow GNUstep's conventions under either ABI.
  ./configure ${emulator:+"--host=$cpu-linux-gnu"} --prefix="$prefix" \
    --with-layout=fhs --with-library-combo=ng-gnu-gnu \
    --with-config-file="$prefix/etc/GNUstep/GNUstep.conf" --with-runtime-abi="$objc_runtime" \
    --enable-native-objc-exceptions CC="$cc" CXX="$cxx" CPP="$cc -E" OBJCFLAGS=-DGNUSTEP \
    CPPFLAGS="-I$prefix/include" LDFLAGS="-fuse-ld=lld $(prefix_link_flags "$prefix")"
  make install DESTDIR="$work/stage"
  # The rest of the build reads this copy of the settings, which finds the makefiles in the stage.
  cat "$stage/etc/GNUstep/GNUstep.conf" - >"$work/GNUstep.conf" \
    <<<"GNUSTEP_MAKEFILES=$GNUSTEP_MAKEFILES"
}
