#!/usr/bin/env bash
# Real games as people paste them, and as a forger would edit them.
. tests/genuine.sh
. tests/tap.sh

cases=$SHARED/cases/verdicts
while IFS=$'\t' read -r file expected _; do
    check "$file is $expected" grep -qxE "$expected" <(facts .verdict "$cases/$file" | sort -u | xargs)
done < <(tail -n +2 "$cases/manifest.tsv")
is "what cannot be disproved is named" "$(facts '.assumes[-1]' "$cases"/{invented-gambit.txt,claimed-timeout.txt,arranged.srn,state-without-seed.srn} | xargs)" \
    "gambits awarded position checkpoints"

real=("$SHARED"/app-logs/{core,fleets,extras}/*.txt)
mangled "${real[@]}"
tampered "${real[@]}"
is "none of those is legal" "$(grep ': legal' tampered.txt)" ""
for forgery in "$SHARED"/forgeries/*.txt; do
    printf '%s\ngg\nPlayed Death Star\nPlay all\n' "$(<"$forgery")" >"chat-${forgery##*/}"
done
check "no chat excuses a forgery" cmp <(facts .fault "$SHARED"/forgeries/*.txt) <(facts 'select(.game == 1) | .fault' chat-*)

"$BUILD/tests/helpers/edits" "$SHARED"/app-logs/*/0[0-9][16].txt >edits.tsv
is "a changed number passes only in a prompt" "$(awk -F'\t' '$3 == "number" { made++; if ($1 && $4 !~ /^(Resolving|Chose)/) print } END { print (made > 20) }' edits.tsv)" 1
