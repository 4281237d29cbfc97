#!/usr/bin/env bash
# What a log proves, what it leaves open, and how each is said.
# shellcheck disable=SC2016  # $d is sed's
. tests/tap.sh

log=$SAMPLES/app-log.txt
edit() { sed -E 's/<\/?color[^>]*>//g' "$log" | sed -E "$1"; }
# verdict NAME EXPECTED < LOG
verdict() { is "$1" "$(facts '[.verdict, .fault.rule, .fault.line] | map(values) | join(" ")' - | xargs -d '\n')" "$2"; }
says() { has "$1" "$(sr-verify -)" "$2"; }

says "a log from turn 4" "unreadable: the start of the game is missing: the log starts in turn 4" < <(edit '1,46d')
says "one without its first line" "starts partway through turn 1" < <(edit 1d)
says "one that lost a purchase" "the start of the game seems to be missing" < <(edit 1,8d)
says "a last turn alone" "no line gives the turn" < <(edit '1,103d; 110,$d')
verdict "a torn number" legal < <(edit '/ends turn 7/,$d' && printf 'Ana ends tu')
verdict "a torn name" legal < <(edit '65,$d' && printf 'Played Trade B')
verdict "an unknown card on the last line" "unsupported unknown 65" < <(edit '65,$d' && echo 'Played Death Star')
verdict "a paste that starts again" "legal legal" < <(edit 3q && cat "$log")
verdict "a game, and one without its start" "legal unreadable unreadable 119" < <(cat "$log" && edit 1,46d)
verdict "a title between two games" "legal legal" < <(cat "$log" && echo 'Bo wins the game' && cat "$log")
for name in 'It is now' 'Bo Cutter' 'Bo > Scout' '>_<' 'Play all' 'Chose' $'\xf0\x9f\x91\xa9\xe2\x80\x8d\xf0\x9f\x9a\x80'; do
    is "the name $name" "$(edit '' | NAME=$name perl -pe 's/Ana/$ENV{NAME}/g' | facts '[.verdict, .players[]] | join(" ")' -)" "legal $name Bo"
done

cheat='6s/-2 Trade \(Trade:1/-1 Trade (Trade:2/'
for after in gg 'Played Death Star' $'\xff' "$(printf '%9000s' x)" "$(yes 'Drew 1 cards.' | head -300)"; do
    verdict "a cheat stands, whatever follows" "illegal wrong-price 6" < <(edit "$cheat; 6q" && echo "$after" && edit 1,8d)
done
verdict "also in the notation" "illegal not-enough-trade 2" < <(printf '[Sets "core"]\nbuy Ram\ngg\n')
verdict "an unconfirmed card that nobody owns" "illegal no-cause 41" < <(edit '41i Ana > Mega Mech +40 Combat (Combat:40)')
launch='s/Imperial Fighter/Cargo Launch/; 82d; 81s/\+2 Combat \(Combat:2/+1 Trade (Trade:1/; 83,$d'
verdict "one that may have another wording" "unsupported unknown 81" < <(edit "$launch" | sed '80s/.*/Played Cargo Launch/')
verdict "a late gambit" "illegal too-late 65" < <(edit '65i Ana > Frontier Fleet +1 Combat (Combat:1)')
verdict "the other player's pick" "illegal out-of-turn 66" < <(edit '66s/Ana/Bo/')
verdict "a pick of another kind" "illegal no-cause 66" < <(edit '66s/scrapping:/discarding/')
verdict "another count of discards" "illegal wrong-amount 95" < <(edit '95s/1/2/')
verdict "another seat" "unsupported unknown 116" < <(edit '116s/1/0/')
verdict "a prompt that nothing has" "unsupported unknown 66" < <(edit '66i Resolving Add 2 Trade or Add 4 Combat')
verdict "a prompt with another number" "illegal wrong-amount 66" < <(edit '66i Resolving Scrap up to 2 cards from your hand or discard pile')
verdict "a prompt for more discards, and then chat" "illegal wrong-amount 95" < <(edit '95s/1/2/; 95a gg')
verdict "the other player's declined pick" "illegal out-of-turn 66" < <(edit '66i Bo is not scrapping any cards')
verdict "a faction for a card that keeps its own" "unsupported unknown 66" < <(edit '66i Changed Trade Bot to Blob')
verdict "a gap before a concession" "illegal missing-effect 107" < <(edit '109,115d; 117,$d')
says "a dodged discard" "-:95: game 1: illegal (answer-first): turn 7, Ana plays on, but Ana must first discard 1 card" < <(edit 95,98d)
says "a variant may cut a first price" "a rule variant" < <(edit "$cheat")
lacks "but passes no outpost" "$(sr-verify "$SAMPLES/app-log-forged.txt")" variant

assumes() { is "$1" "$(facts '.assumes | join(" ")' -)" "$2"; }
assumes "a seeded game assumes nothing" "" < <(sr-record --seed 1 --sets all -f srn -o - 2>/dev/null)
assumes "a conceded app log" "unseeded conceded" <"$log"
assumes "a timeout" "unseeded awarded" < <(edit '116,$d' && printf 'Ana wins the game\n=== Ana has won the game. ===\n')
assumes "a gambit" "unseeded gambits" < <(edit '116,$d' && printf 'Scrapping Political Maneuver\nScrapped Political Maneuver\n')
assumes "a position, and a hash without a seed" "unseeded position checkpoints" < <(printf '[Hand1 "Ram"]\nend = state 1234\n')
assumes "commanders" "unseeded commanders" < <(printf '[Commander1 "Biolord Walsh"]\n[Commander2 "Biolord Walsh"]\nend\n')
says "and so does the text" "; taken on trust: the hidden cards and the concession" <"$log"
is "the sets" "$(facts .sets "$log")" '["core"]'

table='[Sets "core"]
[Row "Cutter, Trade Bot, Blob Fighter, Freighter, Ram"]
play 2 Scouts, play Viper, buy Cutter, refill Mech World, attack, end'
is "a game from a table" "$(facts '[.verdict, .authority, .actions]' - <<<"$table")" '["legal",[50,49],7]'
for row in Scout '2 Brain World' 'Cargo Pod'; do
    verdict "an opening row with $row" "illegal bad-setup" < <(printf '[Sets "core"]\n[Row "%s"]\nend\n' "$row")
done
bot='[Hand1 "Trade Bot, Scout Bot, Scout"]
play Trade Bot'
verdict "a torn entry that reads as a whole one" legal < <(printf '%s, scrap Scout' "$bot")
verdict "which is a fault on a whole line" "illegal answer-first 2" < <(printf '%s, scrap Scout\n' "$bot")
verdict "or if no longer one fits" "illegal answer-first 2" < <(printf '%s, scrap Viper' "$bot")
verdict "a torn attack on a base" legal < <(printf '[Hand1 "Ram"]\n[Play2 "Trading Post"]\nplay Ram, attack')
verdict "a torn checkpoint" legal < <(printf '%s = authority 50 5' "$bot")
verdict "its row is known" "illegal not-in-row 4" < <(printf '%s\n' "$table" 'play 3 Scout, buy Explorer, buy Battle Station')
is "its words survive" "$(sr-convert -f srl -o - - <<<"$table" | sr-convert -f srn -o - - | grep -cxE 'attack|refill Mech World')" 2
verdict "an event after an effect that is passed up" legal < <(printf '%s\n' '[Sets "core,crisis-events,missions"]' '[Secrets1 "Exterminate"]' \
    '[Play1 "Blob Wheel"]' '[Hand1 "Ram"]' 'play Ram, reveal Exterminate, scrap Cutter from row, reveal Galactic Summit')
verdict "the notation in a reply" legal < <(printf 'Hi,\n\n\n\n\n\nhere:\n```\n' && printf '%s\n' "$table" | sed 's/^/> /' && printf '```\nThanks\n')
verdict "two such files joined" "legal legal" < <(printf '%s%s' "$table" "$table")
says "a commander that the sets lack" "that command deck is not among the game's sets" < <(printf '[Sets "core"]\n[Commander1 "Biolord Walsh"]\nend\n')
says "a limit is named" "the limit of 120 cards that one player owns" < <(printf '[Deck1 "121 Scout"]\nend\n')
says "and one on lines" "the limit of 256 lines under one action" < <(edit 1q && yes 'Ana - 0 Trade (Trade:0)' | head -300)

typed() { printf '[Player1 "Ana"]\n[Player2 "Bo"]\n[Sets "core"]\nturn 1\nplay 3 Scout\n%b' "$1"; }
verdicts() { facts .verdict - | sort | xargs; }
is "a typed game is judged beside an app log" "$({ typed 'buy Command Ship\n' && cat "$SAMPLES/app-log.txt"; } | verdicts)" "illegal legal"
is "and below one" "$({ cat "$SAMPLES/app-log.txt" && typed 'buy Command Ship\n'; } | verdicts)" "illegal legal"
is "and far above one" "$({ cat "$SAMPLES/event/logs/r2-ana-cy.srn" && cat "$SAMPLES/app-log-forged.txt"; } | verdicts)" "illegal legal"
for ending in 'buy Cut' 'atta' 'end = authority 5' 'end\n\nSent from my phone\n' 'concede\nresult 2 wins by concession```\n' \
    'concede\nresult 2 wins by concession\n\nDone\nAna\n'; do
    is "a typed game may end in $ending" "$(typed "$ending" | verdicts)" legal
done
is "a misspelt card is not taken for a torn one" "$(typed 'buy Cuter' | verdicts)" unsupported
is "a result that cannot be read accuses nobody" "$(typed 'concede\nresult 2 wins\n' | verdicts)" unreadable
exits 2 "the log starts in turn 3" sr-verify <(printf 'turn 3\nplay Scout\n')
is "a quote below the banner is text" "$({ cat "$SAMPLES/app-log.txt" && printf '\nPlayed Cutter\n'; } | verdicts)" legal
is "generated games that were hard to fit" "$(facts .verdict "$ROOT/tests/logs" | sort -u)" legal
is "no unseen card takes a winning mission's reward" "$(facts '.authority[1]' "$ROOT/tests/logs/winning-mission.txt")" 62
is "nor is one played to no purpose where the log breaks off" "$(facts '.authority[0]' "$ROOT/tests/logs/cut-at-a-mission.txt")" 24
