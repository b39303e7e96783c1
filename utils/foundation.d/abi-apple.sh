# shellcheck shell=bash disable=SC2034,SC2154 # Variables are shared with utils/foundation.
# What is particular to Apple's ABI; abi-gnustep.sh explains the names. Foundation's source is not
# patched. The files abi-apple-*.m are linked into it, so that no program can lack them.

ABI_RUNTIME=macosx-10.15
# Makes <objc/*.h> follow GNUstep's conventions.
ABI_COMPILE_FLAGS=-DGNUSTEP

glue_object=$(realpath --canonicalize-missing "$prefix")/src/foundation/glue/glue.o
# Foundation reads the fields of its own literals, so those must be NSConstantStrings.
ABI_MAKE_ARGUMENTS=("OBJCFLAGS=$ABI_COMPILE_FLAGS -fno-constant-cfstrings"
  "libgnustep-base_OBJ_FILES=$glue_object"
  "NSObject.m_FILE_FLAGS=-include ${glue_object%/*}/abi-apple-mark.h")

add_abi_preparations() {
  add_step compile_glue "compiling what code from a Mac expects of Foundation"
}

add_abi_steps() {
  add_step teach_class_symbols "adapting GNUstep's makefiles"
}

# A framework's makefile lists its classes, for NSBundle, from their symbols.
teach_class_symbols() {
  cat >"$GNUSTEP_MAKEFILES/Additional/herald.make" <<'END'
override EXTRACT_CLASS_NAMES_COMMAND = \
  $(NM) -Pg --defined-only $$object_file | sed -n 's/^OBJC_CLASS_[$$]_\([^ ]*\) .*/\1/p'
END
}

compile_glue() {
  local source=$work/gnustep-base directory=${glue_object%/*} flags
  rm -rf "$directory"
  mkdir -p "$directory"
  cd "$directory" || exit
  # Copied, because make cannot take a path with a space in it.
  cp "$recipe"/abi-apple-*.[hm] .
  read -ra flags < <(gnustep-config --objc-flags)
  "$FOUNDATION_CC" -I"$source/Headers" -I"$source/Source" "${flags[@]}" -c abi-apple-*.m
  ld.lld-19 -r abi-apple-*.o -o "$glue_object"
}
