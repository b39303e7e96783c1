# shellcheck shell=bash disable=SC2034,SC2154 # Variables are shared with utils/foundation.
# What is particular to GNUstep's ABI. Every abi-NAME.sh defines these three variables and two
# functions, and nothing else knows one ABI from another.

# The value of -fobjc-runtime.
ABI_RUNTIME=gnustep-2.2
# More flags for compiling Foundation and programs that use it.
ABI_COMPILE_FLAGS=
# More arguments for Foundation's make.
ABI_MAKE_ARGUMENTS=()

# Adds the steps between configuring Foundation and compiling it.
add_abi_preparations() { :; }

# Adds the steps that follow Foundation's installation.
add_abi_steps() {
  add_step link_swappable_foundation "linking a copy that runs on any libobjc.so.4.6"
}

# Foundation in lib/ is linked with -lobjc, so it needs Herald. The copy in lib/herald/swappable has
# the same code but only calls what libobjc2 exports too, which lets the two be compared.
link_swappable_foundation() {
  local objects=$work/gnustep-base/Source/obj directory=$prefix/lib/herald/swappable
  rm -rf "$directory"
  mkdir -p "$directory" "$work/relinked"
  mv "$objects"/libgnustep-base.so* "$work/relinked"
  foundation_make -C Source OBJC_LIB_FLAG=-l:libobjc.so.4.6
  mv "$objects"/libgnustep-base.so* "$directory"
  mv "$work/relinked"/* "$objects"
  rmdir "$work/relinked"
}
