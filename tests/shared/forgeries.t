#!/usr/bin/env bash
# Real games as a forger would edit them.
. tests/genuine.sh
. tests/tap.sh

tampered "$SHARED"/app-logs/{core,fleets,extras}/*.txt
is "none of those is legal" "$(grep ': legal' tampered.txt)" ""
for forgery in "$SHARED"/forgeries/*.txt; do
    printf '%s\ngg\nPlayed Death Star\nPlay all\n' "$(<"$forgery")" >"chat-${forgery##*/}"
done
check "no chat excuses a forgery" cmp <(facts .fault "$SHARED"/forgeries/*.txt) <(facts 'select(.game == 1) | .fault' chat-*)
