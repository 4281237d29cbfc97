#!/usr/bin/env bash
# Keys that people typed at the terminal.
. tests/tap.sh

play() { sr-record --seed 3 --players human,greedy -o "$1.srn" <"$SHARED/cases/play/$1.keys" 2>&1; }
play lost-scrap >/dev/null
is "a scrap that names no zone is made" "$(sr-show -f json .lost-scrap.srn.resume | jq -r '.transcript[-1].scrapped[].card')" Scout
has "a refusal names the player who typed" "$(play wrong-name | grep -m1 -A9 'scrap viper' | grep 'Not allowed')" "human scraps Viper"
