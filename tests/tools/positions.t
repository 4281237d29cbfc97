#!/usr/bin/env bash
# A turn as a position, and playing on from one: sr-convert --position and sr-record --from.
. tests/tap.sh

cut_at() { sr-convert --keep-going --position "$1" -o - "${@:2}" 2>/dev/null; }
tag() { sed -n "s/^\[$1 \"\(.*\)\"\]/\1/p" "$2"; }
verdicts() { facts .verdict "$@" | sort | uniq -c | xargs; }

# hashed GAMES TURN...: each position, held to the hash that its game had as that turn began.
hashed() {
    local turn
    for turn in "${@:2}"; do
        cut_at "$turn" "$1" | awk -v turn="$turn" '
            NR == FNR { seed = /^\[Seed/ ? $2 : seed; if (/^end/) hash = $NF; if ($0 == "turn " turn) at[seed] = hash; next }
            /^# The questions/ { asks = 1 }
            /^\[Seed/ { seed = $2 }
            /^\[/ { tags = tags $0 "\n" }
            !NF && tags { if (!asks) print tags "state " at[seed] "\n"; tags = asks = "" }' "$1" -
    done
}

# The hash counts the trade deck, so each set is played in a game whose trade deck is not cut.
for set in $(sr-cards --list-sets | awk '{ print $1 }'); do
    sets=$set
    [[ $set =~ ^(core|colony-wars|frontiers)$ ]] || sets+=,core
    sr-record --seed "$set" --sets "$sets" --games 3 --checks turn --jobs 1 -o - 2>/dev/null
done >sets.srn
for variant in maximum-warp fleeting-opportunities entrenched-loyalties warpgate-nexus total-war \
    ready-reserves frontier-expedition early-recruitment; do
    sr-record --seed "$variant" --variant "$variant" --games 3 --checks turn --jobs 1 -o - 2>/dev/null
done >variants.srn
hashed sets.srn {2..24} >hashed.srn
hashed variants.srn {2..16} >>hashed.srn
tally=$(verdicts hashed.srn)
figure "positions held to their game's state hash: $tally"
check "a position has its game's state, in each set" test "${tally#* }" = legal -a "${tally%% *}" -ge 2000

# tables TURN PATH...
tables() { sr-show -f json --turns "$1" "${@:2}" | jq -c '[.players, (.transcript[] | .turn, (.hand, .row | sort), .decks)]'; }
for game in {1..12}; do
    sr-record --seed all --start "$game" --sets all --names "a$game,b$game" -o - 2>/dev/null
done >all.srn
for turn in {2..14}; do
    cut_at "$turn" all.srn | tables "$turn" - >>cut.json
    tables "$turn" all.srn >>whole.json
done
is "with all sets at once it has the hand, the row and the decks" "$(grep -cvxFf whole.json cut.json) $(($(wc -l <cut.json) >= 130))" "0 1"
has "and says that its trade deck is cut" "$(cut_at 2 -g 1 all.srn)" "# The trade deck is cut to the top 127 of its"

record --seed a -o game.srn
{ cut_at 2 game.srn && sed -n '/^turn 2$/,/^end/p' game.srn; } >again.srn
is "the row is refilled as in the game" "$(facts '[.verdict, .turns]' again.srn) $(grep -c 'buy [^E]' again.srn)" '["legal",3] 1'

# Without its seed a game shows less, and all that its position names must be true.
cards() { tag "$1" "$2" | tr , '\n' | awk '!/\?/ { n = $1 + 0 ? $1 : 1; sub(/^ *[0-9]* */, ""); while (n--) print }'; }
unfounded() { comm -23 <(cards "$1" seen.srn | sort) <(cards "$1" true.srn | sort); }
grep -v '^\[Seed' game.srn >observed.srn
for turn in {3..18..3}; do
    cut_at "$turn" game.srn >true.srn && cut_at "$turn" observed.srn >seen.srn
    for pile in Hand{1,2} Discard{1,2} Row; do
        unfounded "$pile" >>unfounded.txt && cards "$pile" seen.srn >>named.txt
    done
    grep -E '^\[(Seed|TradeDeck)' seen.srn >>unfounded.txt
done
is "without a seed, no card is named where it was not" "$(cat unfounded.txt) $(($(wc -l <named.txt) > 60))" " 1"

cat >owed.srn <<'END'
[Player1 "Ana"]
[Player2 "Bo"]
[Rules "app"]
[Turn "7"]
[Hand1 "Imperial Fighter"]
[Deck1 "6 ?"]
[Unseen1 "5 Scout, Cutter"]
[Hand2 "3 ?"]
[Deck2 "3 ?"]
[Unseen2 "3 Scout, 2 Viper, Ram"]
[Play2 "Blob Wheel"]
play Imperial Fighter, attack 2, end
discard Viper
play Scout, play Scout, buy Trade Pod
END
exits 0 "The discards owed in this turn are made" sr-convert --position 8 -o eight.srn owed.srn
is "hindsight names the hand and the row, and no more" "$(grep '^\[' eight.srn | tr -d '"[]' | paste -sd'|')" \
    "Player1 Ana|Player2 Bo|Authority1 50|Authority2 48|Hand1 5 ?|Hand2 2 Scout|Deck1 ?|Deck2 3 ?|Discard1 Imperial Fighter|Discard2 Viper|Unseen1 5 Scout, Cutter|Unseen2 Viper, Scout, Ram|Play2 Blob Wheel|Rules app|Turn 8|Row Trade Pod"
cat >undone.srn <<'END'
[Rules "app"]
[Turn "5"]
[Play1 "Coalition Efficiency"]
[Hand1 "Trade Bot, 4 ?"]
[Deck1 "4 ?"]
[Unseen1 "6 Scout, 2 Viper"]
play Trade Bot, scrap Scout from hand, use Coalition Efficiency whenever, play Scout, end
END
is "a scrap that is taken back is one card, and not two" "$(tag Hand1 <(cut_at 5 undone.srn))" "3 ?, Scout, Trade Bot"
cat >station.srn <<'END'
[Rules "app"]
[Authority1 "20"]
[Hand1 "Scout"]
[Deck1 "Viper, Ram"]
[Play1 "Central Office, Storage Silo, Trading Post"]
[Hand2 "Scout"]
END
is "what bases do by themselves is not done twice" "$(cut_at 1 station.srn | grep -E '(Authority|Hand|Deck)1' | xargs)" \
    "[Authority1 20] [Hand1 Scout] [Deck1 Viper, Ram]"

record --seed a --variant buyers-market -o market.srn
exits 2 "game 1: turn 5 is no position: none can hold counters on the trade row" sr-convert --position 5 -o no.srn market.srn
exits 2 "there is no turn 99: the log ends in turn" sr-convert --position 99 -o no.srn game.srn
exits 2 "there is no turn 3: play starts in a later one" sr-convert --position 3 -o no.srn owed.srn
exits 2 "illegal" sr-convert --position 2 -o no.srn "$SAMPLES/app-log-forged.txt"
exits 2 "not both" sr-convert --position 2 --checks end -o no.srn game.srn
check "a refusal writes no file" test ! -e no.srn
exits 2 "exists already" sr-convert --position 2 -o eight.srn game.srn

cut_at 5 "$SAMPLES/app-log.txt" >five.srn
exits 0 "random 0, learned 20: random scores 0.0%" sr-record --from five.srn --seed a -n 20 -p random,learned -o on.srn
is "games go on in the seats given, legally, from a position" "$(facts '[.verdict, .players, .assumes] | flatten | join(" ")' on.srn | uniq -c | xargs)" "20 legal random learned position"
is "each with its own deal" "$(tag TradeDeck on.srn | sort -u | wc -l)" 20
starts() { sr-show -f json --turns 5 "$1" | jq -c '.transcript[0].decks' | uniq; }
is "and the position's cards and Authority" "$(starts on.srn) $(tag Authority2 on.srn | uniq)" "$(starts five.srn) $(tag Authority2 five.srn)"
is "which they name" "$(tag From on.srn | uniq)" "$(facts .id five.srn)"
record --from five.srn --seed a -n 20 -p random,learned --jobs 3 -o same.srn
check "a seed gives the same games" cmp on.srn same.srn
record --from five.srn --seed a --paired -p "exec:$SAMPLES/bot.py,greedy" -o pair.srl
is "a program can play on, in either seat" "$(facts '[.verdict, .players[0], .ending] | join(" ")' pair.srl | xargs)" "legal bot.py defeat legal greedy defeat"

record --from "$SAMPLES/puzzle.srn" --seed a -n 5 -o puzzle.srn
is "a turn under way is repeated" "$(verdicts puzzle.srn) $(grep -A6 '^turn 22' puzzle.srn | grep -c '^attack 14')" "5 legal 5"
head -n -2 owed.srn >asked.srn
record --from asked.srn --seed a -o answered.srn
is "a discard that is owed is left to the player" "$(tag Turn answered.srn) $(grep -m1 '^end' answered.srn | grep -c 'discard')" "7 1"
for variant in fleeting-opportunities entrenched-loyalties maximum-warp; do
    record --seed a --variant "$variant" --turn-limit 6 -o short.srl
    record --from short.srl --seed b -n 3 -o long.srn
    is "$variant is played on" "$(verdicts long.srn) $(tables 7 long.srn | jq -c '.[1:]' | uniq)" "3 legal $(tables 7 short.srl | jq -c '.[1:]')"
done

cut_at 9 game.srn >seeded.srn
person() { echo "$1" | sr-record --from "$2" --players human,search -o mine.srn; }
exits 2 "the same command resumes it" person quit seeded.srn
exits 2 "begun with other options: --from" person quit five.srn
exits 0 "Resuming the game in turn 9" person concede seeded.srn
is "a person's game is a legal one" "$(facts '[.verdict, .ending, .turns]' mine.srn)" '["legal","concession",9]'

exits 2 "--sets frontiers contradicts seeded.srn, which is played with core" sr-record --from seeded.srn --sets frontiers -o no.srn
exits 2 "--sets frontiers contradicts eight.srn, which has cards of core" sr-record --from eight.srn --sets frontiers -o no.srn
exits 2 "--variant total-war contradicts seeded.srn, whose variant is none" sr-record --from seeded.srn --variant total-war -o no.srn
exits 2 "beyond the --turn-limit of 5" sr-record --from seeded.srn --turn-limit 5 -o no.srn
exits 2 "the game is over" sr-record --from game.srn -o no.srn
exits 2 "--from takes one game" sr-record --from on.srn -o no.srn
exits 2 "illegal" sr-record --from "$SAMPLES/app-log-forged.txt" -o no.srn
exits 2 "cannot open" sr-record --from missing.srn -o no.srn
check "nor does that write one" test ! -e no.srn
