#!/usr/bin/env bash
# expect_report.sh TEXT PROGRAM [ARGS]: the program, with no environment or stderr, must leave a report with TEXT,
# which no_reports.sh must object to.
set -euo pipefail

env -i "${@:2}" 2>/dev/null &
process=$!
wait "$process" || true
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
mv "$(dirname "$2")/../reports/report.$(basename "$2").$process" "$folder"
if objection=$(bash "$(dirname "$0")/no_reports.sh" "$folder"); then exit 1; fi
grep -F "$1" <<<"$objection"
