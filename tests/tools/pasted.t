#!/usr/bin/env bash
# Logs as people bring them, and players with odd names.
. tests/tap.sh

log=$SAMPLES/app-log.txt
clean=$(facts '[.verdict, .id]' "$log")
same() { is "$1" "$(facts '[.verdict, .id]' -)" "$clean"; }
same "CRLF" < <(sed 's/$/\r/' "$log")
same "CR alone" < <(tr '\n' '\r' <"$log")
same "a byte-order mark" < <(printf '\xef\xbb\xbf' && cat "$log")
same "no indentation" < <(sed 's/^ *//' "$log")
same "tabs" < <(sed 's/^  */\t/' "$log")
same "no-break spaces" < <(sed 's/ /\xc2\xa0/g' "$log")
same "no colour tags" < <(sed -E 's/<\/?color[^>]*>//g' "$log")
same "all that looks like a tag stripped" < <(sed 's/<[^>]*>//g' "$log")
same "blank lines" < <(sed G "$log")
same "curly apostrophes" < <(sed "s/'/\xe2\x80\x99/g" "$log")
same "a title" < <(printf 'Round 3: Ana v Bo\nPlayed last night\n\n' && cat "$log")
is "two games are two" "$(cat "$log" "$log" | facts '[.verdict, .id]' - | xargs)" "$(xargs <<<"$clean $clean")"
is "even after one that was cut" "$({ sed "/turn 4$/q" "$log" && sed 's/Ana/Cy/g' "$log"; } | facts '[.verdict, .turns]' - | xargs)" "[legal,4] [legal,8]"
is "play after the end is no new game" "$({ cat "$log" && echo 'Played Scout'; } | facts .fault.rule -)" game-over
iconv -t UTF-16 "$log" >wide.txt
sed 's/Ana/An\xe4/' "$log" >latin.txt
exits 2 "UTF-16" sr-verify wide.txt
exits 2 "latin.txt:2: game 1: unreadable: byte 0xe4 is not UTF-8" sr-verify latin.txt
for lines in $(seq 1 "$(wc -l <"$log")"); do head -n "$lines" "$log" >"cut-$lines.txt"; done
is "cut after any line, it is legal" "$(facts .verdict cut-*.txt | sort -u)" legal

clean=$(facts '[.verdict, .id]' "$SAMPLES/puzzle.srn")
same "a .srn in any case and spacing" < <(sed -E '/^[a-z]/ { s/.*/\U&/; s/ /   /g; s/^/\t/ }; s/$/\r/' "$SAMPLES/puzzle.srn")
sed 's/play Cutter/play Cuter/' "$SAMPLES/puzzle.srn" >typo.srn
exits 2 'typo.srn:18: game 1: unsupported (unknown): unknown card "cuter" (did you mean "Cutter"?)' sr-verify typo.srn

for name in 12345 Scout 'Battle Station' 'Played' 'Bo ends turn 3' "Bo's" 'a - b > c' '"x", y\z' 'Zoë 🚀' '=1+1' '</script><b>' $'e\e[31m'; do
    NAME=$name perl -pe 's/Ana/$ENV{NAME}/g' "$log" >odd.txt
    sr-convert --force -o odd.srn odd.txt && sr-convert --force -o odd.srl odd.srn
    rm -f odd.db && sr-load odd.db odd.srl >/dev/null
    is "the name $(printf %q "$name") survives" \
        "$({ facts '.verdict + .players[0]' odd.txt odd.srn odd.srl && sr-query --format json odd.db players | jq -r 'select(.wins == 1) | "legal" + .player'; } | uniq)" "legal$name"
done
for format in text json html; do
    lacks "no control character leaves sr-show as $format" "$(sr-show --format "$format" odd.txt)" $'\e'
done
lacks "nor the other tools" "$(sr-verify odd.txt; sr-review --turns 8 odd.txt; sr-query odd.db players; sr-query -f csv odd.db players; cat odd.srn)" $'\e'
