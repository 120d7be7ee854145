#!/usr/bin/env bash
# no_reports.sh FOLDER: prints the sanitizers' reports in it, and fails if there is one.
set -euo pipefail
shopt -s nullglob

# Tests drive our confined children into their limit on memory, where a sanitizer ends the program.
out_of_memory='out.of.memory|failed to allocate|Failed to mmap'

status=0
for report in "$1"/report.*; do
  faults=$(grep -E 'SUMMARY|runtime error|ERROR|FATAL' "$report" || true)
  if [[ $report =~ /report\.rowscope-(cli|ruby)\. ]]; then faults=$(grep -vE "$out_of_memory" <<<"$faults" || true); fi
  [[ $faults ]] || continue
  echo "$report:"
  cat "$report"
  status=1
done
exit "$status"
