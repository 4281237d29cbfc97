#!/usr/bin/env bash
# The text that is made for each card.
. tests/tap.sh

sr-cards --format json >cards.json
check "every card can be listed" test $? = 0

# reads NAME LINE...
reads() {
    is "$1" "$(jq -r --arg name "$1" 'select(.name == $name).text' cards.json)" "$(printf '%s\n' "${@:2}")"
}

reads "Colony Seed Ship" "Gain 3 Trade, 3 Combat and 3 Authority." \
    "If you acquire this card after playing a Trade Federation card in the same turn, you may put it into your hand."
reads "Brain World" "You may scrap up to two cards from your hand or discard pile. Draw a card for each card scrapped this way."
reads "Recycling Station" "Choose one: gain 1 Trade; or discard up to two cards, then draw a card for each card discarded this way."
reads "Assimilator" "Choose one: gain 5 Trade; or gain 8 Combat. After either choice, you may scrap a card from your hand or discard pile." \
    "Machine Cult ally: Scrap this card. Put a card from your opponent's discard pile into your discard pile."
reads "Battle Barge" "Gain 5 Combat. Your opponent discards a card. If you have two or more bases in play, gain another 3 Combat, and you may return a base to its owner's hand."
reads "Central Station" "Gain 2 Trade." \
    "Once a turn, if you have three or more bases in play (this one counts), gain 4 Authority and draw a card."
reads "Converter" "Whenever you scrap a card from your hand or discard pile, gain 2 Combat." \
    "Machine Cult ally: Scrap a card from your hand." \
    "Machine Cult double ally: Scrap a card from your discard pile."
reads "Stealth Needle" "You may copy another ship you have in play. Until the turn ends, this card has that ship's abilities, and that ship's faction as well as its own."
reads "The Colossus" "Gain 10 Combat. Give this card a faction of your choice. Draw a card for each card of that faction you have in play (this one counts)."
reads "Warp" "Once a turn, pay 2 Trade: draw a card, then discard a card."
reads "Biodroid Otto" "The printed card may cost 1 more." \
    "When acquired: Gain one Blob ally and one Machine Cult ally for this turn." \
    "Scrap: Gain one Blob ally and one Machine Cult ally for this turn. Choose one: gain 3 Combat and scrap a card from the trade row; or scrap a card from your hand or discard pile."
reads "Superflare" "Each player shuffles their discard pile into their deck, then draws a card."
reads "Recon Mission" "Each player may acquire an Explorer for free and put it into their hand."
reads "Mobilization" "Each player looks at the top four cards of their deck. They may discard any number of those cards. They put the rest back on top of their deck in any order."
reads "Trade Mission" "The player whose turn it is gains 4 Trade. They may put the next ship they acquire this turn on top of their deck." \
    "The other player draws two cards."
reads "Diversify" "Objective: You have gained at least 4 Trade, 5 Combat and 3 Authority this turn." \
    "Reward: Choose one: gain 4 Trade; or gain 5 Combat; or gain 6 Authority."
reads "Black Market" "The trade row has one more place, open to both players. The first card you buy from that place each turn costs 1 less."
reads "Triumphant Return" "When revealed: You may buy a card from the scrap heap at its cost and put it into your hand." \
    "Scrap: Draw a card."
reads "High Admiral Jochum" "Start with 72 Authority and the gambits Splinter Tech and Jochum's Grand Design. Your hand size is 7, but if you go first you open with 4 cards. Your starting deck is three Assault Shards, two Command Shards, three Recon Shards, three Salvage Shards and three Transport Shards."
reads "Border Skirmish" "Each player starts with 20 less Authority (usually 30 in all)."
reads "Frontier Expedition" "Each starting deck loses two Scouts and gains two Explorers."
reads "Early Recruitment" "Before play, lay out one ship or base of cost 1 from each faction. The players draft them into their starting decks in seat order 1, 2, 2, 1."
reads "Viper Draws" "A player who plays a Viper also draws a card."
reads "Total War" "Each player has this ability. Once a turn, pay 1 Trade: gain 3 Combat."
reads "Recruiting Drive" "Every base costs 1 less. Every ship that a player acquires goes on top of their deck instead of into their discard pile."

# no_line WHAT PATTERN
no_line() {
    is "no line $1" "$(jq -r --arg pattern "$2" 'select(.text | split("\n") | any(test($pattern))).name' cards.json 2>&1)" ""
}

is "every card has text" "$(jq -r 'select(.text == "").name' cards.json)" ""
no_line "reads like code" '\btimes\b|%|null'
no_line "has a doubled space or a gap where words should be" '  | [.,;:]|[.,;:][.,;:]|\b(a|an|the|if|and|or|of|from|each)[.,;:]'
no_line "lacks its full stop" '(^|[^.])$'
no_line "has a sentence without a capital" '(^|\. )[^A-Z]'
no_line "has the wrong article" '\b[Aa] [AEIOUaeiou]|\b[Aa]n [^AEIOUaeiou]'
is "no event speaks to one reader" "$(jq -r 'select(.kind == "event" and (.text | test("\\byour?\\b"; "i"))).name' cards.json)" ""

# asks TAGS ACTIONS: what a refusal says of the open question
asks() { printf '[TradeDeck ""]\n%s\n%s\n' "$1" "$2" | sr-verify - 2>&1; }

has "a prompt is a phrase" "$(asks '[Play1 "Machine Base"]
[Hand1 "Scout"]' 'use Machine Base, end')" \
    ": scrap a card from your hand, for Machine Base"
has "a prompt says what is optional" "$(asks '[Hand1 "Battle Bot, Scout"]' 'play Battle Bot, scrap Ram from row')" \
    ": scrap up to one card from your hand, for Battle Bot"
has "any number stays so after a pick" "$(asks '[Hand1 "Blob Builder, Scout"]
[Row "3 Ram"]' 'play Blob Builder, scrap Ram from row, scrap Scout from hand')" \
    ": scrap any number of cards from the trade row, for Blob Builder"
