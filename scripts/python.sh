#!/usr/bin/env bash
# python.sh ARGS: runs Python with the packages of the Python example, which are installed on first use.
source "$(dirname "$0")/common.sh"

requirements=$ROWSCOPE_ROOT/examples/python/requirements.txt
environment=$ROWSCOPE_CACHE/python/$(hash_stdin <"$requirements")
mkdir -p "$ROWSCOPE_CACHE/python"
(
  flock 9
  if [[ ! -e $environment/ready ]]; then
    python3 -m venv --clear "$environment"
    "$environment/bin/pip" install --quiet --disable-pip-version-check --requirement "$requirements" >&2
    touch "$environment/ready"
  fi
) 9>"$ROWSCOPE_CACHE/python/lock"
exec "$environment/bin/python" -B "$@"
