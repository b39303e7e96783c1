# shellcheck shell=bash
# Runs a list of shell functions in order, with a line of progress and a log for each.

step_functions=()
step_titles=()

# add_step FUNCTION TITLE
add_step() {
  step_functions+=("$1")
  step_titles+=("$2")
}

# run_steps LOG_DIRECTORY: stops the script at the first step that fails.
run_steps() {
  local logs=$1 index log status
  rm -rf "$logs"
  mkdir -p "$logs"
  for index in "${!step_functions[@]}"; do
    say "[$((index + 1))/${#step_functions[@]}] ${step_titles[index]}"
    log=$logs/${step_functions[index]}.log
    # Testing the subshell directly, with 'if' or '||', would turn off errexit inside it.
    set +e
    (
      set -e
      "${step_functions[index]}"
    ) >"$log" 2>&1 </dev/null
    status=$?
    set -e
    if ((status != 0)); then
      tail -n 25 "$log" >&2
      die "failed while ${step_titles[index]}; the whole log is $log"
    fi
  done
}
