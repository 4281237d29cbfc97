#!/usr/bin/env bash
# sr-record and sr-convert: seeds, slices, forms and the bots.
. tests/tap.sh

record --seed a --games 600 --jobs 1 -o one.srl
record --seed a --games 600 --jobs 3 -o three.srl
check "threads change no byte" cmp one.srl three.srl
check "nor in verifying" cmp <(sr-verify --jobs 1 one.srl) <(sr-verify --jobs 3 one.srl)
printf 'a\r\n' >seed.txt
record --seed-file seed.txt --games 600 -o file.srl
check "a seed can come from a file" cmp one.srl file.srl
record -o x.srn && record -o y.srn
check "the system's seeds differ" test "$(grep Seed x.srn)" != "$(grep Seed y.srn)"
seq 1 200 600 | parallel --will-cite sr-record --seed a --start {} --games 200 -o 'slice{#}.srl' >/dev/null
cat slice?.srl >slices.srl
is "slices hold the run's games" "$(facts .id slices.srl)" "$(facts .id one.srl)"

sr-convert -o text.srn one.srl && sr-convert -o back.srl text.srn
check ".srl to .srn and back" cmp one.srl back.srl
is "a game can be picked" "$(sr-convert --game 300 -o - text.srn | facts .id -)" "$(facts .id one.srl | sed -n 300p)"
for log in app-log.txt app-log-forged.txt puzzle.srn; do
    sr-convert --force -o a.srl "$SAMPLES/$log" && sr-convert --force -o a.srn a.srl
    is "$log is one game in each form" "$(facts '[.id, .verdict, .fault.rule]' "$SAMPLES/$log" a.srl a.srn | uniq | wc -l)" 1
done
sr-convert --anonymise -o anonymous.srn "$SAMPLES/event/logs/r1-ana-bo.srn" "$SAMPLES/app-log.txt"
is "anonymised games have no name or tag" "$(grep -cE 'Ana|Bo"|Sample Open' anonymous.srn) $(facts .verdict anonymous.srn | xargs)" "0 legal legal"
is "games can be selected" "$(sr-convert --player eve --verdict legal -o - "$SAMPLES/event/logs" | facts '.players | sort' -)" '["Ana","Eve"]'

exits 2 "exists already" sr-record -o one.srl
exits 2 "exists already" sr-convert -o one.srl text.srn
exits 2 "was not written" sr-convert --force -o one.srl text.srn missing.txt
check "a failed run leaves the log as it was" cmp one.srl three.srl

record --seed b --games 2 --paired --players greedy,random --event Open --round 3 -o pair.srn
is "paired games swap the seats on one deal" "$(grep -c 'Round "3"' pair.srn) $(grep Seed pair.srn | uniq | wc -l) $(facts '.players[0]' pair.srn | sort | xargs)" "2 1 greedy random"
record --seed b --turn-limit 4 -o short.srl
is "a stalled game is unfinished" "$(facts '[.verdict, .ending]' short.srl)" '["legal","unfinished"]'
for bots in greedy,greedy random,random learned,learned search,random; do
    record --seed c --sets all --players "$bots" -o all.srl
    is "$bots play all sets" "$(facts '[.verdict, .winner > 0]' all.srl)" '["legal",true]'
done

exits 0 "greedy 400, random 0: greedy scores 100.0% (95% interval 99.0% to 100.0%)" sr-record --seed d --games 400 --players greedy,random -o match.srl
record --seed e --games 10000 -o mirror.srl
read -r turns first < <(sr-verify --format json mirror.srl | jq -r -s '[(map(.turns) | add / length), (map(select(.winner == 1)) | length / 100)] | @tsv')
figure "greedy against itself: $turns turns, and the first player wins $first%"
check "greedy plays like people" awk "BEGIN { exit !($turns >= 23 && $turns <= 28 && $first >= 53 && $first <= 60) }"
check "a run takes at most 200 bytes a game" test "$(wc -c <mirror.srl)" -le 2000000
