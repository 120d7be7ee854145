# shellcheck shell=bash
# The processes of one cluster. Each role has a folder with its command, port, ready line, pid and log.

ready_timeout=240

# define_process ROLE PORT READY_PATTERN COMMAND...
define_process() {
  local folder=$instance/roles/$1
  mkdir -p "$folder"
  echo "$2" >"$folder/port"
  echo "$3" >"$folder/ready"
  printf '%s\0' "${@:4}" >"$folder/command"
}

# define_role ROLE PORT READY_PATTERN JAVA_ARGS...
define_role() {
  define_process "${@:1:3}" "${jvm[@]}" "-Drowscope.role=$instance/roles/$1" "-Djava.io.tmpdir=$instance/data/tmp" "${@:4}"
}

all_roles() {
  local folder
  for folder in "$instance"/roles/*; do echo "${folder##*/}"; done
}

# role_pid ROLE: fails unless the recorded pid still is that role's JVM, as pids are reused.
role_pid() {
  local folder=$instance/roles/$1 pid
  [[ -s $folder/pid ]] && pid=$(<"$folder/pid") &&
    grep -qszxF -e "-Drowscope.role=$folder" "/proc/$pid/cmdline" && echo "$pid"
}

is_alive() { role_pid "$1" >/dev/null; }

# launch_role ROLE: the JVM keeps none of our descriptors, or it would hold a caller's pipes and our locks.
launch_role() {
  local folder=$instance/roles/$1 arguments descriptor
  mapfile -d '' arguments <"$folder/command"
  [[ ! -f $folder/log ]] || cat "$folder/log" >>"$folder/earlier.log"
  : >"$folder/log"
  (
    cd "$instance" || exit
    for descriptor in "/proc/$BASHPID/fd/"*; do
      descriptor=${descriptor##*/}
      ((descriptor <= 2)) || exec {descriptor}>&-
    done
    exec setsid "${arguments[@]}"
  ) </dev/null >>"$folder/log" 2>&1 &
  echo $! >"$folder/pid"
  until is_alive "$1" || ! kill -0 $! 2>/dev/null; do sleep 0.05; done
  disown -a
}

# role_failed ROLE WHAT
role_failed() {
  tail -n 40 "$instance/roles/$1/log" >&2
  die "$1 $2; its log is $instance/roles/$1/log"
}

# await_log ROLE PATTERN [TIMES]
await_log() {
  local deadline=$((SECONDS + ready_timeout))
  until (($(grep -cE "$2" "$instance/roles/$1/log") >= ${3:-1})); do
    # By its pid alone: a process that is still starting has no command line during each exec.
    kill -0 "$(<"$instance/roles/$1/pid")" 2>/dev/null || role_failed "$1" "exited"
    ((SECONDS < deadline)) || role_failed "$1" "was not ready after $ready_timeout s"
    sleep 0.2
  done
}

await_role() { await_log "$1" "$(<"$instance/roles/$1/ready")"; }

kill_role() {
  local pid
  pid=$(role_pid "$1") || return 0
  kill -KILL "$pid"
  while is_alive "$1"; do sleep 0.05; done
}

restart_role() {
  kill_role "$1"
  launch_role "$1"
  await_role "$1"
}

require_role() {
  [[ -f $instance/address ]] || die "the cluster '$name' is not running"
  all_roles | grep -xF -e "$1" >/dev/null || misuse "'$name' has no process '$1'; it has: $(all_roles | xargs)"
}

list_roles() {
  local role pid
  for role in $(all_roles); do
    if pid=$(role_pid "$role"); then echo "$role $pid $(<"$instance/roles/$role/port")"; fi
  done
}
