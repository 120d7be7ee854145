#!/usr/bin/env bash
# cli-manual.sh PROGRAM FILE: writes the man page from the program's own help, so that the two cannot differ.
set -euo pipefail
program=$1

# describe [COMMAND...]: its help, and then that of each of its subcommands.
describe() {
  local help command
  help=$("$program" "$@" --help)
  (($# == 0)) || echo ".SS $*"
  echo .nf
  sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/^/\\\&/' <<<"$help"
  echo .fi
  sed -nE '/^Subcommands:/,/^$/ s/^  ([a-z-]+).*/\1/p' <<<"$help" |
    while read -r command; do describe "$@" "$command"; done
}

{
  cat <<'END'
.TH ROWSCOPE\-CLI 1
.SH NAME
rowscope\-cli \- the HBase shell, a sandbox for stock clients, and tools for Apache HBase
.SH COMMANDS
END
  describe
  cat <<'END'
.SH EXIT STATUS
0 when done, 1 on a failure, 2 on misuse.
.SH SEE ALSO
.BR rowscope (1),
and the manual in
.IR /usr/share/doc/rowscope .
END
} >"$2"
