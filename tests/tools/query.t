#!/usr/bin/env bash
# sr-load and sr-query. Expected values are worked out here, from the transcripts.
. tests/tap.sh

record --seed q --games 40 --names Ana,Bo --event Open -o open.srl
record --seed r --games 20 --names Ana,=Cy --sets core,frontiers -o other.srl
exits 1 "61 games: 60 legal, 1 illegal; 61 added, 0 already there" sr-load games.db open.srl other.srl "$SAMPLES/app-log-forged.txt"
sr-convert -o open.srn open.srl
exits 0 "0 added, 40 already there" sr-load games.db open.srn
is "the verdict is stored" "$(sql games.db "SELECT fault_rule, fault_line FROM games WHERE verdict = 'illegal'")" "outpost-shields|104"
is "actions can be read by hand" "$(sql games.db "SELECT verb, name, detail IS NULL FROM actions JOIN cards USING (card) WHERE game = 61 AND verb = 'scrap'")" "scrap|Scout|1"
sr-load --no-actions slim.db open.srl >/dev/null
is "actions can be left out" "$(sql slim.db 'SELECT count(*) FROM actions; SELECT count(*) FROM acquisitions' | xargs)" \
    "0 $(sr-show -f json open.srl | jq -s '[.[].transcript[].bought[]] | length')"

sr-cards --format json >cards.json
sr-show --format json open.srl other.srl | jq -s --slurpfile cards cards.json 'INDEX($cards[]; .name) as $card | [.[] as $game | (1, 2) as $seat |
    [$game.transcript[] | .turn as $turn | .bought[] | select(.seat == $seat) | $card[.card] + {$turn}] as $bought |
    [$game.transcript[] | select(any(.scrapped[]; .seat == $seat and (.from | IN("hand", "discard")))).turn] as $scraps |
    {$seat, $bought, $scraps, player: $game.players[$seat - 1], opponent: $game.players[2 - $seat], won: ($game.winner == $seat),
     turns: $game.turns, event: $game.tags.Event, sets: $game.sets, trade: ([$game.transcript[] | select(.seat == $seat).trade] | add)}]' >seats.json
# agrees REPORT_WITH_OPTIONS COLUMNS MODEL
agrees() {
    local -a words
    read -r -a words <<<"$1"
    is "the report $1" "$(sr-query --format json games.db "${words[@]}" 2>/dev/null | jq -c "[$2]" | sort)" \
        "$(jq -c "def wins: map(select(.won)) | length; def by(f): group_by(f)[] | [(.[0] | f), length, wins]; $3" seats.json | sort)"
}
agrees players '.player, .games, .wins' 'by(.player)'
agrees 'players --event open' '.player, .games, .wins' 'map(select(.event)) | by(.player)'
agrees 'players --sets frontiers --opponent Ana' '.player, .games, .wins' 'map(select(.player == "=Cy")) | by(.player)'
agrees 'players --card cutter' '.player, .games, .wins' 'map(select(any(.bought[]; .name == "Cutter"))) | by(.player)'
agrees head-to-head '[.player, .opponent], .games, .wins' 'by([.player, .opponent])'
agrees first-player '.seat, .games, .wins' 'by(.seat)'
agrees length '.turns, .games' 'map(select(.seat == 1)) | by(.turns)[:2]'
agrees openings '.opening, .games, .wins' 'by([.bought[] | select(.turn <= 4)] | reverse | max_by(.cost).name // "(nothing)")'
agrees opening-pairs '[.opening, .second_opening], .games, .wins' \
    'by([.bought[] | select(.turn <= 4)] | sort_by(-.cost)[:2] | sort_by(-.cost, .name) | [.[0, 1].name // "(nothing)"] + ["(nothing)"] | .[:2])'
agrees scrapping '.player, .games, .with_scrap, .first_turn' \
    'group_by(.player)[] | [.[0].player, length] + (map(.scraps[0] // empty) | [length, (add / length * 10 | round / 10)])'
agrees factions '.faction, .games, .wins' \
    'by([.bought[].factions[]] | group_by(.) | sort_by(-length) | if (.[0] | length) > (.[1] | length) then .[0][0] else "(mixed)" end)'
agrees 'habits --player Bo' '.player == "Bo", .games, .acquired, .trade' \
    'group_by(.player == "Bo")[] | [.[0].player == "Bo", length, ((map(.bought | length), map(.trade)) | add / length * 10 | round / 10)]'
agrees cards '.card, .bought, .without, .win_rate' \
    '[.[] | {won} + (.bought | unique_by(.name)[] | {name, set})] | group_by(.name)[] | [.[0].name, length, (if .[0].set == "frontiers" then 40 else 120 end) - length, (wins / length * 1000 | round / 10)]'
agrees 'cards --player Bo --card cutter' '.card, .seats, .bought' \
    'map(select(.player == "Bo")) | ["Cutter", length, (map(select(any(.bought[]; .name == "Cutter"))) | length)]'
agrees 'games --player Bo' '.turns' '.[] | select(.player == "Bo") | [.turns]'
is "Wilson's interval for 8 of 10" "$(sr-query -f csv games.db 'SELECT wilson_low(8, 10) a, wilson_high(8, 10) b' | xargs)" "a,b 49.0,94.3"
# over N COLUMNS: of the numbers x from 1 to N
over() { sr-query -f csv games.db "WITH RECURSIVE t(x) AS (SELECT 1 UNION SELECT x + 1 FROM t WHERE x < $1) SELECT $2 FROM t" | tail -1; }
is "Student's interval" "$(for n in 1 2 6 100; do over "$n" 'round(mean_low(x), 2), round(mean_high(x), 2)'; done | xargs)" \
    ", -4.85,7.85 1.54,5.46 44.74,56.26"
is "values that are all alike give none" "$(over 5 'mean_low(0.1), mean_high(0.1), sum_high(0)')" ",,"
is "the interval for a sum of ten ones is Poisson's" "$(over 10 'round(sum_low(1), 1), round(sum_high(1), 1)')" "4.8,18.4"
exits 0 "biased" sr-query games.db cards
exits 0 "illegal" sr-query --all games.db games

is "a game goes from a query to the other tools" "$(sr-query --format srl --event Open games.db games | facts .id -)" "$(facts .id open.srl)"
is "CSV holds no formula" "$(sr-query -f csv games.db "SELECT name, -1 n, 'a,\"b' q FROM players WHERE name LIKE '=%'" | tail -1)" "'=Cy,-1,\"a,\"\"b\""
before=$(md5sum <games.db)
for statement in 'DELETE FROM games' 'PRAGMA user_version = 9' "VACUUM INTO 'copy.db'" "ATTACH 'new.db' AS x" 'SELECT 1; DROP TABLE logs'; do
    exits 2 "games.db: " sr-query games.db "$statement"
done
is "SQL only reads" "$(md5sum <games.db; find . -name copy.db -o -name new.db)" "$before"
exits 0 'No player here is called "Anna" (did you mean "Ana"?).' sr-query --player Anna games.db players
exits 0 'No player here is called "Nobody".' sr-query --player Ana --opponent Nobody games.db games
sql bare.db "$(sql games.db .schema | grep -v sqlite_)$(for name in application_id user_version; do echo "PRAGMA $name = $(sql games.db "PRAGMA $name");"; done)"
exits 0 'No player here is called "Ana".' sr-query --player Ana bare.db players
is "a name in another case needs no note" "$(sr-query --player ANA games.db players | grep -c 'No player')" 0
exits 2 "unable to open" sr-query missing.db players
