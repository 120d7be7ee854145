#!/usr/bin/env bash
# tidy.sh FILE...: runs clang-tidy on those of the files whose inputs have not passed before.
# A pass is remembered by content and outside the checkout, so that every clone shares it.
source "$(dirname "$0")/../common.sh"
source "$ROWSCOPE_ROOT/scripts/cmake.sh"
cd "$ROWSCOPE_ROOT" || exit

folder=$ROWSCOPE_ROOT/build/lint
passes=$ROWSCOPE_CACHE/clang-tidy
mkdir -p "$folder" "$passes"

# Appends a file and the record of its pass to `pending`, for each file that has no such record.
find_pending() {
  local tool inputs file hashes record
  tool=$({ clang-tidy-22 --version | grep -i version && cat .clang-tidy; } | hash_stdin)
  inputs=$(project_files '*.cpp' '*.h' '*.inc' '*.proto' | LC_ALL=C sort | xargs -d '\n' sha256sum |
    awk -v selected=<(printf '%s\n' "$@") -f scripts/lint/inputs.awk)
  while IFS=$'\t' read -r file hashes; do
    record=$passes/$(hash_stdin <<<"$tool $file $hashes")
    [[ -e $record ]] || pending+=("$file" "$record")
  done <<<"$inputs"
}

# moc's output is not ours to check, so an empty file stands in for it and moc need not run.
make_moc_stubs() {
  local stub
  mkdir -p "$folder/moc-stubs"
  project_files '*.cpp' | xargs -d '\n' sed -nE 's/^#include "(.*\.moc|moc_.*\.cpp)"/\1/p' |
    while IFS= read -r stub; do install -D -m 644 /dev/null "$folder/moc-stubs/$stub"; done
}

# precompile NAME [QT MODULE]
precompile() {
  local flags=()
  if (($# > 1)); then read -ra flags <<<"-DQT_NO_DEBUG $(pkg-config --cflags "$2" | sed 's/-I/-isystem/g')"; fi
  clang++-22 -std=c++20 -O0 -fPIC -w -fpch-instantiate-templates "${flags[@]}" \
    -x c++-header cmake/precompiled.hpp -o "$folder/$1.pch"
}

# tidy_one FILE RECORD: the output is held back, so that parallel runs do not interleave.
tidy_one() {
  local output header=core
  case $1 in
    ui/* | app/desktop/* | tests/ui*) header=widgets ;;
    tests/*_test.cpp | tests/*_contract.cpp) header=tests ;;
  esac
  if output=$(clang-tidy-22 -p "$folder" --quiet "--extra-arg=-isystem$folder/moc-stubs" \
    --extra-arg=-O0 --extra-arg=-fPIC --extra-arg=-include-pch "--extra-arg=$folder/$header.pch" \
    --extra-arg=-Wno-unknown-warning-option "$1" 2>&1); then
    : >"$2"
  else
    grep -vE '^[0-9]+ warnings? generated' <<<"$output"
    return 1
  fi
}

pending=()
find_pending "$@"
((${#pending[@]})) || exit 0

need build test
configure "$folder" -DROWSCOPE_LINT=ON -DCMAKE_UNITY_BUILD=OFF -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON \
  -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
compile "$folder" --quiet generated
make_moc_stubs
precompile core
precompile tests Qt6Core
precompile widgets Qt6Widgets

say "running clang-tidy on $((${#pending[@]} / 2)) files"
export folder
export -f tidy_one
printf '%s\0' "${pending[@]}" | xargs -0 -n 2 -P "$(nproc)" bash -c 'tidy_one "$@"' tidy_one
