#!/usr/bin/env bash
# Reviews in the database, and the reports on them.
. tests/tap.sh

log=$SAMPLES/app-log.txt
report() { sr-query -f csv "$@" 2>/dev/null | tail -n +2; }
reviewed() { sql "$1" 'SELECT count(*) FROM reviews'; }

record --seed a --games 2 --players random,greedy --names Ana,Bo -o two.srl
head -n 60 "$log" >cut.txt
sr-load cut.db cut.txt >/dev/null
exits 0 "counts only finished games, and has none" sr-query cut.db accuracy
sr-load --no-actions games.db two.srl cut.txt >/dev/null
exits 2 "have none; run: sr-load --review games.db" sr-query games.db accuracy
exits 0 "1 already there; 1 reviewed" sr-load --review --no-actions games.db cut.txt
exits 1 "; 1 reviewed" sr-load --review --no-actions games.db "$log" cut.txt "$SAMPLES/app-log-forged.txt"
is "a fuller copy's review takes the place of the old" \
    "$(sql games.db 'SELECT count(*), id, (SELECT max(turn) FROM chances) FROM reviews JOIN games USING (game)')" "1|$(facts .id "$log")|8"
exits 0 "left out for want of a review: 2 of 3" sr-query games.db comebacks
cp games.db threads.db
exits 0 "games stored; 2 reviewed" sr-load --review -j 1 games.db
sr-load --review -j 3 threads.db >/dev/null
check "threads change nothing" cmp <(sql games.db .dump) <(sql threads.db .dump)
lacks "now no game is left out" "$(sr-query games.db comebacks)" "left out"
exits 0 "3 completed); 0 reviewed" sr-load --review --event Open games.db two.srl "$log"

sr-review -f json two.srl "$log" >reviews.json
# stored TABLE COLUMNS MODEL
stored() {
    local rounded='map(if type == "number" then . * 1e6 | round + 0 else . end)' expected
    expected=$(jq -c "[.id] + ($3) | $rounded" reviews.json | sort)
    is "the table $1 has what sr-review says" \
        "$(sr-query -f json games.db "SELECT id, $2 FROM $1 JOIN games USING (game)" | jq -c "[.[]] | $rounded" | sort)" "${expected:-some rows}"
}
stored reviews 'decided_in, summary' '[.decided_in, .summary]'
stored ratings 'seat, judged, accuracy, decisions, luck' '.seats[] | [.seat, .judged, .accuracy, .decisions, .luck]'
stored chances 'turn, chance' '.chances[] | [.turn, .chance]'
stored mistakes 'turn, seat, kind, loss, text' '.mistakes[], .missed_wins[] | [.turn, .seat, .kind // "missed win", .loss, .text]'
stored purchases 'turn, seat, (SELECT name FROM cards WHERE card = purchases.card), worth' '.purchases[] | [.turn, .seat, .card, .worth]'

before=$(report games.db mistakes; report games.db worth)
sql games.db "UPDATE reviews SET edition = 'old' WHERE game = 3"
exits 0 "another edition of the reviewer: 1 of 3" sr-query games.db worth
exits 0 "; 1 reviewed" sr-load --review games.db cut.txt
is "a renewed review counts once" "$(report games.db mistakes; report games.db worth)" "$before"
sql games.db "PRAGMA foreign_keys = ON; DELETE FROM reviews WHERE game = 3; UPDATE logs SET log = x'00' WHERE game = 3"
exits 2 "app-log.txt: game 1: not reviewed" sr-load --review games.db
exits 2 "missing.db: cannot open" sr-load --review missing.db
exits 2 "usage" sr-load games.db

record --seed b --games 200 -o many.srl
sr-load stopped.db many.srl >/dev/null
sr-load --review -j 1 stopped.db >out.txt 2>&1 &
for _ in $(seq 1200); do
    (($(reviewed stopped.db) > 0)) && break
    sleep 0.05
done
kill $! && wait $!
has "an interrupted run keeps what it has done" "$? $(<out.txt)" \
    "2 sr-load: interrupted; the same command goes on with the reviews"$'\n'"200 games stored; $(reviewed stopped.db) reviewed"

# The reports, on numbers that can be added up by hand. Ana has seat 1, and wins games 1 to 3 of 5.
sr-convert --game 1-5 -o five.srl many.srl && sr-load set.db five.srl >/dev/null
sql set.db "UPDATE seats SET player = (SELECT player FROM players WHERE name = 'greedy' || seat);
    UPDATE seats SET opponent = 3 - player, won = (seat = 1) = (game <= 3);
    UPDATE games SET date = iif(game <= 2, '2027-01-0' || game, iif(game <= 4, '2027.02.01', NULL));
    INSERT INTO reviews SELECT game, 'set', NULL, 'Story ' || game FROM games;
    INSERT INTO ratings VALUES (1, 1, 9, 70, -0.1, 0.4), (2, 1, 9, 80, -0.2, 0.1), (3, 1, 9, 90, 0, 0.2),
        (4, 1, 9, 80, -0.1, -0.4), (5, 1, 0, NULL, 0, -0.2), (1, 2, 9, 50, -0.5, 0.1);
    INSERT OR IGNORE INTO ratings SELECT game, 2, 9, 60, -0.3, 0 FROM games;
    INSERT INTO chances SELECT game, 1, 0.5 FROM games;
    INSERT INTO chances VALUES (1, 2, 0.25), (1, 3, 0.9), (2, 2, 0.8), (3, 2, 0.26), (4, 2, 0.75), (4, 3, 0.1), (5, 2, 0.2);
    INSERT INTO mistakes VALUES (1, 1, 1, 'scrap', 0.04, ''), (1, 3, 1, 'scrap', 0.06, ''), (2, 1, 1, 'scrap', 0.1, ''),
        (4, 9, 1, 'missed win', 0.3, ''), (1, 2, 2, 'order', 0.5, '');
    INSERT INTO purchases SELECT column1, 1, column2, card, column3 FROM cards,
        (VALUES (1, 1, 0.01), (1, 1, 0.01), (1, 1, 0.04), (2, 1, 0.04), (3, 1, 0.06), (3, 2, 0.5)) WHERE name = 'Cutter'"
echo greedy1,Ana >names.csv
sr-load --aliases names.csv set.db five.srl >/dev/null
ana() { report --player greedy1 set.db "$@"; }
is "accuracy and luck, in all and by month" "$(ana accuracy)" \
    "Ana,(all),5,4,80.0,67.0,93.0,-8.0,-27.2,-1.4,2.0,-37.7,41.7
Ana,2027-01,2,2,75.0,11.5,100.0,-15.0,-61.8,-1.4,25.0,-165.6,215.6
Ana,2027-02,2,2,85.0,21.5,100.0,-5.0,-27.8,-0.1,-10.0,-391.2,371.2"
is "and since a day" "$(ana accuracy --since 2027-02 | head -1 | cut -d, -f1-5)" "Ana,(all),2,2,85.0"
is "mistakes, by their cost" "$(ana mistakes)" $'missed win,5,1,6.0,0.1,33.4\nscrap,5,3,4.0,0.4,14.4'
is "games thrown and saved" "$(ana comebacks)" "Ana,5,3,1,33.3,6.1,79.2,3,1,33.3,6.1,79.2"
is "and from the other seat" "$(report --opponent Ana set.db comebacks | cut -d, -f2-4,8,9)" "5,3,1,3,1"
is "a game counts once in a card's worth" "$(ana worth --card cutter)" "Cutter,2,5,3,4.0,-1.0,9.0"
is "each review can be listed" "$(ana reviews --until 2027-01-01 | cut -d, -f2-)" "2027-01-01,Ana,greedy2,1,9,70.0,-10.0,40.0,Story 1"
