# shellcheck shell=bash
# For the benchmarks: a scratch folder, timing, and the table's rows.
set -eu
export LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
seed=$(od -An -N8 -tx8 /dev/urandom | xargs)
echo "seed $seed"

calc() { awk "BEGIN { printf \"%.${2:-3}f\", $1 }"; }

# Runs a command, and sets `wall` and `cpu` in seconds. Its status does not matter.
timed() {
    local TIMEFORMAT='%R %U %S' user system
    read -r wall user system < <({ time "$@" >/dev/null 2>&1 || true; } 2>&1)
    cpu=$(calc "$user + $system")
}

# The same, for the best of three runs.
best() {
    local least_wall=9999 least_cpu=9999
    for _ in 1 2 3; do
        timed "$@"
        least_wall=$(calc "($wall < $least_wall ? $wall : $least_wall)")
        least_cpu=$(calc "($cpu < $least_cpu ? $cpu : $least_cpu)")
    done
    wall=$least_wall cpu=$least_cpu
}

# row NAME VALUE RELATION TARGET [DECIMALS]
row() {
    local value target
    value=$(calc "$2" "${5:-0}") target=$(calc "$4" "${5:-0}")
    printf '%-52s %9s  %2s %-8s %s\n' "$1" "$value" "$3" "$target" "$(awk "BEGIN { print ($2 $3 $4) ? \"met\" : \"MISSED\" }")"
}
