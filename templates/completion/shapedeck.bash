# Completion for shapedeck in bash.
_shapedeck() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do
    [ -n "$word" ] || continue
    if [ -e "$word" ]; then printf -v word '%q' "$word"; fi
    COMPREPLY+=("$word")
  done <<<"$(shapedeck --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)"
}
complete -o default -F _shapedeck shapedeck
