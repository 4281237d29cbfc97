#!/usr/bin/env bash
# The sample frauds, and events made of real games.
. tests/events.sh
. tests/tap.sh

while IFS='|' read -r folder options status what; do
    read -r -a words <<<"$options"
    (cd "$SHARED/cases/events/$folder" && sr-audit --results results.csv "${words[@]}" logs) >"$folder.txt"
    is "$folder: $what" $? "$status"
done < <(tail -n +2 "$SHARED/cases/events/manifest.tsv" | tr '\t' '|')
has "the line where copies part" "$(<copies-disagree.txt)" 'line 354 of logs/g1-bo.txt says "Ana(1) conceded"'
check "the champion is first" grep -qE '^ +1 +Bo ' top-cut.txt
check "a half-point bye scores a draw" grep -qE '^ +2 +Cy +1 ' half-bye.txt

for seed in 1 2 3; do try_event all $seed "$SHARED"/app-logs/{core,fleets,extras}/*.txt; done
