#!/usr/bin/env bash
# fuzz.sh [SECONDS [TARGET...]]: runs libFuzzer on each parser, under AddressSanitizer and UBSan.
source "$(dirname "$0")/common.sh"
source "$ROWSCOPE_ROOT/scripts/cmake.sh"

seconds=${1:-60}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || misuse "usage: ./dev fuzz [SECONDS [TARGET...]]"
need build sanitize
folder=$ROWSCOPE_ROOT/build/fuzz
CC=clang-22 CXX=clang++-22 configure "$folder" -DROWSCOPE_SANITIZE=address,undefined,fuzzer-no-link
compile "$folder" rowscope-fuzz rowscope-ruby
program=$folder/bin/rowscope-fuzz

targets=("${@:2}")
((${#targets[@]})) || mapfile -t targets < <("$program")
failed=()
for target in "${targets[@]}"; do
  corpus=$ROWSCOPE_CACHE/fuzz/$target
  mkdir -p "$corpus"
  if ROWSCOPE_FUZZ_TARGET=$target ROWSCOPE_FUZZ_CORPUS=$corpus "$program" "$corpus" "-max_total_time=$seconds" \
    -timeout=20 -rss_limit_mb=2048 "-artifact_prefix=$corpus-" >"$corpus.log" 2>&1; then
    echo "$target: $(tail -n 1 "$corpus.log")"
  else
    echo "$target: failed; see $corpus.log"
    failed+=("$target")
  fi
done
((${#failed[@]} == 0))
