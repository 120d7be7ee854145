#!/usr/bin/env bash
# Builds and runs the tests. Arguments other than --long go to CTest.
source "$(dirname "$0")/common.sh"
source "$ROWSCOPE_ROOT/scripts/cmake.sh"
source "$ROWSCOPE_ROOT/scripts/clusters.sh"

selection=(--label-exclude '^long$')
hbase_versions=(2.6 2.4)
ctest_arguments=()
for argument; do
  if [[ $argument == --long ]]; then
    export ROWSCOPE_LONG=1
    selection=()
    hbase_versions+=(2.0 2.5)
  else
    ctest_arguments+=("$argument")
  fi
done

need build run test kdc
# Fetched now, so that a slow download does not count against a test's time limit.
for version in "${hbase_versions[@]}"; do "$ROWSCOPE_ROOT/dev" hbase fetch --version "$version"; done
bash "$ROWSCOPE_ROOT/scripts/python.sh" -c "import happybase"
build rowscope rowscope-cli tests

stop_clusters_on_exit test
ctest --test-dir "$ROWSCOPE_ROOT/build" -j2 --output-on-failure --no-tests=error \
  "${selection[@]}" "${ctest_arguments[@]}"
