#!/usr/bin/env bash
# How well the bots play, how well the win chances foretell, and how good the reviews' advice is, on
# fresh seeds.
.ci/deps bench
. tests/trials/measure.sh
games=${GAMES:-1000}
# Mixes like those of the real games.
mixes=(
    'core,colony-wars,frontiers'
    'core,gambit,crisis-bases,crisis-events,crisis-fleets,crisis-heroes'
    'colony-wars,united-assault,united-command,united-heroes,missions'
    'frontiers,promo-1,promo-2,stellar-allies,cosmic-gambit'
    all
)

# duel GAMES BOT BOT SETS...: sets the first bot's `share`, and each one's CPU-seconds a game.
duel() {
    for sets in "${@:4}"; do
        "$BUILD/tests/duel/duel" --seed "$seed" --games $(($1 / ($# - 3))) --sets "$sets" "$2" "$3"
    done | awk '{ share += $1; own += $2; other += $3 } END { print 100 * share / NR, own / NR, other / NR }' >result
    read -r share own other <result
}
# bots NAME SETS...
bots() {
    duel $((20 * games)) learned greedy "${@:2}"
    row "$1: learned against greedy, %" "$share" '>=' 80 1
    row "  their games a CPU-second" "1 / ($own + $other)" '>=' 1000
    duel "$games" search greedy "${@:2}"
    row "$1: search against greedy, %" "$share" '>=' 92 1
    duel "$games" search playouts "${@:2}"
    row "$1: search against playouts, %" "$share" '>=' 65 1
    row "  its CPU-seconds a game, against theirs" "$own" '<=' "$other" 3
}
bots "Core Set" core
bots mixes "${mixes[@]}"

# foretell PATH...: scores each turn but the last of the games that have a winner.
foretell() {
    sr-review --chances --format json "$@" |
        jq -r 'select(.winner) | (2 - .winner) as $won | .id as $id | .chances[:-1][] | [$id, .chance, $won] | @tsv' |
        awk '{ miss = $2 - $3; sum += miss ^ 2; tenth = int($2 * 10); count[tenth]++; gap[tenth] += miss }
        miss ^ 2 >= 0.95 ^ 2 && !fooled[$1]++ { upsets++ }
        END {
            for (tenth in count) if ((off = (gap[tenth] / count[tenth]) ^ 2) > worst) worst = off
            print sum / NR, upsets + 0, 100 * sqrt(worst)
        }' >result
    read -r brier upsets worst <result
}
sr-record --seed "$seed" --players learned,learned --games $((2 * games)) -o core.srl >/dev/null
for sets in "${mixes[@]}"; do
    sr-record --seed "$seed" --players learned,learned --games $((2 * games / 5)) --sets "$sets" --format srl -o - 2>/dev/null
done >mixes.srl
foretell core.srl mixes.srl
row "learned's games: the worst tenth is off by, points" "$worst" '<=' 3 1
if [[ -d $SHARED/app-logs ]]; then
    real=("$SHARED"/app-logs/{core,fleets,extras})
    foretell "${real[@]}"
    row "real games: Brier score" "$brier" '<=' 0.195 3
    row "real games in which the loser reaches 95%" "$upsets" '<=' 5
    read -r reprieve slip brier < <("$BUILD/tests/helpers/temper" "${real[@]}")
    row "real games: cross-validated (fit $reprieve, $slip)" "$brier" '<=' 0.195 3
    read -r reported confirmed said won < <("$BUILD/tests/helpers/play_out" "${real[@]}")
    row "of $reported real mistakes, advice that wins more, %" "100 * $confirmed / $reported" '>=' 90 1
    row "  its mean gain in points, against that reported" "$won" '>=' "$said" 1
fi

read -r reported confirmed knowable found < <("$BUILD/tests/planted/planted" --seed "$seed" --games $((games / 5)))
row "of $reported mistakes reported, confirmed, %" "100 * $confirmed / $reported" '>=' 90 1
row "of $knowable large errors planted, found, %" "100 * $found / $knowable" '>=' 70 1
