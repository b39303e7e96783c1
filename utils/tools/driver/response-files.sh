# shellcheck shell=bash disable=SC2154 # The caller sets data.
# Reads and writes the files that hold part of a command line, which it names as @FILE.

# run_python SCRIPT ARGUMENT...: the user's Python settings and packages play no part.
run_python() {
  python3 -IS "$data/driver/$1" "${@:2}"
}

# expand_response_files WORD...: appends the words to the array 'words', each @FILE as its contents.
# As in clang, a word that names no file stays as it is.
expand_response_files() {
  local word lines contents depth=$((${depth:-0} + 1))
  for word; do
    if [[ $word != @* || ! -r ${word#@} || -d ${word#@} ]]; then
      words+=("$word")
      continue
    fi
    ((depth < 32)) || die "the response file '${word#@}' names itself"
    # A pipe can be read only once.
    mapfile -d '' lines <"${word#@}"
    if ((${#lines[@]} > 1)) ||
      [[ ${lines[*]} == *[\"\'\\]* || ${lines[*]} == *[![:ascii:]]* ]]; then
      mapfile -d '' contents < <(printf '%s\0' "${lines[@]}" | run_python split_words.py)
      wait $! || die "cannot read the response file '${word#@}'"
    else
      IFS=$' \t\r\n' read -rd '' -a contents <<<"${lines[*]}" || true
    fi
    expand_response_files "${contents[@]}"
  done
}

# is_too_long WORD...: whether the words might not fit on a command line.
is_too_long() {
  local text="$*"
  ((${#text} > 100000))
}

# print_response_file WORD...
print_response_file() {
  set -- "${@//\\/\\\\}"
  printf '"%s"\n' "${@//\"/\\\"}"
}
