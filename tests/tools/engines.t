#!/usr/bin/env bash
# What the author of another engine needs: cards as data, the deal, traces and installed goldens.
. tests/tap.sh

outsider() { /usr/bin/python3 -B "$ROOT/tests/outsider/outsider.py" "$@"; }
trace() { sr-show --format trace "$@" 2>/dev/null; }
card() { jq -c "select(.name == \"$1\") | $2" cards.jsonl; }

sr-cards --format json >cards.jsonl
is "an ability is data" "$(card 'Blob Carrier' '.abilities[1]')" \
    '{"slot":"ally","factions":["Blob"],"effects":[{"op":"acquire","amount":1,"from":["row","explorers"],"to":"deck","waivable":true,"types":["ship"]}]}'
is "and so are a count, a trigger, traits and changes" "$(
    card 'Blob World' '.abilities[0].effects[-1].count'
    card 'Fleet HQ' '.abilities[0].trigger'
    card 'Mech World' .traits
    card 'Prolonged Conflict' .changes
)" '"faction played"
"ship"
["outpost","ally of all"]
{"authority":30}'
is "the schema describes the ops that cards use, and no other" \
    "$(jq -r '."$defs".op.oneOf[].const' "$ROOT/schema/cards.json" | sort)" "$(jq -r '.abilities[].effects[].op' cards.jsonl | sort -u)"
lacks "a page does not carry the data" "$(sr-show -f html "$SAMPLES/puzzle.srn")" '"effects"'

vectors=$(sed -n '/^\.Sh TEST VECTORS/,/^\.Ed/p' "$ROOT/man/sr-chance.7" | sed '1,/^\.Bd/d; $d' | tr -d ' \n')
is "the vectors of sr-chance(7) follow from its text" "$(outsider vectors | tr -d ' \n')" "$vectors"
record --seed starlog -o first.srl
has "Starlog has that seed" "$vectors" "gameseed$(trace first.srl | jq -r .setup.seed)stream"
has "and that hash" "$vectors." "hash$(trace first.srl | jq -r .deal.hash)."

deals() { record --seed a --games 12 --players random,random -o deals.srl "$@" && trace deals.srl; }
every_set=$(sr-cards --list-sets -f json | jq -r .set | grep -vxFf <(jq -r 'select(.type == "event").set' cards.jsonl) | paste -sd,)
for sets in core core,gambit,missions core,pact "$every_set"; do
    is "the page deals ${sets:0:30} as Starlog does" "$(deals --sets "$sets" | outsider deals)" "12 of 12"
done
is "and the events of the opening row" "$(deals --sets core,crisis-events --games 40 | outsider opening_events)" "{True}"
is "and a draft" "$(deals --variant picking-sides | outsider drafts 2)" "12 of 12"
outsider log >outsider.srn
is "a game by the page holds through its reshuffles" "$(facts '[.verdict, .turns]' outsider.srn)" '["legal",21]'

trace "$ROOT"/tests/golden/{games,rules.srn} >goldens.jsonl
is "each state of a golden gives its hash" "$(jq -c 'select(.setup.seed and .deal)' goldens.jsonl | outsider hashes)" "{True}"
is "each golden is refused as it expects" "$(jq '.expect == .refused.rule' goldens.jsonl | sort -u)" true
is "a trace has every action" "$(trace first.srl | jq '.actions == (.steps | length)')" true

position() { printf '[Sets "core"]\n[Hand1 "Trade Bot, Scout"]\n[Deck1 "Ram, Viper"]\n%s\n' "$1" | trace - | jq -c "$2"; }
seed="[Seed \"$(printf %064d 1)\"]"$'\n'
is "a decline that the log leaves out is a step" "$(position "$seed play Trade Bot, play Scout" '[.steps[].notation]')" \
    '["play Trade Bot","done","play Scout"]'
is "a deck is from the bottom, in a position as in a state" "$(position "$seed end" '[.setup.position, .deal.state | .players[0].deck]')" \
    '[["Viper","Ram"],["Viper","Ram"]]'
is "a refused action is data" "$(position "$seed play Trade Bot, scrap Ram from hand" .refused)" \
    '{"rule":"not-in-hand","notation":"scrap Ram from hand","action":{"verb":"scrap","card":"Ram","detail":"hand","amount":0,"seat":1}}'
is "a false claim is no action" "$(position "$seed play Scout, +2 trade" .refused)" '{"rule":"wrong-amount","notation":"+2 trade","action":null}'
is "nor is an effect that a log omits" "$(jq -c 'select(.expect == "missing-effect").refused.action' goldens.jsonl)" null
is "without a seed no pile is guessed at" "$(position "play Scout" '.steps[0] | [.hash, .state]')" \
    '[null,{"turn":1,"on_turn":1,"trade":1,"combat":0,"players":[{"authority":50},{"authority":50}]}]'
exits 2 "use --format json" sr-show -f trace --seat 1 first.srl
exits 2 "use --format json" sr-show -f trace --turns 1-2 first.srl
exits 2 "text, json, html" sr-review -f trace first.srl

page=$ROOT/man/sr-engines.7
MAKEFLAGS='' make -s -C "$ROOT" -o all BUILD="$BUILD" PREFIX="$PWD/a prefix" install
run_page() { PATH="$PWD/a prefix/bin:$PATH" bash -e -o pipefail -c "$(sed -n 's/\\e$/\\/; s/^[$>] //p' "$page")" >/dev/null; }
check "the commands of sr-engines(7) run, once installed" run_page
is "every golden is installed" "$(wc -l <all.jsonl)" "$(wc -l <goldens.jsonl)"
check "and every schema" diff <(cat "$ROOT"/schema/*.json) <(cat 'a prefix'/share/starlog/schema/*)
run_loop() { sed -n '/^for game/,/^\.Ed/p' "$page" | sed '$d' | outsider manual; }
{ cat outsider.srn && echo "play Ram"; } | trace - >core.jsonl
check "its loop runs on a game that the other engine can play" run_loop
trace outsider.srn | jq -c '.steps[-1].hash = "00000000"' >core.jsonl
exits 1 AssertionError run_loop
