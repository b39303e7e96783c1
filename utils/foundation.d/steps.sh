# shellcheck shell=bash disable=SC2154 # utils/foundation sets the variables.
# Runs the steps of the build, each with a log, and remembers the slow ones that have finished.

# run_step FUNCTION TITLE: stops the script if the step fails.
run_step() {
  local log=$work/logs/$1.log status
  mkdir -p "$work/logs"
  # Testing the subshell directly, with 'if' or '||', would turn off errexit inside it.
  set +e
  (
    set -e
    "$1"
  ) >"$log" 2>&1 </dev/null
  status=$?
  set -e
  if ((status != 0)); then
    tail -n 25 "$log" >&2
    die "failed while $2; the whole log is $log"
  fi
}

# run_step_once FUNCTION TITLE INPUT...: skips a step that has finished with the same input files
# and settings. Those of the steps before it count too, as it builds on their results.
run_step_once() {
  local stamp=$work/stamps/$1
  inputs_so_far=$(cat - "${@:3}" <<<"$inputs_so_far" | sha256sum)
  [[ ! -f $stamp || $(<"$stamp") != "$inputs_so_far" ]] || return 0
  say "$2"
  mkdir -p "$work/stamps"
  rm -f "$stamp"
  run_step "$1" "$2"
  echo "$inputs_so_far" >"$stamp"
}
