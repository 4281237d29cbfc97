#!/usr/bin/env bash
# Real games as people paste them, and with single lines changed.
. tests/genuine.sh
. tests/tap.sh

cases=$SHARED/cases/verdicts
while IFS=$'\t' read -r file expected _; do
    check "$file is $expected" grep -qxE "$expected" <(facts .verdict "$cases/$file" | sort -u | xargs)
done < <(tail -n +2 "$cases/manifest.tsv")
is "what cannot be disproved is named" "$(facts '.assumes[-1]' "$cases"/{invented-gambit.txt,claimed-timeout.txt,arranged.srn,state-without-seed.srn} | xargs)" \
    "gambits awarded position checkpoints"

mangled "$SHARED"/app-logs/{core,fleets,extras}/*.txt

on_sample "$BUILD/tests/helpers/edits" "$SHARED"/app-logs/*/0[0-9][16].txt >edits.tsv
is "a changed number passes only in a prompt" "$(awk -F'\t' '$3 == "number" { made++; if ($1 && $4 !~ /^(Resolving|Chose)/) print } END { print (made > 20) }' edits.tsv)" 1
