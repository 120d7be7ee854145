#!/usr/bin/env bash
# expect_report.sh TEXT PROGRAM [ARGS]: the program, with no environment or stderr, must leave a report with TEXT.
set -euo pipefail

env -i "${@:2}" 2>/dev/null &
process=$!
wait "$process" || true
report=$(dirname "$2")/../reports/report.$(basename "$2").$process
trap 'rm -f "$report"' EXIT
grep -F "$1" "$report"
