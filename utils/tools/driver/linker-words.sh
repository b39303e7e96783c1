# shellcheck shell=bash disable=SC2154,SC2034 # The other parts of herald-ld share the variables.
# Reads the linker's command line from 'words' into 'items', with ELF's words for those of a Mac.

items=()
# The indices in 'items' of the files and -l options, and of the options that change how they count.
marked=()
library_folders=() last_options=() framework_libraries=()
members=categories wants_foundation=no collects_sections=no is_shared=no is_verbose=no
dependency_file='' lto_kind=lto lto_level=2

mark() {
  local item
  for item; do
    marked+=("${#items[@]}")
    items+=("$item")
  done
}

# from_origin PATH: sets path, with the dynamic linker's name for the folder of the file.
from_origin() {
  path=${1/#@loader_path/\$ORIGIN}
  path=${path/#@executable_path/\$ORIGIN}
}

link_framework() {
  find_framework "$1"
  if [[ -n $framework_file ]]; then
    mark "$framework_file"
    items+=(-rpath "$(realpath "${framework_file%/*}")")
  else
    wants_foundation=yes
    [[ $1 != XCTest ]] || framework_libraries=("${sdk_test_libraries[@]}")
  fi
}

# link_listed_files FILE[,FOLDER]
link_listed_files() {
  local list=$1 folder='' file
  [[ -e $list || $list != *,* ]] || list=${1%,*} folder=${1##*,}/
  [[ -r $list ]] || die "cannot read '$list', which -filelist names"
  while IFS= read -r file || [[ -n $file ]]; do
    file=${file#$'\xef\xbb\xbf'} && file=${file%$'\r'}
    [[ -z $file ]] || mark "$folder$file"
  done <"$list"
}

# read_mac_option OPTION OPERAND...: those that are not named here mean nothing for ELF.
read_mac_option() {
  local path
  case $1 in
    -ObjC) [[ $members == all ]] || members=objc ;;
    -all_load) members=all ;;
    -no_category_load) [[ $members != categories ]] || members=none ;;
    -force_load)
      [[ -f $2 ]] || die "there is no file '$2', which -force_load names"
      forced_archives+=("$2") && mark "$2"
      ;;
    *framework) link_framework "$2" ;;
    *_library) mark "$2" ;;
    -weak-l* | -needed-l* | -reexport-l*) mark "-l${1#-*-l}" ;;
    -filelist) link_listed_files "$2" ;;
    -dead_strip) collects_sections=yes && items+=(--gc-sections) ;;
    -export_dynamic) items+=(--export-dynamic) ;;
    -bind_at_load) items+=(-z now) ;;
    -fatal_warnings) items+=(--fatal-warnings) ;;
    -map) items+=("-Map=$2") ;;
    -rpath) from_origin "$2" && items+=(-rpath "$path") ;;
    *install_name)
      from_origin "$2"
      [[ $path != @rpath/* ]] || path=${path##*/}
      items+=(-soname "$path")
      ;;
    -undefined)
      case $2 in
        error) items+=(-z defs) ;;
        # A shared library may leave symbols undefined anyway.
        dynamic_lookup | suppress | warning) ;;
        *) items+=(--undefined "$2") ;;
      esac
      ;;
    -dylib | -bundle) [[ $is_shared == yes ]] || die "give $1 to the compiler, as -shared" ;;
    *exported_symbol*) die "ELF has no $1: use -Wl,--version-script=FILE, or -fvisibility=hidden" ;;
    -sectcreate) die "ELF has no $1: use .incbin, or a resource file" ;;
  esac
}

read_linker_words() {
  local index word next has_prefix=no
  forced_archives=()
  for ((index = 0; index < ${#words[@]}; ++index)); do
    word=${words[index]} next=${words[index + 1]:-}
    # The prefix's libraries come after the user's, and before those of the compiler and the system.
    if [[ $word == -L*/lib/gcc*/"$herald_cpu"-* && $has_prefix == no ]]; then
      has_prefix=yes && library_folders+=("$prefix/lib") && items+=("-L$prefix/lib")
    fi
    case $word in
      -L?*) library_folders+=("${word#-L}") ;;
      --library-path=*) library_folders+=("${word#*=}") ;;
      -L | --library-path) library_folders+=("$next") && word=-L$next && ((++index)) ;;
      -l | --library) mark "-l$next" && ((++index)) && continue ;;
      --library=*) mark "-l${word#*=}" && continue ;;
      -ld_classic) continue ;;
      [!-]* | -l* | -*as-needed | -*whole-archive | -*push-state | -*pop-state | -static | \
        -Bstatic | -Bdynamic | --start-group | '-(') mark "$word" && continue ;;
      # What follows these may name a file, and is no input.
      -[ohTRmezuy] | -dynamic-linker | -*plugin | -*plugin-opt | -*soname | -*rpath-link | \
        -*Map | -*script | --exclude-libs | --just-symbols | --dependency-file | --output)
        [[ $word != --dependency-file ]] || dependency_file=$next
        items+=("$word") && word=$next && ((++index))
        ;;
      --dependency-file=*) dependency_file=${word#*=} ;;
      -*gc-sections) collects_sections=yes ;;
      -shared) is_shared=yes ;;
      -r) [[ $members != categories ]] || members=none ;;
      -v | --verbose) is_verbose=yes ;;
      -*plugin-opt=thinlto) lto_kind=thinlto ;;
      -*plugin-opt=O[0-3] | --lto-O[0-3]) lto_level=${word: -1} ;;
      -rpath=@*) read_mac_option -rpath "${word#*=}" && continue ;;
      -F) [[ ! -d $next ]] || { framework_folders+=("$next") && ((++index)) && continue; } ;;
      -F*) [[ ! -d ${word#-F} ]] || { framework_folders+=("${word#-F}") && continue; } ;;
      *)
        if count_operands "$word"; then
          ((index + operands < ${#words[@]})) || die "$word lacks its value"
          read_mac_option "${words[@]:index:operands+1}"
          index=$((index + operands))
          continue
        fi
        ;;
    esac
    items+=("$word")
  done
  [[ $has_prefix == yes ]] || { library_folders+=("$prefix/lib") && items+=("-L$prefix/lib"); }
}
