# shellcheck shell=bash disable=SC2154,SC2034 # The callers share the variables.
# What herald-cc and herald-ld share: frameworks, and the words of Apple's linker.

# shellcheck source=utils/lib/messages.sh
source "$data/messages.sh"

sdk_abi='' sdk_frameworks=''
if [[ -f $data/sdk.sh ]]; then
  # shellcheck source=runtime/sdk/cmake/sdk.sh.in
  source "$data/sdk.sh"
fi
framework_folders=()

# find_framework NAME: sets framework_file if it is in one of the user's folders, and leaves that
# empty if it is the SDK's.
find_framework() {
  local folder
  for folder in "${framework_folders[@]}"; do
    framework_file=$folder/$1.framework/$1
    [[ ! -f $framework_file ]] || return 0
  done
  framework_file=
  [[ -z $1 || " $sdk_frameworks " != *" $1 "* ]] || return 0
  [[ -n $sdk_abi ]] || die "there is no framework '$1', as $prefix has no SDK: install the" \
    "package herald-sdk, or run 'utils/foundation PREFIX' and use PREFIX/bin/herald-cc"
  die "there is no framework '$1'; the SDK has ${sdk_frameworks// /, }"
}

# count_operands WORD: sets operands to the number of words that follow an option of Apple's
# linker. Fails if the word is not one of those.
count_operands() {
  case $1 in
    -ObjC | -all_load | -noall_load | -no_category_load | -dead_strip | -dead_strip_dylibs | \
      -export_dynamic | -dylib | -bundle | -dynamic | -flat_namespace | -twolevel_namespace | \
      -single_module | -headerpad_max_install_names | -search_paths_first | -no_deduplicate | \
      -no_adhoc_codesign | -adhoc_codesign | -no_warn_duplicate_libraries | -bind_at_load | \
      -application_extension | -reproducible | -no_compact_unwind | -ld_classic | -prebind | \
      -fatal_warnings | -weak-l* | -needed-l* | -reexport-l*) operands=0 ;;
    -framework | -weak_framework | -needed_framework | -reexport_framework | -force_load | \
      -weak_library | -needed_library | -reexport_library | -filelist | -install_name | \
      -dylib_install_name | -undefined | -bundle_loader | -current_version | -headerpad | \
      -compatibility_version | -object_path_lto | -dependency_info | -objc_abi_version | -map | \
      -macosx_version_min | -macos_version_min | -syslibroot | -multiply_defined | -add_ast_path | \
      -exported_symbols_list | -unexported_symbols_list | -exported_symbol | -order_file | \
      -umbrella | -rpath) operands=1 ;;
    -sectcreate | -platform_version) operands=3 ;;
    *) return 1 ;;
  esac
}
