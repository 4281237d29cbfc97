#!/usr/bin/env bash
# Reviews of real games.
. tests/tap.sh

logs=$SHARED/app-logs
# review JQ_FILTER ARGUMENT...
review() { sr-review --format json "${@:2}" | jq -c -r "$1"; }

is "scrapping Blob Wheel to afford Command Ship is no mistake" \
    "$(review '[.mistakes, (.purchases[] | select(.card == "Command Ship") | .worth > 0.1)]' --turns 5 "$logs/core/014.txt")" '[[],true]'
is "and nothing ranks far above it" \
    "$(review '.options | .[0].chance - (.[] | select(.played).chance) < 0.02' --what-if 5 "$logs/core/014.txt")" true
is "Combat left unspent before Mech World is for Mech World" \
    "$(review '[.mistakes[].better]' --turns 21 "$logs/extras/106.txt")" '["attack Mech World"]'
is "what-if has that line too, above what was played" \
    "$(review '.options | map(select(.played or (.line | index("attack Mech World"))).played)' --what-if 21 "$logs/extras/106.txt")" '[false,true]'
is "and a win that showed only after a draw" "$(review '.options[0] | [.chance, .played]' --what-if 21 "$logs/extras/070.txt")" '[1,false]'
is "also where a line that only mostly wins comes first" "$(review '.options[0].chance' --what-if 37 "$logs/extras/101.txt")" 1
# shellcheck disable=SC2016 # a variable of jq's
is "no start of the played line is offered without a reason" \
    "$(review '.options | (.[] | select(.played).line) as $played | map(select(.line == $played[:.line | length] and (.text | contains("; that ") | not))) | length' \
        --what-if 25 "$logs/extras/120.txt")" 1
sr-review --format json --turns 1-2 "$logs"/{core,fleets,extras} >openings.json
is "an opening Cutter is worth its place, and nobody is told to buy an Explorer for it" \
    "$(jq -c -s '[([.[].purchases[] | select(.card == "Cutter").worth] | length > 5 and min > 0.02),
        [.[].mistakes[] | select(.action == "buy Cutter")]]' openings.json)" '[true,[]]'
is "nor for a Trading Post, where a hero left unused is the mistake" "$(review '[.mistakes[].better]' --turns 3 "$logs/extras/077.txt")" '["scrap Admiral Rasmusson"]'

is "an ability that was passed by twice is one mistake" "$(review '.mistakes | length' --turns 2 "$logs/extras/057.txt")" 1

has "a scrap that was passed up is judged, though no line says so" "$(review '.mistakes[].text' --turns 13 "$logs/core/010.txt")" \
    "North123 declines to scrap a card with Patrol Mech"

is "a reason compares the line with what was played" \
    "$(review '[.mistakes[].reason]' --turns 12 "$logs/fleets/019.txt") $(review '[.mistakes[].reason]' --turns 27 "$logs/extras/120.txt")" \
    '["destroys Trading Post, but gains 3 less Authority"] ["destroys Brain World, at the price of Battle Station, but gains 1 less Authority"]'
is "what could still be done is not laid to the purchase before it" "$(review '[.mistakes[].action]' --turns 19 "$logs/extras/120.txt")" '["end"]'
is "nor to an attack that the better line has too" "$(review '[.mistakes[].action] | index("attack Trading Post")' --turns 29 "$logs/extras/120.txt")" null
advice() { review '[.mistakes[].text | sub(".*better: "; "")] | join("|")' --turns "$2" "$logs/$1.txt"; }
is "advice leaves the player's purchases alone where they are beside the point" "$(advice fleets/016 27)" \
    "attack Central Station, with the rest as played. That destroys Central Station, but deals 5 less damage."
has "and scraps no good card where it is enough to scrap none" "$(advice fleets/019 31)" "scrap nothing with Supply Bot, then play Cutter, with the rest as played."
has "a play whose order is the point is said" "$(advice fleets/038 19)" "play Battle Station, then play Embassy Yacht"
has "what needs a good draw is only probable" "$(advice fleets/019 39)" "That probably destroys Barter World"
is "a sacrifice that suits only the bot's own style is not advised, though others are" \
    "$(review '[.mistakes[] | select(.seat == 2).better]' --turns 28-32 "$logs/core/011.txt")" '["scrap Dreadnaught"]'
is "a purchase that earlier advice does without is no second mistake" "$(review '.mistakes | length' --turns 16 "$logs/core/001.txt")" 1
is "a choice is judged where the log shows only its gain" "$(review '[.mistakes[] | [.action, .better]]' --turns 10 "$logs/fleets/040.txt")" '[["choose trade","choose combat"]]'
is "in a lost game a mistake is told as the little that it costs" "$(review '[.mistakes[].loss | . > 0 and . < 0.05]' --turns 11 "$logs/core/006.txt")" '[true]'
is "no card is given up that the advice can do without" "$(advice fleets/023 27)" \
    "scrap Farm Ship, then attack Orbital Gun Platform. That destroys Orbital Gun Platform, at the price of Farm Ship."
has "nor is one that comes back a price" "$(advice fleets/050 20)" "at the price of Outland Station."
is "a reason owes nothing to an event that the log does not show" "$(advice fleets/047 6)" \
    "scrap Scout from hand, with the rest as played. That takes Scout out of the deck, but goes without Explorer."
has "a base that is spared is a price" "$(advice fleets/038 22)" "but leaves Starmarket standing."
is "two ways to destroy one base are one mistake" "$(review '[.mistakes[].reason[:17]]' --turns 11 "$logs/extras/104.txt")" '["destroys The Hive"]'
has "a missed win says where it starts, and where it slipped" "$(review '.missed_wins[].text' --turns 24 "$logs/fleets/031.txt")" \
    'could have won after "play Command Ship": play Blob Fighter, play Battle Pod, attack 14; a win was there until "attack Barter World"'
is "advice that surely wins is a missed win" "$(review '[.mistakes, .missed_wins[].actions[-1]]' --turns 36 "$logs/extras/108.txt")" '[[],"attack 9"]'
has "a reason tells what is lost too" "$(review '.mistakes[].text' --turns 11 "$logs/extras/055.txt")" "but gains 5 less Authority."
has "the story has the wins that the loser missed" "$(review .summary "$logs/fleets/019.txt")" "Player missed four wins, the first in turn 32."

has "and the prize that an early turn left in the row" "$(review .summary --chances "$logs/core/008.txt")" "with Port of Call in the row for Hard AI to buy next"
has "and the turns that the loser passed" "$(review .summary --chances "$logs/core/013.txt")" "south played no card in turns 24 and 26."
has "and what won an open game" "$(review .summary --chances "$logs/core/005.txt")" "as the last turn began, and then dealt 16 damage."

sr-review --format json "$logs/core" >core.json
is "to be on turn does not flatter a player's chance" \
    "$(jq -s '[.[].chances | . as $all | range(1; length) | ($all[.].chance - $all[. - 1].chance) * (. % 2 * 2 - 1)] | add / length | fabs < 0.015' core.json)" true
is "no mistake costs more than its turn left in doubt" \
    "$(jq -s -c '[.[] | .chances as $all | .mistakes[] | ($all[.turn].chance // empty) as $after | .loss + (if .seat == 1 then $after else 1 - $after end)] | [length > 15, max <= 1]' core.json)" '[true,true]'
check "the reviews fit their schema" fits_schema review <core.json
sr-show --format json "$logs/core" >shown.json
is "no purchase is advised that was made in that turn" \
    "$(jq -n --slurpfile reviews core.json --slurpfile shown shown.json '[range($reviews | length) as $game | $reviews[$game].mistakes[] |
        . as $mistake | [$shown[$game].transcript[] | select(.turn == $mistake.turn).bought[] | "buy " + .card] | index($mistake.better)] | length > 3 and all(. == null)')" true

seen() { review '{chances, mistakes, seats, summary}' --seat 1 "$SHARED/cases/play/$1"; }
is "a seat's review owes nothing to the other hand" "$(seen seat-a.srn)" "$(seen seat-b.srn)"
options() { review .options --seat 1 --what-if 21 "$SHARED/cases/play/$1"; }
is "nor do its options" "$(options seat-a.srn)" "$(options seat-b.srn)"
