#!/usr/bin/env bash
# Builds and runs the tests. Arguments other than --long and --sanitize go to CTest.
source "$(dirname "$0")/common.sh"
source "$ROWSCOPE_ROOT/scripts/cmake.sh"
source "$ROWSCOPE_ROOT/scripts/clusters.sh"

selection=(--label-exclude '^long$')
hbase_versions=(2.6 2.4)
ctest_arguments=()
sanitizer=
while (($#)); do
  if [[ $1 == --sanitize ]]; then
    [[ ${2:-} =~ ^(address|thread)$ ]] || misuse "--sanitize takes address or thread"
    sanitizer=$2
    shift
  elif [[ $1 == --long ]]; then
    export ROWSCOPE_LONG=1
    selection=()
    hbase_versions+=(2.0 2.5)
  else
    ctest_arguments+=("$1")
  fi
  shift
done

need build run test kdc
# Fetched now, so that a slow download does not count against a test's time limit.
for version in "${hbase_versions[@]}"; do "$ROWSCOPE_ROOT/dev" hbase fetch --version "$version"; done
bash "$ROWSCOPE_ROOT/scripts/python.sh" -c "import happybase"
folder=$ROWSCOPE_ROOT/build/$sanitizer
if [[ $sanitizer ]]; then
  build_sanitized "$sanitizer" rowscope rowscope-cli tests
else
  build rowscope rowscope-cli tests
fi

stop_clusters_on_exit test
if [[ $sanitizer ]]; then rm -f "$folder"/reports/*; fi
status=0
ctest --test-dir "$folder" -j2 --output-on-failure --no-tests=error \
  "${selection[@]}" "${ctest_arguments[@]}" || status=$?
# A child's report need not fail the test that started it.
if [[ $sanitizer ]]; then bash "$ROWSCOPE_ROOT/tests/sanitizers/no_reports.sh" "$folder/reports" || status=1; fi
exit "$status"
