#!/usr/bin/env bash
# Each turn of the real games as a position, and playing on from there.
. tests/tap.sh

sr-convert -o real.srl "$SHARED"/app-logs/{core,fleets,extras}
read -r turns longest < <(sr-verify -f json real.srl | jq -r -s 'map(.turns) | [add, max] | @tsv')
for turn in $(seq "$longest"); do
    sr-convert --keep-going --position "$turn" -o - real.srl
done >positions.srn 2>messages.txt
grep -v 'the log ends in turn' messages.txt | sed 's/.*turn [0-9]*\( is no position\)\?: //' >causes.txt
legal=$(facts .verdict positions.srn | grep -cx legal)
refused=$(grep -cE '^(none can hold .|the log ends before its main phase|play starts in a later one)' causes.txt)
figure "of $turns real turns, $legal are positions"
sort causes.txt | uniq -c | sort -rn | sed 's/^/# figure: /'
is "each turn is a legal position, or is refused with its cause" $((legal + refused)) "$turns"
check "nine in ten are positions" test $((10 * legal)) -ge $((9 * turns))
is "none gives a seed, sets or a trade deck" "$(grep -cE '^\[(Seed|Sets|TradeDeck)' positions.srn)" 0

sr-convert --position 9 -o nine.srn "$SHARED/app-logs/core/014.txt" 2>/dev/null
is "hindsight names the hands and the card that was bought" "$(grep -E '^\[(Auth|Hand|Deck|Row)' nine.srn | xargs)" \
    "[Authority1 41] [Authority2 45] [Hand1 5 Scout] [Hand2 5 Scout] [Deck1 8 ?] [Deck2 10 ?] [Row Trade Escort]"

for game in $(seq 1 19 "$legal"); do
    sr-convert --game "$game" -o - positions.srn | sr-record --from - --seed a --jobs 1 -o - 2>/dev/null
done >on.srn
is "they are played on to a legal end" "$(facts '[.verdict, .winner > 0]' on.srn | uniq -c | xargs)" "$(((legal + 18) / 19)) [legal,true]"
