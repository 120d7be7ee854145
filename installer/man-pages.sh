#!/usr/bin/env bash
# man-pages.sh PROGRAM FOLDER: writes the compressed man pages. That of rowscope-cli is made from the program's own
# help, so that the two cannot differ.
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

cli_page() {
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
.SH FILES
.TP
.I rowscope\-ruby
Runs the shell's Ruby. It lies beside this program, and only the shell starts it.
.SH SEE ALSO
.BR rowscope (1),
and the manual in
.I share/doc/rowscope
of the installation, which for the package is
.IR /usr .
END
}

# After `sudo cmake --install`, the old ones are root's.
rm -f "$2"/*.gz
cli_page | gzip -9n >"$2/rowscope-cli.1.gz"
echo '.so man1/rowscope-cli.1' | gzip -9n >"$2/rowscope-ruby.1.gz"
gzip -9n <"$(dirname "$0")/rowscope.1" >"$2/rowscope.1.gz"
