#!/usr/bin/env bash
# Variants, in each tool.
. tests/tap.sh

verdicts() { facts '.verdict' "$@" | sort -u | xargs; }
mapfile -t variants < <(sr-cards --list-variants | cut -d' ' -f1)
is "the app's two and the printed twenty" "${#variants[@]}" 22
is "those with one source are unconfirmed" "$(sr-cards --list-variants -f json | jq -r 'select(.unconfirmed).variant' | xargs)" \
    "frantic-preparations frontier-expedition picking-sides maximum-warp fleeting-opportunities rapid-construction"
for variant in "${variants[@]}"; do
    record --seed "$variant" --variant "$variant" --sets all --players greedy,random --games 4 -o "$variant.srl"
    is "$variant is recorded, and verifies" "$(facts '[.verdict, .variant, .assumes[]] | join(" ")' "$variant.srl" | sort -u)" "legal $variant"
done
exits 2 'did you mean "Total War"' sr-verify --variant totl-war total-war.srl
is "the tag wins over the option" "$(verdicts --variant none total-war.srl)" legal
has "it outlasts --anonymise" "$(sr-convert --anonymise -o - total-war.srl)" '[Variant "total-war"]'
exits 2 'unsupported (unknown): unknown variant "house rules"' sr-verify - <<<$'[Variant "house rules"]\nend'
has "and such a log still converts" "$(sr-convert -o - - <<<$'[Variant "house rules"]\nend')" 'house rules'
has "a transcript tells the loyalties" "$(sr-show -g 1 entrenched-loyalties.srl)" "is loyal to"
exits 0 "under Early Recruitment" sr-review -g 1 --turns 1 early-recruitment.srl

# App logs do not declare theirs.
mimic() { "$BUILD/tests/mimic/mimic" --seed variant --sets core --variant "$1"; }
for variant in viper-draws market-rising border-skirmish commitment-to-the-cause maximum-warp recruiting-drive; do
    mimic "$variant" >"$variant.txt"
    exits 2 "--variant $variant judges it" sr-verify "$variant.txt"
    is "under which it is legal" "$(facts '[.verdict, (.assumes | index("variant") > 0)] | join(" ")' --variant "$variant" "$variant.txt")" "legal true"
    is "and under none illegal" "$(verdicts --variant none "$variant.txt")" illegal
done
is "the option leaves the id alone" "$(facts .id --variant viper-draws viper-draws.txt)" "$(facts .id viper-draws.txt)"
is "sr-convert writes it down" "$(sr-convert --variant viper-draws -o - viper-draws.txt | verdicts -)" legal
opening=$'Played Viper\nAna > Viper +1 Combat (Combat:1)\nDrew 1 cards.\nAna ends turn 1\nDrew 5 cards.\nIt is now Bo\'s turn 2'
is "one player alone shows no variant" "$(verdicts - <<<"$opening")" illegal
is "both do" "$(verdicts - <<<"$opening"$'\nPlayed Viper\nBo > Viper +1 Combat (Combat:1)\nDrew 1 cards.')" unsupported
is "a cheat under a variant is caught" "$(sed -E '0,/ -2 Trade/s// -1 Trade/' viper-draws.txt | verdicts --variant viper-draws -)" illegal
sed -E '200,$s/Scout \+1 Trade/Scout +4 Trade/' <(sed -E 's/<\/?color[^>]*>//g' viper-draws.txt) >forged.txt
is "and blamed on its own line, undeclared too" "$(facts '[.verdict, .fault.line]' forged.txt)" "$(facts '[.verdict, .fault.line]' --variant viper-draws forged.txt)"
exits 2 "how the app logs the draft" sr-verify --variant picking-sides "$SAMPLES/app-log.txt"

stored() { sr-query -f csv games.db "SELECT verdict, variant FROM games WHERE NOT seeded" | tail -n +2 | tr -d '\r'; }
sr-load games.db viper-draws.txt total-war.srl >/dev/null 2>&1
is "a game is stored unjudged" "$(stored)" unsupported,
sr-load --variant viper-draws games.db viper-draws.txt >/dev/null
is "and judged once its variant is given" "$(stored)" legal,viper-draws
sr-load games.db viper-draws.txt >/dev/null 2>&1
sr-load --variant total-war games.db viper-draws.txt >/dev/null 2>&1
is "which later loads leave alone" "$(stored) $(sr-query -f srl games.db games | verdicts -)" "legal,viper-draws legal"
is "reports can keep to one" "$(sr-query --variant total-war -f srl games.db games | facts .variant - | uniq -c | xargs)" "4 total-war"

facts '"round,player1,player2,winner\n1,\(.players | join(",")),\(.players[.winner - 1])"' -g 1 total-war.srl >results.csv
sr-convert -g 1 -o game.srn total-war.srl
exits 1 wrong-variant sr-audit -r results.csv game.srn
exits 0 "" sr-audit --variant total-war -r results.csv game.srn
