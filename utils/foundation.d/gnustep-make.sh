# shellcheck shell=bash disable=SC2154 # utils/foundation sets the variables.
# Moves Debian's gnustep-make into the prefix. It comes configured for GCC, GCC's runtime and /usr.

FOUNDATION_CC=clang-19
FOUNDATION_CXX=clang++-19

# A run path that LD_LIBRARY_PATH can override, so that a user can still try another runtime.
prefix_link_flags() {
  echo "-L$1/lib -Wl,--enable-new-dtags,-rpath,$1/lib"
}

# Points every GNUstep domain at the prefix. The mark keeps a prefix under /usr from matching again.
relocate() {
  sed -i -E \
    -e '/GNUSTEP_/s,/usr(/local)?/include/GNUstep,@PREFIX@/include,' \
    -e '/GNUSTEP_/s,/usr(/local)?/(lib|share|bin|sbin),@PREFIX@/\2,' \
    -e 's,/etc/GNUstep/,@PREFIX@&,' \
    -e "s,@PREFIX@,$prefix," \
    -e 's/gnu-gnu-gnu/ng-gnu-gnu/' "$@"
}

# set_tool_variable NAME VALUE: what 'gnustep-config --variable=NAME' prints.
set_tool_variable() {
  sed -i -E "s|(--variable=$1\) echo ).*|\1\"$2\"|" "$prefix/bin/gnustep-config"
}

install_gnustep_make() {
  local debian=$work/apt/gnustep-make makefiles=$prefix/share/GNUstep/Makefiles
  local link_flags
  link_flags="-fuse-ld=lld $(prefix_link_flags "$prefix")"

  rm -rf "$makefiles"
  mkdir -p "$prefix"/{bin,etc/GNUstep,share/GNUstep}
  cp -R --dereference "$debian/usr/share/GNUstep/Makefiles" "$makefiles"
  cp "$debian/etc/GNUstep/GNUstep.conf" "$prefix/etc/GNUstep"
  cp "$debian"/usr/bin/{gnustep-config,gnustep-tests,openapp,opentool} "$prefix/bin"
  relocate "$prefix/etc/GNUstep/GNUstep.conf" "$prefix"/bin/{gnustep-config,openapp,opentool} \
    "$makefiles"/{config-noarch.make,executable.template,filesystem.*,GNUstep.sh,GNUstep.csh}

  sed -i -E \
    -e "s|^( *CC *=) gcc|\1 $FOUNDATION_CC|" \
    -e "s|^( *CXX *=) g\+\+|\1 $FOUNDATION_CXX|" "$makefiles/config.make"
  cat >>"$makefiles/config.make" <<END

# Herald's settings, in place of Debian's above.
CLANG_CC = yes
CPP = $FOUNDATION_CC -E
GCC_WITH_PRECOMPILED_HEADERS = no
DEFAULT_OBJC_RUNTIME_ABI = $ABI_RUNTIME
OBJCFLAGS = $ABI_COMPILE_FLAGS
CPPFLAGS = -I$prefix/include
LDFLAGS = $link_flags
END
  set_tool_variable CC "$FOUNDATION_CC"
  set_tool_variable CPP "$FOUNDATION_CC -E"
  set_tool_variable CXX "$FOUNDATION_CXX"
  set_tool_variable OBJCXX "$FOUNDATION_CXX"
  set_tool_variable CPPFLAGS "-I$prefix/include"
  set_tool_variable LDFLAGS "$link_flags"

  # If a later package words these files differently, the edits above miss without a sound.
  [[ $(gnustep-config --variable=CC) == "$FOUNDATION_CC" &&
    $(gnustep-config --variable=GNUSTEP_SYSTEM_HEADERS) == "$prefix/include" &&
    $(gnustep-config --objc-flags) == *"-fobjc-runtime=$ABI_RUNTIME"* ]] ||
    die "this version of gnustep-make did not take the settings"
}
