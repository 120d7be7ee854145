#!/usr/bin/env bash
# install_test.sh CMAKE BUILD: installs into a throwaway prefix, and uses what is there.
set -euo pipefail
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix="$work/a prefix"
export PATH=$prefix/bin:$PATH XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work

# `cmake --install` would replace the list of what the developer has really installed.
"$1" "-DCMAKE_INSTALL_PREFIX=$prefix" -P "$2/installer/cmake_install.cmake" >/dev/null
grep -qxF 'set(CPACK_COMPONENTS_ALL "cli;desktop")' "$2/CPackConfig.cmake"
cd "$prefix/share"

[[ $(rowscope-cli --cluster temp: shell -n <<<'puts 6 * 7') == *42* ]]
[[ $("$(sed -n 's/^Exec=//p' applications/rowscope.desktop)" --version) == "rowscope "* ]]
[[ -s icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' applications/rowscope.desktop).svg ]]

[[ $(zcat man/man1/rowscope-cli.1.gz) == *'.SS course grade'*'\-\-time\-limit'* ]]
gzip -t man/man1/rowscope{,-ruby}.1.gz

# completes WORD...: what is offered for the last one.
completes() {
  COMP_WORDS=(rowscope-cli "$@") COMP_CWORD=$#
  _rowscope_cli rowscope-cli
  echo "${COMPREPLY[*]}"
}
# shellcheck source=installer/completion.bash
source bash-completion/completions/rowscope-cli
[[ $(completes sh) == shell ]]
[[ $(completes --cluster temp: course g) == 'give-out grade' ]]
[[ $(completes import t --sp) == --splits ]]
[[ -z $(completes --cluster s) ]]

# Only Debian keeps the licences where the installer looks.
if [[ -f /etc/debian_version ]]; then
  grep -q 'Boost Software License' doc/rowscope/licences/libboost*
  for library in bootstrap-icons lib{asio,cli11,expected,mruby,sqlitecpp,thrift} nlohmann-json3 qt6-base; do
    [[ -s doc/rowscope/licences/$library ]]
  done
fi
