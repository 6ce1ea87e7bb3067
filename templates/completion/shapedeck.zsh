# Completion for shapedeck in zsh.
_shapedeck() {
  local -a offered
  offered=(${(f)"$(shapedeck --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  compset -P '--*='
  if (( $#offered )); then compadd -a offered; else _files; fi
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit; }
compdef _shapedeck shapedeck
