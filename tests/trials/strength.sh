#!/usr/bin/env bash
# How well the search bot plays, and how well the win chances foretell, on fresh seeds.
.ci/deps bench
. tests/trials/measure.sh
games=${GAMES:-1000}

timed sr-record --seed "$seed" --players search,greedy --paired --games "$games" -o match.srl
row "search's wins against greedy, %" "100 * $(sr-verify match.srl | grep -c 'search beats') / $games" '>=' 65 1
row "its CPU-seconds a game" "$cpu / $games" '<=' 0.4 2

# The baseline is a logistic curve on the lead in Authority, fitted to these very games.
score() {
    sr-review --format json "${@:2}" | jq -r 'select(.ending == "defeat" or .ending == "missions") | (2 - .winner) as $won |
        .chances[] | [.chance, .authority[0] - .authority[1], $won] | @tsv' |
        awk '{ n++; lead[n] = $2; won[n] = $3; brier += ($1 - $3) ^ 2; t = int($1 * 10); count[t]++; gap[t] += $1 - $3 }
        END {
            for (step = 0; step < 200; step++) {
                da = db = 0
                for (i = 1; i <= n; i++) { miss = won[i] - 1 / (1 + exp(-a - b * lead[i])); da += miss; db += miss * lead[i] }
                a += da / n; b += db / n / 200
            }
            for (i = 1; i <= n; i++) fit += (won[i] - 1 / (1 + exp(-a - b * lead[i]))) ^ 2
            for (t in count) { off = 100 * gap[t] / count[t]; if (off * off > worst * worst) worst = off < 0 ? -off : off }
            print worst, brier / n, fit / n
        }' >scores
    read -r worst brier fit <scores
    row "$1: worst tenth's miss, points" "$worst" '<=' 3 1
    row "$1: Brier score, against the lead's" "$brier" '<' "$fit" 3
}
sr-record --seed "$seed" --games "$((3 * games))" -o bots.srl >/dev/null
score "bot games" --chances bots.srl
[[ ! -d $SHARED/app-logs ]] || score "real games" --chances "$SHARED"/app-logs/{core,fleets,extras}
