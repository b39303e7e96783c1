# shellcheck shell=bash
# How a script talks to its user. This file is installed too, for herald and herald-cc.

# say TEXT: prints a line that names the script.
say() {
  printf '%s: %s\n' "${0##*/}" "$*" >&2
}

# die TEXT: prints a line and ends the script.
die() {
  say "$@"
  exit 1
}

# print_help: prints the comment that opens the script.
print_help() {
  sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
}

# usage_error TEXT: ends the script because of its command line.
usage_error() {
  say "$* (see '$0 --help')"
  exit 2
}
