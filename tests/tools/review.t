#!/usr/bin/env bash
# sr-review: missed wins, mistakes, hindsight, the story and what-if.
. tests/tap.sh

log=$SAMPLES/app-log.txt
seeded='Sets core; Seed 0202020202020202020202020202020202020202020202020202020202020202'
row='Row Command Ship, Blob Fighter, Mothership, Brain World, Fleet HQ'
starters='Deck1 6 Scout, 2 Viper; Hand2 5 Scout; Deck2 3 Scout, 2 Viper'
# game 'TAG VALUE; ...' ACTIONS
game() { tr ';' '\n' <<<"$1" | sed -E 's/^ *([^ ]+) (.*)/[\1 "\2"]/' && echo "$2"; }
# review JQ_FILTER OPTION... < GAME
review() { sr-review --format json "${@:2}" - | jq -c -r "$1"; }

exits 0 "turn 21: Ana could have won: play Ram, scrap Battle Station, attack Trading Post, attack 6" sr-review "$SAMPLES/puzzle.srn"
is "and is lost at the last action that could have led to it" \
    "$(game "$seeded; Hand1 Ram, Scout; Authority2 5" 'play Ram, play Scout, end' | review '.missed_wins[] | [.step, .lost_at]')" '[0,2]'
wins() { game "$seeded; $1" end | review '[.missed_wins[].actions | join(", ")]'; }
is "a planted win is found" "$(wins 'Hand1 Ram, Scout; Play1 Battle Station; Play2 Trading Post; Authority2 6')" \
    '["play Ram, scrap Battle Station, attack Trading Post, attack 6"]'
is "but not one that is a point short" "$(wins 'Hand1 Ram, Scout; Play1 Battle Station; Play2 Trading Post; Authority2 7')" '[]'
is "nor one that needs a lucky draw" "$(wins 'Hand1 Corvette; Deck1 Ram, 4 Scout; Authority2 6')" '[]'
is "without a seed too, a win can use the hand" \
    "$(game 'Sets core; Turn 9; Authority2 6; Play2 Trading Post; Play1 Battle Station; Hand1 Ram' 'play Ram, attack Trading Post, attack 1, end' |
        review '.missed_wins | length')" 1

miser() { game "$seeded; Turn 5; $row; Deck1 6 Scout, 2 Viper; Hand1 Freighter, Trade Pod, Scout; $1" 'play Freighter, play Trade Pod, play Scout, end'; }
one='Hand2 Ram, 4 Scout; Deck2 4 Scout, 2 Viper, Cutter' two='Hand2 Cutter, 2 Viper, 2 Scout; Deck2 6 Scout, Ram'
is "Trade left unspent is one mistake, with its reason" \
    "$(miser "$one" | review '[.mistakes[] | [.action, .kind, .loss > 0.1, (.better | startswith("buy")), (.reason | startswith("gets"))]]')" \
    '[["end","purchase",true,true,true]]'
is "it is judged alike whatever is hidden" "$(miser "$one" | review .mistakes)" "$(miser "$two" | review .mistakes)"
is "a seat's chance owes nothing to the other hand" \
    "$(miser 'Hand2 Battle Blob, Dreadnaught, 3 Scout; Deck2 5 Scout, 2 Viper' | review '.chances[0]' --seat 1)" \
    "$(miser 'Hand2 5 Scout; Deck2 5 Scout, 2 Viper' | review '.chances[0]' --seat 1)"

unseeded="Sets core; Turn 5; Hand1 2 Freighter; $starters"
is "of a hidden row, only the card that was taken next is advised" \
    "$(game "$unseeded" 'play 2 Freighter, end, play 5 Scout, buy Cutter, end' | review '[.mistakes[] | select(.seat == 1) | .better_line[] | select(startswith("buy"))] - ["buy Explorer"]')" \
    '["buy Cutter"]'
is "Combat left unspent before an outpost is advised to be spent" \
    "$(game "Sets core; Turn 15; Hand1 Battle Blob; Play2 Mech World; Discard2 Battle Mech, Ram, Cutter; $starters" 'play Battle Blob, end' | review '[.mistakes[] | [.better, .reason]]')" \
    '[["attack Mech World","destroys Mech World and deals 2 more damage"]]'
is "a needless scrap is found whatever was bought after it, and its reason counts the cards" \
    "$(game "Sets core; Turn 7; Hand1 Scout; Play1 Space Station; $starters" 'use Space Station, play Scout, attack 2, scrap Space Station, buy Explorer, buy Explorer, end' |
        review '[.mistakes[] | [.action, .reason]]')" \
    '[["scrap Space Station","keeps Space Station, but goes without two Explorers"]]'
is "so is a draw that was left unused" \
    "$(game 'Sets core; Turn 15; Authority1 3; Authority2 8; Hand1 Battlecruiser; Deck1 4 ?; Unseen1 Ram, Battle Blob, 2 Scout; Hand2 5 Viper' 'play Battlecruiser, attack 5, end' |
        review '[.mistakes[] | [.better, (.reason | endswith("plays 1 more card, at the price of Battlecruiser"))]]')" '[["scrap Battlecruiser",true]]'
has "a mistake of order is told with what should come first" \
    "$(game 'Sets core; Turn 15; Hand1 Embassy Yacht, Barter World; Play1 Blob Wheel; Deck1 4 ?; Unseen1 Ram, Battle Blob, Cutter, Dreadnaught; Discard1 6 Scout; Hand2 5 Scout; Deck2 Ram, Battle Blob, Flagship, Cutter, Battlecruiser, 2 Viper' \
        'play Embassy Yacht, play Barter World, use Barter World, choose authority, use Blob Wheel, attack 1, end' | review '.mistakes[].text | sub(", which.*better:"; ":")')" \
    "plays Embassy Yacht too soon: play Barter World, then play Embassy Yacht. That deals"
carrier() {
    game 'Sets core; Turn 15; Hand1 Blob Carrier; Play1 Blob Wheel; Deck1 6 Scout, 2 Viper; Hand2 2 Freighter; Deck2 5 Scout, Ram, Cutter, Battle Blob' \
        "play Blob Carrier, use Blob Wheel, attack 8, end$1" | review '[.mistakes[] | select(.seat == 1).better_line[:2]]'
}
is "a free ship is advised only if it was surely in the row" "$(carrier ', play 2 Freighter, buy Command Ship, end') $(carrier '')" \
    '[["use Blob Carrier ally","acquire Command Ship"]] []'
has "advice names a card that was left unplayed" \
    "$(game "$seeded; Turn 5; ${row/Blob Fighter/Cutter}; $starters; Hand1 2 Scout" 'play Scout, end' | review '.mistakes[].text')" "play Scout, then buy Cutter"
is "a good purchase is no mistake, and has a worth" \
    "$(game 'Sets core' 'play 2 Scout, play Viper, buy Cutter, attack 1, end' | review '[.mistakes, (.purchases[] | .card, .worth > 0.03)]')" '[[],"Cutter",true]'

record --seed a --players random,greedy --names Ana,Bo -o rout.srn
sr-review --format json rout.srn >rout.json
check "a review fits its schema" fits_schema review <rout.json
has "it opens with the winner and the deciding turn" "$(jq -r .summary rout.json)" \
    "Bo beat Ana in turn $(jq .turns rout.json). It was decided in turn $(jq .decided_in rout.json), when "
is "the final blow is no turning point" "$(jq '.turns as $last | [.decided_in, .turning_points[].turn] | max < $last' rout.json)" true
is "random play is the less accurate" "$(jq '.seats[.winner - 1] as $bo | .seats[2 - .winner] | .accuracy < $bo.accuracy and .decisions < $bo.decisions - 0.1' rout.json)" true
is "decisions and luck add up to the result" \
    "$(jq '.chances[0].chance + .seats[0].decisions - .seats[1].decisions + .seats[0].luck - (2 - .winner) | fabs < 0.005' rout.json)" true
is "no chance is certain" "$(jq '[.chances[].chance] | min > 0 and max < 1' rout.json)" true
check "a review is the same on any number of threads" cmp <(sr-review -j1 "$log" rout.srn) <(sr-review -j3 "$log" rout.srn)
lacks "with --chances nothing is said of mistakes" "$(sr-review --chances rout.srn)" Mistakes

is "what-if ranks a missed win first, and marks what was played" \
    "$(review '.options | [.[0].chance, .[0].played, (map(select(.played)) | length), (map(.chance) | . == (sort | reverse))]' --what-if 21 <"$SAMPLES/puzzle.srn")" '[1,false,1,true]'
is "the last turn's play is marked too" "$(review '.options[0] | [.played, .chance]' --what-if "$(jq .turns rout.json)" <rout.srn)" '[true,1]'
exits 0 "None of those turns is in this game" sr-review --turns 50-60 "$log"
is "what-if works at the end of a position" \
    "$(game "$seeded; Turn 5; $row; $starters; Hand1 2 Freighter" '' | review '.options | [length > 2, (.[0].text | contains("buy"))]' --what-if end)" '[true,true]'
check "options fit their schema" fits_schema options < <(sr-review --format json --what-if 5 "$log")
exits 2 "turn 99 is not in this game" sr-review --what-if 99 "$log"
exits 2 "would show the other hand" sr-review --what-if 2 --seat 1 rout.srn
exits 2 "the game is over" sr-review --what-if end rout.srn

record --seed a --games 2000 -o many.srl
has "a long run shows its progress on a terminal" "$(expect -c 'set timeout 60; spawn sh -c "sr-review many.srl >/dev/null"
    expect "a second"; send "\003"; expect eof')" "a second"
