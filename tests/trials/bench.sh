#!/usr/bin/env bash
# Times whole commands on fresh seeds, and prints each figure beside its target.
.ci/deps bench
. tests/trials/measure.sh
record() { sr-record --force --seed "$seed" "$@" >/dev/null; }
real=("$SHARED"/app-logs/{core,fleets,extras}/*.txt)

for _ in $(seq 100); do cat /usr/share/pgn-extract/eco.pgn; done >eco.pgn
plies=2069700
baseline() { /usr/games/pgn-extract -r -s eco.pgn; }
best baseline
P=$(calc "$plies / $cpu" 0)
echo "P = $P plies a CPU-second"

# rate NAME COUNT DIVISOR COMMAND...: a shared machine's speed drifts, so each of five timings has a
# baseline of its own, and the median ratio counts.
rate() {
    local ratio beside
    ratio=$(for _ in 1 2 3 4 5; do
        timed baseline && beside=$cpu && timed "${@:4}"
        calc "$plies / $beside * $cpu / $2" && echo
    done | sort -n | sed -n 3p)
    row "$1 a CPU-second (P/$(calc "$ratio" 1))" "$P / $ratio" '>=' "$P / $3"
}
# speed_up NAME COMMAND...
speed_up() {
    best "${@:2}" --jobs 1
    local one=$wall
    best "${@:2}" --jobs 2
    row "$1 on two cores, against one" "$one / $wall" '>=' 1.85 2
}
# instructions COMMAND...: for each of $actions, by cachegrind, which is steadier than the clock
instructions() {
    valgrind --tool=cachegrind --cache-sim=no --branch-sim=yes --cachegrind-out-file=counts "$@" >/dev/null 2>&1
    read -r _ executed _ missed _ missed_jumps < <(grep '^summary:' counts)
    echo "$1, an action: $(calc "$executed / $actions" 0) instructions, $(calc "($missed + $missed_jumps) / $actions" 1) mispredicted branches"
}
# slowest NAME MILLISECONDS COMMAND...: over the real logs, whose times it leaves in `walls`
slowest() {
    for log in "${real[@]}"; do
        timed "${@:3}" "$log"
        echo "$wall"
    done | sort -n >walls
    row "$1, slowest real log, ms" "1000 * $(tail -1 walls)" '<=' "$2"
}

record --games 50000 --sets all -o all.srl
record --games 10000 -o some.srl
record --games 10000 -o some.srn
rate "sr-record, games" 100000 32 record --games 100000 --jobs 1 -o core.srl
rate "sr-verify .srl, games" 100000 14.6 sr-verify --jobs 1 core.srl
rate "sr-verify .srl of all sets, games" 50000 22 sr-verify --jobs 1 all.srl
rate "sr-verify .srn, games" 10000 100 sr-verify --jobs 1 some.srn
rate "sr-show, games" 10000 100 sr-show --jobs 1 some.srl
record --games 2000 -o few.srl
actions=$(sr-verify --format json few.srl | jq -s 'map(.actions) | add')
instructions sr-verify --jobs 1 few.srl
instructions sr-record --force --seed "$seed" --games 2000 --jobs 1 -o few.srl
if [[ -f ${real[0]} ]]; then
    mapfile -t tenfold < <(for _ in $(seq 10); do printf '%s\n' "${real[@]}"; done)
    rate "sr-verify, real logs" ${#tenfold[@]} 333 sr-verify --jobs 1 "${tenfold[@]}"
    slowest sr-verify 50 sr-verify
    slowest "sr-review as HTML" 2000 sr-review --format html
    row "  the median, ms" "1000 * $(sed -n "$((${#real[@]} / 2 + 1))p" walls)" '<=' 500
fi

# The least that a bot can do: the first legal action, found without parsing.
cat >quick.c <<'END'
#include <stdio.h>
#include <string.h>
int main(void) {
    static char line[1 << 16];
    while (fgets(line, sizeof line, stdin)) {
        char *first = strstr(line, "\"legal\":[\"");
        if (first && puts(strtok(first + strlen("\"legal\":[\""), "\"")) >= 0) fflush(stdout);
    }
}
END
cc -O2 -o quick quick.c
best record --games 200 --jobs 1 --players exec:./quick,exec:./quick -o quick.srl
row "an outside bot's decisions a second" "$(sr-verify --format json quick.srl | jq -s 'map(.actions) | add') / $wall" '>=' 20000

load() { rm -f "$1" && sr-load "$@"; }
import() { rm -f import.db && sqlite3 import.db <import.sql; }
best load some.db some.srl --jobs 1
loading=$cpu
sqlite3 some.db .schema >import.sql
for table in $(sqlite3 some.db .tables); do
    columns=$([[ $table == logs ]] && echo 'game, hex(log)' || echo '*') # it has no copies
    sqlite3 -csv some.db "SELECT $columns FROM $table" >"$table.csv"
    echo ".import --csv $table.csv $table"
done >imports.sql
{ echo 'PRAGMA ignore_check_constraints = 1; BEGIN;' && cat imports.sql && echo 'COMMIT;'; } >>import.sql
best import
row "sr-load's rows a second, against sqlite3 .import" "$cpu / $loading" '>=' 2 2

row "bytes a game in a run of 10,000" "$(wc -c <some.srl) / 10000" '<=' 200
for game in $(seq 200); do sr-record --seed "$seed$game" --format srl -o - 2>/dev/null | wc -c; done | sort -n >sizes
row "bytes of a game alone, median of 200" "$(sed -n 100p sizes)" '<=' 512
row "bytes of a game alone, 9th decile" "$(sed -n 180p sizes)" '<=' 512

record -o one.srl
twenty() { for _ in $(seq 20); do "$@"; done; }
for command in 'sr-verify one.srl' 'sr-show one.srl' 'sr-convert --force -o one.srn one.srl' 'load one.db one.srl'; do
    read -r -a words <<<"$command"
    best twenty "${words[@]}"
    row "one game through ${words[0]}, ms" "1000 * $wall / 20" '<=' 10 1
done

# An app log in which nobody ever acts. Each deck is shuffled at every second draw.
idle_log() {
    awk -v turns="$1" 'BEGIN { for (t = 1; t < turns; t++) {
        printf "P%d ends turn %d\n", t % 2, t
        shuffle = "Shuffled discard pile to form new deck\n"
        printf "%sIt is now P%d'"'"'s turn %d\n", t == 3 ? "Drew 2 cards.\n" shuffle "Drew 3 cards.\n" : (t % 4 == 3 || t % 4 == 0 ? shuffle : "") "Drew 5 cards.\n", (t + 1) % 2, t + 1
    } }'
}
for turns in 25 250 2500; do
    idle_log $turns >idle.txt
    sr-verify --quiet idle.txt
    mapfile -t copies < <(yes idle.txt | head -n $((250000 / turns)))
    best sr-verify --jobs 1 "${copies[@]}"
    usual=${usual-$cpu}
    /usr/bin/time -f %M -o memory sr-verify idle.txt >/dev/null
    row "time a turn at $turns turns, against 25 ($(($(<memory) / 1024)) MB)" "$cpu / $usual" '<=' 1.25 2
done

speed_up sr-record record --games 100000 -o core.srl
speed_up sr-verify sr-verify core.srl
speed_up "sr-load's replay (games already there)" sr-load some.db some.srl
for command in 'sr-record --games 1000000 -o million.srl' 'sr-verify million.srl' 'sr-convert -f srl -o /dev/null million.srl'; do
    read -r -a words <<<"$command"
    /usr/bin/time -f %M -o memory "${words[@]}" >/dev/null
    row "a million games through ${words[0]}, MB" "$(<memory) / 1024" '<=' 64
done

best load core.db core.srl --jobs 1
row "sr-load's time a game, 100,000 against 10,000" "$cpu / 10 / $loading" '<=' 1.25 2
for report in $(sr-query --help | sed -n '/needs reviews/d; /^Reports:/,/^$/s/^  \([a-z-]*\).*/\1/p'); do
    mapfile -t player < <([[ $report != habits ]] || printf '%s\n' --player greedy1)
    best sr-query core.db "$report" "${player[@]}"
    row "the report $report on 100,000 games, ms" "1000 * $wall" '<=' 1000
done

mkdir event
echo round,player1,player2,winner >results.csv
for game in $(seq 1000); do
    record --seed "$seed$game" --names "a$((game % 100)),b$((game % 100))" --round $((game / 100)) -o "event/$game.srl"
    echo "$((game / 100)),a$((game % 100)),b$((game % 100)),1"
done >>results.csv
best sr-audit --results results.csv event
row "an audit of 1,000 games, ms" "1000 * $wall" '<=' 2000

# big_audit NAME ROW: 10,000 logs, with that row for game N.
big_audit() {
    { echo round,player1,player2,winner,log && for game in $(seq -f %06g 10000); do echo "${2//N/$game}"; done; } >results.csv
    best sr-audit --results results.csv big
    row "an audit of 10,000 rows, $1, ms" "1000 * $wall" '<=' 2000
}
rm -r event && mkdir big
# shellcheck disable=SC2016  # awk's fields
name_games() { awk -v pair="$1" '/^\[Player1/ { close(file); game = sprintf("%06d", ++count); file = "big/" game ".srn" }
    /^\[Player[12]/ { $2 = "\"" substr($1, 8) "-" (pair ? "" : game) "\"]" } file { print >file }' some.srn; }
name_games 0
big_audit "all different players" 1,1-N,2-N,1,
big_audit "no name matching" 1,one-N,two-N,1,
name_games 1
big_audit "one pair of players" N,1-,2-,1,
big_audit "one pair and a log column" N,1-,2-,1,N.srn
