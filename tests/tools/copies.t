#!/usr/bin/env bash
# A game counts once, and loading again completes it.
# shellcheck disable=SC2016  # $d is sed's
. tests/tap.sh

log=$SAMPLES/app-log.txt
players() { sr-query -f csv "$@" players 2>/dev/null | tail -n +2 | cut -d, -f1-3 | sort | xargs; }
counts() { sql "$1" 'SELECT count(*) FROM games; SELECT count(*) FROM copies; PRAGMA integrity_check; PRAGMA foreign_key_check' | xargs; }

mkdir copies
cp "$log" copies/whole.txt
sed '$d' "$log" >copies/no-banner.txt
{ cat "$log" && printf 'Ana wins the game\n=== Ana has won the game. ===\n'; } >copies/two-banners.txt
sed '60,$d' "$log" >copies/cut.txt
sed '3,$d' "$log" >copies/stub.txt
sed 's/Ana/ANA/g' "$log" >copies/upper.txt
sed -e '17{h;d}' -e '18G' "$log" >copies/reordered.txt
for order in cat tac 'shuf --random-source=copies/whole.txt'; do
    mapfile -t files < <(find copies -type f | sort | $order)
    rm -f one.db && sr-load one.db "${files[@]}" >/dev/null
    is "seven copies are one game, loaded by ${order%% *}" "$(players one.db | tr '[:upper:]' '[:lower:]') $(counts one.db) $(sql one.db 'SELECT file FROM games')" \
        "ana,1,1 bo,1,0 1 6 ok copies/two-banners.txt"
done
is "no copy is thrown away" "$(for report in games copies; do sr-query -f srl one.db "$report"; done | facts .id - | sort)" "$(facts .id copies | sort)"
exits 0 "0 added, 7 already there" sr-load one.db copies

sed '30,$d' "$log" >short.txt && echo 'Ana(0) conceded' >>short.txt
sed 's/\bBo\b/Cy/g' "$log" >other-names.txt
exits 0 "2 added" sr-load one.db short.txt other-names.txt
"$BUILD/tests/mimic/mimic" --seed copies --sets core >long.txt
sed "/'s turn 16/q" long.txt >parted.txt && echo "$(facts '.players[1]' long.txt)(1) conceded" >>parted.txt
exits 0 "parted.txt: game 1 agrees with game 1 of long.txt for many turns" sr-load parted.db long.txt parted.txt

for checks in end turn action; do record --seed s --checks "$checks" -o "$checks.srn"; done
record --seed s --turn-limit 5 -o early.srl
exits 0 "1 added, 3 already there (3 kept as another copy" sr-load seeded.db early.srl end.srn action.srn turn.srn
is "and it has its winner" "$(sql seeded.db 'SELECT count(*), sum(won) FROM seats')" "2|1"
record --seed p --paired --games 200 -o paired.srl
exits 0 "200 added" sr-load paired.db paired.srl

mkdir many && "$BUILD/tests/mimic/mimic" --seed many --games 200 --folder many
sr-load --no-actions many.db many >/dev/null
before=$(players many.db)
mkdir cuts && perl -e 'srand 1; for my $file (@ARGV) { open my $in, "<", $file; my @lines = <$in>; my $at = 20 + int rand(@lines - 20);
    open my $out, ">", "cuts/" . ($file =~ s|.*/||r); print $out @lines[0 .. $at - 1] if @lines > 20; print $out @lines if @lines <= 20 }' many/*
sr-load --no-actions both.db cuts many >/dev/null
is "200 games and their cut copies" "$(sql both.db 'SELECT count(*) FROM games') $(players both.db)" "200 $before"

sr-load --no-actions later.db "$log" >/dev/null
sql later.db "UPDATE games SET verdict = 'unsupported', fault_rule = 'limit', winner = NULL; UPDATE seats SET won = NULL"
exits 0 "1 completed" sr-load --no-actions later.db "$log"
is "a verdict is completed" "$(players later.db)" "Ana,1,1 Bo,1,0"
sr-load --event Open --round 2 --date 2027-01-04 later.db "$log" >/dev/null
is "and so are actions and tags" "$(sql later.db 'SELECT actions = (SELECT count(*) FROM actions), event, round, date FROM games')" "1|Open|2|2027-01-04"
has "in the log too" "$(sr-query -f srl later.db games | sr-convert -o - -)" '[Event "Open"]'
exits 0 'is stored with the Event "Open", which stays' sr-load --event Closed later.db "$log"
exits 2 "--date takes a day" sr-load --date 4/1/27 later.db "$log"
exits 2 "--date takes a day" sr-load --date 2027-02-30 later.db "$log"

sed 's/Ana/xX_ana_Xx/g' "$log" >handle.txt
printf 'Registered name;App name\nAna;XX_ANA_XX\n' >aliases.csv
sr-load later.db handle.txt >/dev/null
sr-load --aliases aliases.csv later.db turn.srn >/dev/null
is "an alias joins a player's games" "$(players --source real later.db) $(counts later.db)" "Ana,1,1 Bo,1,0 2 1 ok"
is "and finds them" "$(players --player xx_ana_xx later.db)" "Ana,1,1"
is "reports by source and date" "$(players --source recorded later.db | wc -w) $(players --since 2027-01 --until 2027-01-04 later.db | wc -w) $(players --since 2027-01-05 later.db | wc -w)" "2 2 0"
has "games shows the file" "$(sr-query later.db games)" turn.srn

record --seed f --games 10 --sets core,frontiers -o frontiers.srl
sr-load paired.db frontiers.srl >/dev/null
is "a card counts only where its set is in use" "$(sr-query -f json paired.db cards 2>/dev/null | jq -s -c 'map(.seats) | unique')" "[20,420]"

# Version 1 stored each copy, and each spelling of a name, apart.
cp "$ROOT/tests/fixtures/version-1.db" old.db
expected=$(players old.db)
sql old.db "INSERT INTO players SELECT 100 + player, upper(name) FROM players WHERE name IN ('Ana', 'Bo');
    CREATE TEMP VIEW twin AS SELECT game FROM games WHERE NOT seeded AND winner LIMIT 1;
    INSERT INTO logs SELECT 100, log FROM logs WHERE game IN twin;
    INSERT INTO seats SELECT 100, seat, 100 + player, 100 + opponent, won, authority, acquired, bases, scrapped, trade, combat, faction, opening FROM seats WHERE game IN twin;
    INSERT INTO games SELECT 100, 'f' || id, verdict, ending, winner, turns, actions, seeded, sets, 'Twin', round, date, file, number, NULL, NULL, NULL FROM games WHERE game IN twin"
sum=$(md5sum <old.db)
is "an old database is read as if upgraded, and is not changed" "$(players old.db) $(md5sum <old.db)" "$expected $sum"
(ulimit -f "$(($(wc -c <old.db) / 1024))" && sr-load old.db turn.srn >/dev/null 2>&1)
is "an upgrade that fails changes nothing" "$(sql old.db 'PRAGMA user_version') $(md5sum <old.db)" "1 $sum"
exits 0 "the database was upgraded" sr-load old.db "$log"
is "then it has each game once" "$(players old.db) $(sql old.db "PRAGMA user_version; SELECT count(*) FROM copies WHERE id LIKE 'f%' AND length(id) > 32; SELECT count(*) FROM games WHERE event = 'Twin'" | xargs)" "$expected 4 1 1"
