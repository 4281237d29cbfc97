#!/usr/bin/env bash
# sr-audit and sr-seed.
. tests/tap.sh

cp -r "$SAMPLES"/event/* .
audit() { sr-audit --format json --aliases aliases.csv --sets core --results "$@"; }
found() { audit "$@" | jq -r '[.findings[] | "\(.kind)@\(.row)"] | sort | join(" ")'; }
planted="duplicate-game@8 extra-log@null illegal@12 missing-log@13 paired-twice@7 seed-reused@9 unfinished@11 wrong-score@5 wrong-sets@10 wrong-winner@3"
is "each planted finding, and no other" "$(found results.csv logs)" "$planted"
exits 1 '"Evee" is not in the results (did you mean "Eve"?)' sr-audit --results results.csv logs
exits 0 "Settled: forged log; the game goes to Bo" sr-audit --aliases aliases.csv --sets core --results corrected.csv logs

# Dee: wins over Cy, Bo and Ana, and a draw with Bo. Cy: three wins. Bo: two wins and a draw.
# Ana beat Eve, who had a bye. Ana's opponents have 7 + 9 + 10 + 3 + 7 points, and Eve's 3 + 9.
is "standings" "$(audit corrected.csv logs | jq -c '[.standings[] | [.rank, .player, .points, .opponents]]')" \
    '[[1,"Dee",10,26],[2,"Cy",9,23],[3,"Bo",7,35],[4,"Ana",3,36],[5,"Eve",3,12]]'
is "with other points and tie-breaks" "$(audit corrected.csv --points 1,0.5,0 --tiebreaks wins,head-to-head logs | jq -c '[.standings[] | [.player, .points, ."head-to-head"]]')" \
    '[["Dee",3.5,0],["Cy",3,0],["Bo",2.5,0],["Ana",1,1],["Eve",1,0]]'

saved() { is "a results file with $1" "$(found - logs | sed 's/@[0-9]*/@/g')" "${planted//[0-9]/}"; }
saved "old Mac line ends, and rounds such as 1.0" < <(sed -E 's/^([0-9]),/\1.0,/' results.csv | tr '\n' '\r')
saved "semicolons" < <(tr , ';' <results.csv)
saved "tabs, CRLF and a byte-order mark" < <(printf '\xef\xbb\xbf' && tr , '\t' <results.csv | sed 's/$/\r/')
saved "a title, empty rows and stray spaces" < <(echo 'Sample Open,,,' && sed 's/,/ , /g; s/$/\n,,,/' results.csv)
saved "its columns in another order and case" < <(awk -F, -v OFS=, 'NR == 1 { $0 = toupper($0); $2 = "Player 1" } { print $4, "x", $3, $2, $1, $6, $5 }' results.csv)
exits 2 "aliases.csv:1: no row names the columns" sr-audit --results aliases.csv logs
sed 's/58 to -8/2-Jan/' results.csv >date.csv
exits 2 "date.csv:5: a score is" sr-audit --results date.csv logs

rows() { printf '%s\n' round,player1,player2,winner,score "$@" >rows.csv; }
record --seed m --games 3 --names Ana,Bo -o match.srl
read -r winner wins < <(facts '.players[.winner - 1]' match.srl | sort | uniq -c | sort -rn | awk '{ print $2, $1; exit }')
rows "1,Ana,Bo,$winner,$wins-$((3 - wins))"
is "a match of three games" "$(found rows.csv match.srl)" ""
rows "1,Ana,Bo,$winner"
is "or by --best-of" "$(found rows.csv --best-of 3 match.srl)/$(found rows.csv match.srl)" "/ambiguous@2"
rows 1,Ana,Bo,Ana 2,Bo,Ana,Ana
is "two meetings are not guessed at" "$(found rows.csv match.srl)" "ambiguous@2 ambiguous@3"
is "one game for two results" "$(found rows.csv "$SAMPLES/app-log.txt")" "duplicate-game@3"
rows 1,Ana,Bo,ana
head -n -2 "$SAMPLES/app-log.txt" >early.txt
is "a copy that stops early corroborates" "$(found rows.csv early.txt "$SAMPLES/app-log.txt")" ""
rows '1,<b>,Bo,<b>,forfeit'
lacks "a name stays text in the page" "$(sr-audit --format html --results rows.csv early.txt)" "<b>"

mkdir walk && cd walk || exit
sed -n '/^\.Ss A whole event/,/^\.Sh/p' "$ROOT/man/sr-seed.1" | sed -n 's/^\$ //p' >walk.sh
exits 0 "Open findings: 0" bash -e walk.sh
is "secrets and seeds are private" "$(stat -c %a ./*.secret ./*.seed | uniq)" 600
record --seed chosen --names Ana,Bo --round 1 --table 1 -o logs/1-1.srl
exits 1 "wrong-seed" sr-audit --seeds seeds.txt --results results.csv logs
sed -E '$s/reveal ./reveal /; $s/ (Bo|Ana)$/0 \1/' seeds.txt >changed.txt
exits 1 "not the one committed to" sr-seed derive changed.txt --round 1 --table 1
is "each game has its own seed" "$(for place in '1 1 1' '1 1 2' '1 2 1' '2 1 1' '1 1 1'; do
    read -r round table game <<<"$place"
    sr-seed derive seeds.txt --round "$round" --table "$table" --game "$game"
done | sort -u | wc -l)" 4
exits 2 "in the other order" sr-seed derive seeds.txt --round 1 --names Bo,Ana
exits 2 "not one of the parties" sr-seed derive seeds.txt --round 1 --names Ana,Cy

# deal ROUND OPTION...: one game, with the row that fits it.
deal() {
    record --seed "$(sr-seed derive seeds.txt --round "$1" "${@:2:2}")" --names Ana,Bo "${@:4}" -o logs/1-1.srl
    printf '%s\n' round,player1,player2,winner "$1,Ana,Bo,$(facts '.players[.winner - 1]' logs)" >results.csv
}
dealt() { sr-audit -f json --seeds seeds.txt --results results.csv logs | jq -r '[.findings[].kind, .assumes[]] | join(" ")'; }
deal 1 --names Ana,Bo && sed -i 's/1,Ana,Bo/Final,Bo,Ana/' results.csv
is "a seed by players depends on nothing that the sheet can vary" "$(dealt)" ""
deal 7 --names Ana,Bo
is "not even the round's number" "$(dealt)" wrong-seed
deal 1 --table 1 --table 1
is "a seed by table is checked, and says what it trusts" "$(dealt)" tables
deal 1 --table 2 --table 2
is "a table that the round lacks" "$(dealt)" "chosen-seed tables"
deal 1x --table 1 --table 1
is "a round with a name of the dealer's" "$(dealt)" "chosen-seed tables"
