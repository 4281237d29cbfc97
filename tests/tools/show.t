#!/usr/bin/env bash
# sr-show and sr-cards, and progress on a terminal.
. tests/tap.sh

is "a turn of an app log" "$(sr-show --turns 5 "$SAMPLES/app-log.txt" | sed -n 3,9p)" "Turn 5: Ana, authority 48 to 48
  plays Trade Bot: +1 Trade
  scraps Scout
  plays Cutter: +4 Authority, +2 Trade
  plays Scout: +1 Trade
  buys Trade Pod: -2 Trade
  ends the turn: draws 5"
is "the same as JSON" "$(sr-show -f json --turns 5 "$SAMPLES/app-log.txt" | jq -c '.transcript[] | [.played, .bought[].card, .scrapped[].from, .hand, .authority]')" \
    '[["Trade Bot","Cutter","Scout"],"Trade Pod",null,null,[52,48]]'
told() { printf '[Sets "core"]\n[Rules "app"]\n[Turn "9"]\n%b\n' "$1" | sr-show "${@:2}" -; }
is "an ally ability is not laid to the action before it" \
    "$(told '[Hand1 "Missile Bot, Missile Mech"]\n[Deck1 "Scout"]\n[Play2 "Fleet HQ"]\nplay Missile Bot, done, play Missile Mech, destroy Fleet HQ' | sed -n '/destroys/,+2p')" "  destroys Fleet HQ
  Missile Bot's ally ability: +2 Combat
  Missile Mech's ally ability: draws 1"
record --seed 1 --games 40 --sets core,crisis-events,cosmic-gambit --turn-limit 6 -o events.srl
openings=$(sr-show -f json --turns 1 events.srl | jq -r '.transcript[0].steps[0].text')
has "an event that is dealt at set-up is told" "$openings" "the row turns up the event "
has "an answer names the event that asked" "$(sr-show events.srl)" "chooses authority, for Bombardment: -6 Authority"
record --seed 1 --games 20 --sets core,alignment,lost-fleet,cosmic-gambit -o tokens.srl
has "tokens are made" "$(sr-show tokens.srl)" "gets Secret"
lacks "but are not listed as scrapped" "$(sr-show -f json tokens.srl | jq -c '[.transcript[].scrapped[].card]')" Secret
has "a seat's view says so" "$(sr-show --seat 2 "$SAMPLES/app-log.txt")" "Only what Bo could see"
exits 1 "outpost Battle Station is still in play" sr-show "$SAMPLES/app-log-forged.txt"
has "a page of no turns says so" "$(sr-show --format html --turns 30-40 "$SAMPLES/app-log.txt" 2>&1 >/dev/null)" "whose last is 8"
exits 2 "no such game" sr-show --game 2 "$SAMPLES/app-log.txt"

sed '/^turn 22/,$d; s/"Battle Blob, Ram/"Mothership, Ram/' "$SAMPLES/puzzle.srn" >secret.srn
for tool in sr-show sr-review; do
    for format in text json html; do
        lacks "$tool --seat hides the other hand in $format" "$($tool --seat 1 --format $format secret.srn)" Mothership
    done
done
has "without it, the hand is there" "$(sr-show secret.srn)" "Hand: Mothership"
lacks "the seed is never there" "$(sr-show --format html secret.srn)" 0000000001

is "a card" "$(sr-cards cutter)" "Cutter: Trade Federation ship, cost 2 (core x3)
    Gain 4 Authority and 2 Trade.
    Trade Federation ally: Gain 4 Combat."
is "the Core Set has 80 cards" "$(sr-cards --sets core -f json | jq -s 'map(.copies) | add')" 80

has "a long run shows its progress on a terminal" "$(expect -c 'set timeout 60; spawn sr-record --games 99999999 -o long.srl
    expect "s left"; send "\003"; expect eof')" "a second"
