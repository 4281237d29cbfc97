# Bash completion for every Starlog tool. The words come from the tool's own help.
_starlog() {
    local tool=$1 typed=$2 before=$3 words=
    if [[ $before == --sets ]]; then
        words="all $(sr-cards --list-sets | cut -d' ' -f1)"
    elif [[ $before == --variant ]]; then
        words="none $(sr-cards --list-variants | cut -d' ' -f1)"
    elif [[ $typed == -* ]]; then
        words=$("$tool" --help | sed -n 's/^  [-a-z, ]\{4\}\(--[a-z-]*\).*/\1/p')
    elif [[ $tool == *sr-query && -f $before ]]; then
        words=$("$tool" --help | sed -n '/^Reports:/,/^$/s/^  \([a-z-]*\).*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -o default -F _starlog sr-{audit,cards,convert,load,query,record,review,seed,show,verify}
