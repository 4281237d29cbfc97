#!/usr/bin/env bash
# Whole events: honest ones have no finding, and each fraud is found.
. tests/events.sh
. tests/tap.sh

for sets in core core,frontiers all; do
    mkdir "$sets" && "$BUILD/tests/mimic/mimic" --seed "event $sets" --sets "$sets" --games 90 --folder "$sets"
done
try_event all 1 all/*
try_event "" 2 core,frontiers/*
try_event "" 3 core/*

use_other_sets() { renamed "$(facts 'select(.turns > 15 and .winner and (.sets | length > 1)) | .file' core,frontiers | head -1)" "$won" "$lost" >"$log"; }
seed_a_game() { rm "$log" && record --seed s --names "$won,$lost" "$@" -o "${log%.txt}.srn"; }
use_commanders() { seed_a_game --sets "core,$(sr-cards -f json | jq -s -r 'map(select(.kind == "commander").set) | .[:2] | join(",")')"; }
use_app_rules() { seed_a_game --turn-limit 1 && sed -i '1a [Rules "app"]' "${log%.txt}.srn"; }
plant use_other_sets odd-sets
plant use_commanders odd-sets
exits 1 "the game has a commander" sr-audit --sets core -r fraud/results.csv fraud/logs
plant use_app_rules wrong-rules
lacks "unless the event has them" "$(findings fraud --rules app)" wrong-rules

plant claim_timeout lone-timeout
sed -i '1s/$/,score/; 2,$s/$/,Time out/' fraud/results.csv
is "unless the sheet says so" "$(findings fraud)" ""
sed -i '1s/score/ruling/; s/Time out/-/' fraud/results.csv
exits 1 "Open findings: 1" sr-audit -r fraud/results.csv fraud/logs
timeout=$(facts 'select(.ending == "awarded") | .file' fraud/logs)
ln "$timeout" "$timeout.link.txt"
is "one file under two names is one copy" "$(findings fraud)" lone-timeout
cp "$timeout" "$timeout.copy.txt"
is "a second copy backs it" "$(findings fraud)" ""
is "two copies may be required" "$(findings event --two-copies)" lone-copy
