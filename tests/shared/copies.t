#!/usr/bin/env bash
# Real games count once, however they were cut.
# shellcheck disable=SC2016  # $d is sed's
. tests/tap.sh

real=("$SHARED"/app-logs/{core,fleets,extras}/*.txt)
exits 0 "1 added, 2 already there" sr-load cases.db "$SHARED"/cases/copies/a*.txt
exits 2 "its result would change" sr-convert --checks action -o renewed.srn "$SHARED/cases/copies/false-result.srn"

games=$(facts .id "${real[@]}" | sort -u | wc -l)
exits 0 "$games added" sr-load whole.db "${real[@]}"
mkdir cuts
for log in "${real[@]}"; do
    lines=$(wc -l <"$log")
    sed '$d' "$log" >"cuts/trimmed-${log##*/}"
    for part in 1 3 5 7 9; do head -n $((lines * part / 10)) "$log" >"cuts/$part-${log##*/}"; done
done
sr-load cuts.db cuts "${real[@]}" >/dev/null 2>warnings
is "no copy is said to part" "$(<warnings)" ""
for report in players cards length; do
    check "cut copies change nothing in the report $report" cmp <(sr-query --all whole.db $report 2>&1) <(sr-query --all cuts.db $report 2>&1)
done
figure "$(sql cuts.db 'SELECT count(*) FROM copies') cut copies joined to $(sql cuts.db 'SELECT count(*) FROM games') games"
figure "$(sr-query -f csv --card 'Star Barge' whole.db cards 2>/dev/null | xargs)"
