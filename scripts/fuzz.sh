#!/usr/bin/env bash
# fuzz.sh [SECONDS [TARGET...]]: runs libFuzzer on each parser, under AddressSanitizer and UBSan.
source "$(dirname "$0")/common.sh"
source "$ROWSCOPE_ROOT/scripts/cmake.sh"

seconds=${1:-60}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || misuse "usage: ./dev fuzz [SECONDS [TARGET...]]"
build_sanitized address rowscope-fuzz rowscope-ruby
program=$ROWSCOPE_ROOT/build/address/bin/rowscope-fuzz
export ASAN_OPTIONS=log_path=stderr:allocator_may_return_null=0 UBSAN_OPTIONS=log_path=stderr

targets=("${@:2}")
((${#targets[@]})) || mapfile -t targets < <("$program")
failed=()
for target in "${targets[@]}"; do
  corpus=$ROWSCOPE_CACHE/fuzz/$target
  mkdir -p "$corpus"
  if ROWSCOPE_FUZZ_TARGET=$target ROWSCOPE_FUZZ_CORPUS=$corpus "$program" "$corpus" "-max_total_time=$seconds" \
    -timeout=20 -rss_limit_mb=2048 "-artifact_prefix=$corpus-" >"$corpus.log" 2>&1; then
    echo "$target: $(tail -n 1 "$corpus.log"), and reached $(grep -oP 'DONE +cov: \K\d+' "$corpus.log") edges"
  else
    echo "$target: failed; see $corpus.log"
    failed+=("$target")
  fi
done
((${#failed[@]} == 0))
