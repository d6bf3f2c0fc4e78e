# Completion for searchlab. Every name comes from the program itself.
# shellcheck shell=bash

# The first word of each entry in a listing, under the heading that matches $1.
_searchlab_names() {
    "${COMP_WORDS[0]}" "${@:2}" 2>/dev/null | awk -v heading="$1" '/^[^ ]/ { on = $0 ~ heading } on && /^  [a-z]/ { print $1 }'
}

_searchlab() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} command=${COMP_WORDS[1]} names=
    if ((COMP_CWORD == 1)); then
        names=$(_searchlab_names ^Usage --help)
    elif [[ $word == -* ]]; then
        names=$("${COMP_WORDS[0]}" "$command" --help 2>/dev/null | grep -oE '^  (-., )?--[a-z-]+' | grep -o -- '--.*')
    elif [[ $before == -a || $before == --algorithm ]]; then
        names=$(_searchlab_names ^Algorithms list algorithms)
    elif [[ $before == -H || $before == --heuristic ]]; then
        names=$(_searchlab_names ^Heuristics list "${COMP_WORDS[2]}")
    elif [[ $before == --format ]]; then
        [[ $command == export ]] && names="csv json" || names=$("${COMP_WORDS[0]}" report --help | sed -n 's/,\|(always)//g; s/^  --format.*: //p')
    elif [[ $before == -* ]]; then
        return
    elif [[ $COMP_CWORD == 2 && $command =~ ^(solve|audit|list|init)$ ]]; then
        names=$(_searchlab_names ^domains list domains)
    elif [[ $COMP_CWORD == 2 && $command == cache ]]; then
        names="show build clear"
    elif [[ $command == run || $command == generate ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$(_searchlab_names ^specs list specs)" -- "$word"; compgen -f -X '!*.y*ml' -- "$word")
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "$names" -- "$word")
}

complete -o default -F _searchlab searchlab
