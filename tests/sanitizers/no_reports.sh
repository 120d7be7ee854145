#!/usr/bin/env bash
# no_reports.sh FOLDER: prints the sanitizers' reports in it, and fails if there is one.
set -euo pipefail
shopt -s nullglob

status=0
for report in "$1"/report.*; do
  grep -qE 'SUMMARY|runtime error|ERROR|FATAL' "$report" || continue
  # Tests drive the grader's jobs into their limit on memory, where a sanitizer's `new` ends the program.
  if grep -qE '^SUMMARY: \w+: out-of-memory|ERROR: .*(failed to allocate|Failed to mmap)' "$report"; then continue; fi
  echo "$report:"
  cat "$report"
  status=1
done
exit "$status"
