#!/usr/bin/env bash
# Outside bots: a good one, and each way of being a bad one.
# shellcheck disable=SC2016  # the bots' own variables
. tests/tap.sh

sample=$SAMPLES/bot.py
score=$(sr-record --seed bots --players "exec:$sample,greedy" --paired --games 1000 -o match.srl 2>&1)
figure "$score"
is "the sample bot's 1,000 games verify, and none is awarded" "$(facts '[.verdict, .ending == "awarded"] | join(" ")' match.srl | uniq -c | xargs)" "1000 legal false"
check "the score has an Elo difference" grep -qE '^bot.py [0-9]+, greedy [0-9]+.*, Elo [-+][0-9]+ \([-+][0-9]+ to [-+][0-9]+\)$' <<<"$score"
has "a whole score has one bound" "$(sr-record --seed 1 -p greedy,random -n 100 -o whole.srl)" "Elo +inf (+566 to +inf)"
check "--jobs changes no game" cmp <(sr-record --seed bots -p "exec:$sample,greedy" --paired -n 40 -j 1 -f srn -o - 2>/dev/null) <(sr-convert -g 1-40 -o - match.srl)

# bot NAME BODY: a shell script that notes its process
bot() { printf '#!/bin/sh\necho $$ >>"%s/pids"\n%s\n' "$PWD" "$2" >"$1" && chmod +x "$1"; }
bot spy "tee -a heard | '$sample'"
record --seed spy --sets all --variant early-recruitment --players "exec:./spy,random" --games 6 --jobs 1 -o spied.srl
check "what it is sent fits the schema" fits_schema bot <heard
is "each game has its start and its end" "$(jq -r .type heard | grep -v decide | sort | uniq -c | xargs)" "6 end 6 start"
is "the other hand is never named" "$(jq -c 'select(.view) | .view.players[2 - .seat] | [.hand, .gambits, .missions, .deck]' heard | sort -u)" "[null,null,null,null]"
lacks "nor the seed" "$(<heard)" "$(sr-convert -g 1 -o - spied.srl | sed -n 's/^.Seed "\(.*\)".*/\1/p')"

each() { printf 'while read -r line; do case $line in *decide*) %s ;; esac; done' "$1"; }
# forfeits NAME BODY REASON
forfeits() {
    bot "$1" "$2"
    exits 0 "3 of the games were awarded" sr-record --seed bad -p "exec:./$1,greedy" -n 3 --time-limit "${4-20}" -o "$1.srl"
    is "$1: it loses each" "$(facts '[.verdict, .ending, .players[.winner - 1]] | join(" ")' "$1.srl" | uniq -c | xargs)" "3 legal awarded greedy"
    has "$1: the log says why" "$(sr-convert -o - "$1.srl" | grep '^.Reason')" "$3"
}
forfeits quits 'exit 3' "status 3"
forfeits crashes 'read -r line; kill -SEGV $$' "signal 11"
forfeits hangs 'sleep 1000 & echo $! >>pids; trap "" TERM; wait' "limit of 0.2 seconds" 0.2
forfeits floods 'exec yes end' "1024 bytes or more"
forfeits rambles 'exec tr -d "\n" </dev/urandom' "1024 bytes or more"
forfeits orphans 'sleep 1000 & echo $! >>pids; read -r line; exit 4' "status 4"
forfeits debugs "$(each 'echo thinking; echo end')" 'thinking'
forfeits babbles "$(each "printf 'fly \\033[2J\\377\\n'")" 'which is not one action'
forfeits cheats "$(each 'echo play Mothership')" "cheats owns no Mothership"
forfeits usurps "$(each 'echo 1: concede')" "which is not one action"
printf 'no program\n' >text && chmod +x text
exits 2 "a script needs a #! line" sr-record -p exec:./text,greedy -o text.srl
bot stalls "$(each 'touch asked; sleep 1000')"
for signal in TERM QUIT; do
    rm -f asked
    sr-record -p exec:./stalls,greedy --paired -n 20 --time-limit 500 -o stalled.srl 2>stalled &
    until [[ -e asked ]]; do sleep 0.05; done
    kill -$signal $! && wait $!
    is "$signal calls off a game" "$? $(<stalled)" "2 sr-record: interrupted: nothing was written"
done
rm heard && bot passes "tee -a heard | { $(each 'echo end'); }"
record --seed slide --variant fleeting-opportunities -p exec:./passes,exec:./passes --turn-limit 4 -o slid.srl
is "a sliding row is told from its far end" "$(jq -sr 'map(.view // empty) | sort_by(.turn) | .[0].row_order[:3] | sort | join(",")' heard)" \
    "$(jq -sr 'map(.view // empty) | sort_by(.turn) | .[0].heap[0] as $first | .[3].heap | del(.[index($first)]) | sort | join(",")' heard)"
bot once "$(each 'echo concede; exit')"
is "one that ends after each game is started again" "$(record -p exec:./once,greedy -n 5 -j 1 -o once.srl && facts .ending once.srl | uniq -c | xargs)" "5 concession"
bot lingers "sleep 1000 & echo \$! >>pids; $(each "printf 'CONCEDE \\r\\n'")"
is "case, spaces and CRLF do not matter" "$(record -p exec:./lingers,exec:./lingers -o both.srl && facts .ending both.srl)" concession
is_running() { [[ $(ps -o stat= -p "$1") == [^Z]* ]]; }
is "no process is left behind" "$(while read -r pid; do is_running "$pid" && echo "$pid"; done <pids)" ""
exits 2 "missing: cannot run it" sr-record -p exec:missing,greedy -o none.srl
exits 2 "--time-limit takes seconds" sr-record -p exec:./once,greedy --time-limit soon -o none.srl
