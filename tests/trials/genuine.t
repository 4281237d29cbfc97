#!/usr/bin/env bash
# The long form of tools/genuine.t, and the sweep of single edits to real logs.
. tests/genuine.sh
. tests/tap.sh

mimicked trial 100000
mapfile -t logs < <(find mimicked -type f | sort | head -n 400)
tampered "${logs[@]}"
if [[ -d $SHARED/app-logs ]]; then
    "$BUILD/tests/helpers/edits" "$SHARED"/app-logs/{core,fleets,extras}/*.txt >"$BUILD/edits.tsv"
    figure "$(awk '{ legal += $1; made += $2 } END { print legal, "of", made }' "$BUILD/edits.tsv") edits stay legal; see $BUILD/edits.tsv"
fi
