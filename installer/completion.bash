# shellcheck shell=bash
# Completes rowscope-cli's commands and options from its own help, and file names everywhere else.

_rowscope_cli_subcommands() { sed -nE '/^Subcommands:/,/^$/ s/^  ([a-z-]+).*/\1/p'; }

_rowscope_cli() {
  local current=${COMP_WORDS[COMP_CWORD]} path=() word help choices
  help=$("$1" --help)
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if _rowscope_cli_subcommands <<<"$help" | grep -qxF -- "$word"; then
      path+=("$word")
      help=$("$1" "${path[@]}" --help)
    fi
  done
  if [[ $current == -* ]]; then
    choices="--cluster $(grep -oE '^  (-[a-z],)?--[a-z-]+' <<<"$help" | grep -oE -- '--.*')"
  elif [[ ${COMP_WORDS[COMP_CWORD - 1]} != --cluster ]]; then
    choices=$(_rowscope_cli_subcommands <<<"$help")
  fi
  mapfile -t COMPREPLY < <(compgen -W "${choices:-}" -- "$current" | sort -u)
}

complete -o default -F _rowscope_cli rowscope-cli
