#!/usr/bin/env bash
# Builds the Debian packages into build/packages/.
source "$(dirname "$0")/common.sh"
source "$ROWSCOPE_ROOT/scripts/cmake.sh"

(($# == 0)) || misuse "package takes no arguments"
need build package
build rowscope rowscope-cli

packages=$ROWSCOPE_ROOT/build/packages
rm -rf "$packages"
(cd "$ROWSCOPE_ROOT/build" && umask 022 && cpack >&2)
rm -rf "$packages/_CPack_Packages"
printf '%s\n' "$packages"/*.deb
