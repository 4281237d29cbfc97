#!/usr/bin/env bash
# The long form of tools/genuine.t, copies among many games, and the sweep of single edits to real logs.
. tests/genuine.sh
. tests/tap.sh

mimicked trial 100000
is "no two of them are taken for copies" "$(sr-load --no-actions all.db mimicked 2>&1 | sed 's/.*; //')" "100000 added, 0 already there"
facts 'select(.winner) | [input_line_number, .players[], .players[.winner - 1], .file] | @csv' mimicked/00* | sed '1i round,player1,player2,winner,log' >results.csv
is "nor 10,000 of them in an audit" "$(sr-audit -r results.csv mimicked/00* | grep -cE 'duplicate-game|copies-disagree')" 0
record --seed trial --games 50000 -o recorded.srl
record --seed pairs --games 50000 --paired -o paired.srl
record --seed trial --games 50000 --turn-limit 9 --checks turn -o cut.srl
exits 0 "100000 added, 50000 already there (50000 kept as another copy" sr-load --no-actions recorded.db cut.srl paired.srl recorded.srl
mapfile -t logs < <(find mimicked -type f | sort | head -n 400)
tampered "${logs[@]}"
if [[ -d $SHARED/app-logs ]]; then
    "$BUILD/tests/helpers/edits" "$SHARED"/app-logs/{core,fleets,extras}/*.txt >"$BUILD/edits.tsv"
    figure "$(awk '{ legal += $1; made += $2 } END { print legal, "of", made }' "$BUILD/edits.tsv") edits stay legal; see $BUILD/edits.tsv"
fi
