#!/usr/bin/env bash
# Checks the sources: all of them, or the files and folders named. --fix formats them first.
source "$(dirname "$0")/common.sh"

format_mode=(--dry-run --Werror)
paths=()
for argument; do
  case $argument in
    --fix) format_mode=(-i) ;;
    -*) misuse "unknown option '$argument'; see ./dev help" ;;
    *)
      [[ -e $argument ]] || misuse "there is no file or folder '$argument'"
      paths+=("$(realpath --relative-to="$ROWSCOPE_ROOT" "$argument")")
      ;;
  esac
done

need lint
cd "$ROWSCOPE_ROOT" || exit

files=$(project_files "${paths[@]}")
formatted=() cpp=() shell=() python=()
while IFS= read -r file; do
  case $file in
    *.cpp | *.h) formatted+=("$file") cpp+=("$file") ;;
    *.proto | *.java) formatted+=("$file") ;;
    # These share variables, so they are checked as parts of the script that sources them.
    scripts/hbase/*.sh) [[ " ${shell[*]} " == *" scripts/hbase.sh "* ]] || shell+=(scripts/hbase.sh) ;;
    *.sh | *.bash | dev | .ci/run) shell+=("$file") ;;
    *.py) python+=("$file") ;;
  esac
done <<<"$files"
((${#formatted[@]} + ${#shell[@]} + ${#python[@]})) || misuse "there is nothing to check in: ${paths[*]}"

failed=()
# check NAME COMMAND...: a failure does not stop the later checks.
check() { "${@:2}" || failed+=("$1"); }

if ((${#formatted[@]})); then check clang-format clang-format-22 "${format_mode[@]}" "${formatted[@]}"; fi
if ((${#shell[@]})); then check shellcheck shellcheck --check-sourced "${shell[@]}"; fi
if ((${#python[@]})); then
  need python
  check flake8 flake8 --max-line-length 110 "${python[@]}"
  check mypy mypy --strict --cache-dir build/mypy "${python[@]}"
fi
if ((${#cpp[@]})); then check portability bash scripts/lint/portability.sh "${cpp[@]}"; fi
if ((${#cpp[@]})); then check clang-tidy bash scripts/lint/tidy.sh "${cpp[@]}"; fi

((${#failed[@]} == 0)) || die "lint failed: ${failed[*]}"
say "lint passed"
