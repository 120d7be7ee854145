# shellcheck shell=bash
# Sourced by the commands that compile.

# Relative paths in ccache's keys let a clone in another folder reuse this one's objects.
export CCACHE_BASEDIR=$ROWSCOPE_ROOT CCACHE_NOHASHDIR=1
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime

# configure FOLDER [CMAKE ARGS]: runs every time, so that newly installed packages are found.
configure() {
  local first_time=() output
  if ! hash cmake ninja 2>/dev/null; then die "building needs CMake and Ninja"; fi
  if [[ ! -f $1/build.ninja ]]; then
    first_time=(-G Ninja -DCMAKE_BUILD_TYPE=Release)
    if hash ccache 2>/dev/null; then first_time+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
  fi
  output=$(cmake -S "$ROWSCOPE_ROOT" -B "$1" "${first_time[@]}" "${@:2}" 2>&1) || {
    echo "$output" >&2
    die "CMake could not configure the build"
  }
}

# compile FOLDER TARGET...: progress goes to stderr, as stdout belongs to the program that runs next.
compile() { ninja -C "$1" -j "$(nproc)" "${@:2}" >&2; }

# build TARGET...: a new compiler's new warning fails CI, but never a user's build.
build() {
  local werror=OFF
  [[ ${CI:-} != true ]] || werror=ON
  configure "$ROWSCOPE_ROOT/build" "-DROWSCOPE_WERROR=$werror"
  compile "$ROWSCOPE_ROOT/build" "$@"
}

# build_sanitized address|thread TARGET...: into a folder of that name in build/.
build_sanitized() {
  need build sanitize
  CC=clang-22 CXX=clang++-22 configure "$ROWSCOPE_ROOT/build/$1" "-DROWSCOPE_SANITIZE=$1"
  compile "$ROWSCOPE_ROOT/build/$1" "${@:2}"
}
