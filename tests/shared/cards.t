#!/usr/bin/env bash
# The cards' facts against a public card list, in both directions.
# shellcheck disable=SC2016  # the variables are jq's
. tests/tap.sh

# Where the list is wrong, or silent, or gives the printed card and not the app's. Of the last two,
# the app prints one in two factions' colours, and the other's own text gives it all four.
cat >errata.json <<'END'
{
    "Blob World": {"defense": 7},
    "Biodroid Otto": {"cost": 3},
    "Operations Platform": {"outpost": true},
    "The Armory": {"outpost": true},
    "Arcadia": {"outpost": true},
    "Battle Star": {"outpost": true},
    "Sapphire City Base": {"outpost": true, "defense": 5},
    "Scrap Factory": {"outpost": true},
    "Mech Fortress": {"outpost": true},
    "Naval Yard": {"outpost": true},
    "Coalition Stronghold": {"factions": ["Machine Cult", "Trade Federation"]},
    "Lost Dreadnaught": {"factions": ["Blob", "Machine Cult", "Star Empire", "Trade Federation"]}
}
END

# Playable cards of the list that are not in the engine.
unknown="Cosmic Gambit: Wild Gambit
Gambit: Wild Gambit
Universal Storage Box: Brooder, Embassy Transport, Mutant Drone, Orbital Crane, Pod Token, Recovery Mech, Warrior Drone, Worker Drone, Young Queen"

# Cards that only the app has.
unlisted="Asteroid Mining 2, Glorious Return, Gray Market, Hidden Base 2, Market Rising, Secret Splinter Tech, Two-Pronged Attack 2, Viper Draws"

cat >cards.jq <<'END'
def trimmed: gsub("^\\s+|\\s+$"; "");
def key: ascii_downcase | gsub("[^a-z0-9]"; "");
def number: [scan("[0-9]+") | tonumber][0] // 0;
def side($i): split("|")[$i] // "" | trimmed;
def factions: [scan("Blob|Machine Cult|Star Empire|Trade Federation")] | sort;

# Only what is shuffled into a trade, gambit or mission deck has copies.
def is_dealt:
    if .kind == "gambit" then .set | startswith("Command Deck") | not
    else .kind == "event" or .kind == "mission" or (.cost > 0 and .name != "Explorer") end;

# Each playable side of a row. The app gives a hero no faction.
def listed:
    . as $row | range(.Name | split("|") | length) as $i
    | {name: ($row.Name | side($i)), set: ($row.Set | split(",")[0]),
       kind: ($row.Type | side($i) | ascii_downcase
              | sub("legendary "; "") | sub("scenario"; "variant")),
       cost: ($row.Cost | number), defense: ($row.Defense | side($i) | number),
       outpost: ($row.Defense | side($i) | test("Outpost"))}
    | select(.kind | IN("ship", "base", "hero", "tech", "event", "gambit", "mission", "commander", "variant"))
    | .factions = (if .kind | IN("ship", "base") then $row["Faction / Color"] | factions else [] end)
    | .copies = (if is_dealt then $row.Qty | number else 0 end);

def ours($sets):
    .set as $set | .set = ($sets[] | select(.set == $set).name) // $set
    | .outpost = (.kind == "outpost") | .kind |= sub("outpost"; "base") | .factions |= sort;
END

sqlite3 -json :memory: ".import --csv '$SHARED/cards/cards.csv' list" 'SELECT * FROM list' |
    jq -L . 'include "cards"; .[] | listed' >listed.json
sr-cards --list-sets --format json >sets.json
sr-cards --format json |
    jq -L . --slurpfile sets sets.json 'include "cards"; ours($sets + [{set: "variants", name: "Scenarios"}])' >ours.json

ask() {
    jq -n -r -L . --slurpfile ours ours.json --slurpfile listed listed.json --slurpfile errata errata.json \
        "include \"cards\"; $1" 2>&1
}

# A card that is listed in several sets is held to the row of its own.
ask '($listed | group_by(.name | key) | INDEX(.[0].name | key)) as $rows
    | $ours[] | . as $card | $rows[.name | key] // empty
    | {ours: $card, listed: (map(select(.set == $card.set))[0] // .[0])}
    | .erratum = ($errata[0][$card.name] // {})' >pairs.json
check "some hundreds of cards are compared" test "$(jq -s length pairs.json)" -gt 400

for fact in kind cost factions defense outpost copies; do
    is "each card's $fact" "$(jq -r --arg fact $fact '(.listed + .erratum)[$fact] as $wanted
        | select(.ours[$fact] != $wanted) | "\(.ours.name): \(.ours[$fact]), not \($wanted)"' pairs.json 2>&1)" ""
done
is "every erratum corrects something" "$(jq -r 'select(.listed + .erratum != .listed).ours.name' pairs.json | sort)" \
    "$(jq -r 'keys[]' errata.json | sort)"

is "the listed cards that are unknown" "$(ask 'INDEX($ours[]; .name | key) as $known
    | $listed | map(select($known[.name | key] | not)) | group_by(.set)[]
    | "\(.[0].set): \(map(.name) | unique | join(", "))"')" "$unknown"
is "the known cards that are not listed" "$(ask 'INDEX($listed[]; .name | key) as $rows
    | $ours | map(.name | select($rows[key] | not)) | sort | join(", ")')" "$unlisted"
figure "$(jq -s length pairs.json) cards compared, $(jq length errata.json) of them after an erratum"
