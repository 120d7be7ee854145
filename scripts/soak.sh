#!/usr/bin/env bash
# soak.sh [MINUTES]: keeps the window and stock clients busy under faults, on a display of its own.
source "$(dirname "$0")/common.sh"
source "$ROWSCOPE_ROOT/scripts/cmake.sh"

need build run test java soak
build rowscope rowscope-cli
xvfb-run --auto-servernum --server-args='-screen 0 1366x768x24' \
  bash "$ROWSCOPE_ROOT/scripts/python.sh" "$ROWSCOPE_ROOT/tests/soak/soak.py" "$ROWSCOPE_ROOT/build/bin" "${1:-30}"
