# shellcheck shell=bash disable=SC2154,SC2034 # The other parts of herald-ld share the variables.
# Decides what becomes of each input of the link, and makes the command.

# What inspect_inputs.py is to look at.
inspected=() shared_libraries=() may_drop_library=no
# These are indexed as 'items' is. An optional member is one that the user did not ask for.
dropped=() kept=() whole=() required_members=() optional_members=()
# Places in 'items'. The C library is the compiler's, and the others are the user's.
first_library='' first_archive='' last_input='' first_group='' c_library=''
adds_runtime=no uses_shared_runtime=no is_static=no has_arc_bitcode=no late_libraries=()

# find_library -lNAME: sets file as the linker would, or leaves it empty.
find_library() {
  local names=("lib${1#-l}".{so,dylib,a}) folder name
  [[ $state != *static* ]] || names=("lib${1#-l}.a")
  [[ $1 != -l:* ]] || names=("${1#-l:}")
  for folder in "${library_folders[@]}"; do
    for name in "${names[@]}"; do
      file=$folder/$name
      [[ ! -f $file ]] || return 0
    done
  done
  file=
}

# Follows the options that apply to the inputs after them. Fails if the word is not one.
track_state() {
  case $1 in
    -l*) return 1 ;;
    -*no-as-needed) state=${state//needed/} ;;
    -*as-needed) state+=needed ;;
    -*no-whole-archive) state=${state//whole/} ;;
    -*whole-archive) state+=whole ;;
    -Bdynamic) state=${state//static/} ;;
    -static | -Bstatic) state+=static ;;
    -*push-state) saved_states+=("$state") ;;
    -*pop-state)
      ((${#saved_states[@]} == 0)) || { state=${saved_states[-1]} && unset 'saved_states[-1]'; }
      ;;
    --start-group | '-(') : "${first_group:=$index}" ;;
    *) return 1 ;;
  esac
}

# Keeps out the libraries that would take calls which are Herald's. Fails for any other.
replace_rival() {
  local name=${file:-${items[index]/#-l/lib}.so}
  name=${name/#lib:/}
  case ${name##*/} in
    *.o) return 1 ;;
    libBlocksRuntime.* | libobjc.*)
      if [[ ${file%/*} -ef $prefix/lib ]]; then
        [[ $file == *.a ]] || uses_shared_runtime=yes
      else
        dropped[index]=yes adds_runtime=yes
      fi
      ;;
    libdispatch.*)
      [[ $HERALD_LIBRARIES != runtime && -f $prefix/lib/libdispatch.so ]] || return 1
      items[index]=$prefix/lib/libdispatch.so
      ;;
    *) return 1 ;;
  esac
}

# An archive may be named twice, but its members must be taken once.
sort_archive() {
  local other
  : "${first_archive:=$index}"
  for other in "${!archives[@]}"; do
    [[ $file -ef ${archives[other]} ]] || continue
    [[ $state != *whole* ]] || jobs[other]=none whole[other]=yes dropped[index]=yes
    return
  done
  archives[index]=$file jobs[index]=$members
  for other in "${forced_archives[@]}"; do
    [[ ! $file -ef $other ]] || whole[index]=yes
  done
  [[ $members != all ]] || whole[index]=yes
  [[ -z ${whole[index]:-} && $state != *whole* ]] || jobs[index]=none
}

sort_input() {
  local file=${items[index]} magic
  case ${file##*/} in
    -lc) c_library=$index && { [[ $state != *static* ]] || is_static=yes; } && return ;;
    -lgcc* | -lm | -lstdc++ | -lpthread | -ldl | -lrt | -lresolv | -l?san | -lubsan | -lgcov | \
      -lunwind | -l:libunwind.* | libclang_rt.* | *crt[1in].o | crtbegin*.o | crtend*.o) return ;;
    -l*) find_library "$file" ;;
  esac
  ! replace_rival || return 0
  case ${items[index]} in
    # These are part of the C library here.
    -lSystem | -liconv) [[ -n $file ]] || dropped[index]=yes ;;
    # A Mac's name for the C++ library. Only code that was compiled for libc++ may get that one.
    -lc++ | -lc++abi)
      [[ $HERALD_CXX_LIBRARY == -lstdc++ ]] || return 0
      dropped[index]=yes
      [[ -z $file ]] || late_libraries+=("$file")
      return
      ;;
    -l*) [[ $file != *.dylib ]] || items[index]=$file ;;
  esac
  [[ -f $file && -r $file ]] || return 0
  last_input=$index
  LC_ALL=C read -rN2 magic <"$file" || true
  case $magic in
    BC) inspected+=("$index" bitcode "$file") ;;
    '!<') [[ ${file##*/} == libherald.a ]] || sort_archive ;;
    *)
      [[ $file == *.o ]] || shared_libraries+=("$index" shared "$file")
      [[ $file == *.o || $state != *needed* ]] || may_drop_library=yes
      ;;
  esac
  [[ $file == *.o || ${file%/*} -ef $prefix/lib ]] || : "${first_library:=$index}"
}

sort_inputs() {
  local index state='' saved_states=() archives=() jobs=()
  [[ $HERALD_LIBRARIES != @(sdk|runtime) ]] || adds_runtime=yes
  for index in "${marked[@]}"; do
    track_state "${items[index]}" || sort_input
  done
  for index in "${!archives[@]}"; do
    inspected+=("$index" "${jobs[index]}" "${archives[index]}")
  done
  [[ $adds_runtime == no || $is_static == yes ]] || uses_shared_runtime=yes
  [[ $wants_foundation == no || $is_static == no ]] ||
    die "the SDK's frameworks are shared libraries, so a program that uses them cannot be static"
}

inspect_inputs() {
  local finding index
  [[ ${#inspected[@]} != 0 || $may_drop_library == yes ]] || return 0
  make_scratch
  printf '%s\0' "${shared_libraries[@]}" "${inspected[@]}" |
    run_python inspect_inputs.py "$scratch" >"$scratch/findings"
  while read -r finding index; do
    case $finding in
      arc) has_arc_bitcode=yes ;;
      categories) kept[index]=yes ;;
      required) required_members[index]=yes ;;
      optional) optional_members[index]=yes ;;
    esac
  done <"$scratch/findings"
}

# Appends what the program may need and the user did not name.
add_libraries() {
  local optional=("${late_libraries[@]}") runtime=$prefix/lib/libobjc.so
  [[ $is_static == no ]] || runtime=$prefix/lib/libobjc.a
  if [[ $wants_foundation == yes ]]; then
    command+=("${framework_libraries[@]/#/"$prefix/lib/"}" "${sdk_libraries[@]/#/"$prefix/lib/"}")
    command+=("${sdk_linker_options[@]}")
  elif [[ $HERALD_LIBRARIES == sdk && $is_static == no ]]; then
    optional+=("${sdk_libraries[@]/#/"$prefix/lib/"}" "${sdk_linker_options[@]}")
  fi
  [[ $adds_runtime == no ]] || command+=("$runtime")
  if [[ $HERALD_LIBRARIES == @(sdk|runtime) ]]; then
    # Any object file may hold C++.
    optional=("$HERALD_CXX_LIBRARY" -lm "${optional[@]}")
    [[ $is_static == yes ]] || command+=(--enable-new-dtags -rpath "$prefix/lib")
  fi
  command+=(--as-needed "${optional[@]}")
}

# add_item INDEX [with-optional-members]
add_item() {
  if [[ -n ${required_members[$1]:-} || -n ${2:+${optional_members[$1]:-}} ]]; then
    command+=("$scratch/$1"/*)
  fi
  if [[ -n ${whole[$1]:-} ]]; then
    command+=(--push-state --whole-archive "${items[$1]}" --pop-state)
  elif [[ -n ${kept[$1]:-} ]]; then
    command+=(--push-state --no-as-needed "${items[$1]}" --pop-state)
  elif [[ -z ${dropped[$1]:-} ]]; then
    command+=("${items[$1]}")
  fi
}

# assemble_command [with-optional-members]: sets command.
assemble_command() {
  local index group_start='' group_end='' runtime_place=''
  # On a Mac the order of static libraries does not matter. Groups cannot be nested.
  if [[ -n $first_archive ]] && ((${first_group:-last_input + 1} > last_input)); then
    group_start=$first_archive group_end=$last_input
  fi
  # The dynamic linker takes a symbol from the first library that has it, and any library may have
  # a blocks runtime inside.
  [[ $uses_shared_runtime == no || -z $c_library ]] || runtime_place=$first_library

  command=()
  for index in "${!items[@]}"; do
    [[ $index != "$runtime_place" ]] ||
      command+=(--push-state -Bdynamic --no-as-needed "$prefix/lib/libobjc.so.4.6" --pop-state)
    if [[ $index == "$c_library" && $HERALD_LIBRARIES != none ]]; then
      command+=(--push-state --no-as-needed --no-whole-archive)
      add_libraries
      command+=(--pop-state)
    fi
    [[ $index != "$group_start" ]] || command+=(--start-group)
    add_item "$index" "$@"
    [[ $index != "$group_end" ]] || command+=(--end-group)
  done
  command+=("${last_options[@]}")
}
