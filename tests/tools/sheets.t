#!/usr/bin/env bash
# Results as organizers keep them, and the standings that they give.
. tests/tap.sh

mkdir none && echo 'Put the logs here' >none/README.txt
sheet() { printf '%s\n' "$@" >sheet.csv; }
audit() { sr-audit -f json -r sheet.csv "${@:2}" none | jq -c -r "$1"; }
results() { audit '[.matches[] | "\(.round): \(.result)"] | join("; ")' "$@"; }
others() { audit '[.findings[].kind | select(. != "missing-log")] | join(" ")'; }

# Match wins: A 6/9, B 1/9 -> 33, C 3/9, D 1/6 -> 33, E 7/9.
# Game wins, a drawn game being a third: A 15/24, B 4/15 -> 33, C 9/18, D 4/12, E 16/24.
# Opponents, without byes: A met B, C, E; B met A, E, C; C met D, A, B; D met C; E met B, A.
swiss=('round,player1,player2,winner,score' '1,A,B,A,2-0' '1,C,D,C,1-2' '1,E,bye,,' '2,A,C,A,2-1' '2,E,B,draw,1-1-1'
    '2,D,half-point bye,,' '3,E,A,E,2-1' '3,B,C,double forfeit,' '3,D,drop,,')
sheet "${swiss[@]}"
is "a worked event" "$(sr-audit -f csv --best-of 3 --tiebreaks omw,gw,ogw -r sheet.csv none 2>/dev/null | cut -d, -f1-10)" \
    "rank,player,points,won,drawn,lost,omw,gw,ogw,dropped
1,E,7,2,1,0,49.8333,66.6667,47.75,
2,A,6,2,0,1,48.037,62.5,49.8889,
3,C,3,1,0,2,44.2222,50,42.9444,
4,B,1,0,1,2,59.2593,33,59.7222,
5,D,1,0,1,1,33.3333,33.3333,50,yes"
is "a bye may have points of its own" "$(audit '.standings[1] | [.player, .points]' --points 3,1,0,1)" '["E",5]'
exits 1 "Open findings could change these standings" sr-audit -r sheet.csv none

ranks() { audit '[.standings[] | "\(.player)\(.points)"] | join(" ")'; }
sheet "${swiss[@]}" 'Final,B,C,B' 'Semi-final 1,E,B,B' 'Semifinals,A,C,C'
is "a knockout decides the top places, and adds no points" "$(ranks)" "B1 C3 E7 A6 D1"
echo '3rd place,E,A,A' >>sheet.csv
is "and so does a match for third" "$(ranks)/$(others)" "B1 C3 A6 E7 D1/"
sheet 'Stage,Round,P1,P2,Winner,Best of' 'Swiss,1,A,B,A' ',,C,D,C' 'Top cut,1,A,D,D,Bo3' ',,C,B,B' ',2,D,B,B,5'
is "a stage column tells it too" "$(ranks)/$(others)" "B0 D0 A3 C3/"

cut=('round,player1,player2,winner' 'Final results,,,' '1,A,B,A' '1,C,D,C' 'Top 4,,,' '1,A,D,D' '1,C,B,B' '2,A,C,C' '2,D,B,B')
sheet "${cut[@]}"
is "so does a divider, and a match of two losers is for third" "$(ranks)/$(others)" "B0 D0 C3 A3/"
sheet round,player1,player2,winner 1,A,B,A 1,C,D,C SF,A,D,D SF,C,B,B 'The big one,D,B,B'
is "whatever follows a knockout round is one" "$(ranks)/$(others)" "B0 D0 A3 C3/"
sed -i '$s/,D,/,A,/' sheet.csv
is "a loser who plays on" "$(others)" knocked-out
sheet round,player1,player2,winner,drop,ruling '1,A,B,A,B,' '1,C,D,C,yes,' '2,B,C,B,no,Pending review'
is "drops that do not add up, and a ruling that is none" "$(others)/$(audit .rulings)" "wrong-drop wrong-drop/[]"

cp "$SAMPLES/app-log.txt" game.txt
sheet round,player1,player2,winner,score 1,Ana,Bo,Bo,forfeit
exits 1 "the row is a forfeit, but this log has a game of these players, which Ana won [round 1" sr-audit -r sheet.csv game.txt
{ sed '/ends turn 6/,$d' game.txt && echo 'Ana wins the game'; } >early.txt
sheet round,player1,player2,winner,score 1,Ana,Bo,Ana,2-0
exits 1 "copies-disagree" sr-audit -r sheet.csv game.txt early.txt
sheet 'round,player1,player2,winner,best of' 'Final,Ana,Bo,Ana,'
exits 1 "a best of 3 takes 2 wins" sr-audit --knockout-best-of 3 -r sheet.csv game.txt
sed -i '2s/$/1/' sheet.csv
exits 0 "by concession in turn 8       1  unseeded, conceded" sr-audit --knockout-best-of 3 -r sheet.csv game.txt

sheet 'Spring Open' 'Round #;Player A;Player B;Result' 'Round 1;;;' ';A;B;2-1' ';C;D;0-1' '---;---;---;---' 'Round #;Player A;Player B;Result' \
    '2;A;C;C won 2-0' ';B;D;½-½' 'Top 4;;;' ';A;D;Player B' ';B;C;B (timeout)' 'Thanks to all!;;;'
is "headings, dividers and merged cells" "$(results)" \
    "Round 1: A beat B 2-1; Round 1: D beat C; 2: C beat A 2-0; 2: B and D drew; Top 4: D beat A; Top 4: B beat C by timeout"
sheet round,player1,player2,winner,score '1,A,B,A,W/O' '1,C,D,D,2-1 (Timeout)' '1,E,F,,ff' '1,G,-,G,2-0' '1,H,,,' '1,I,J,I forfeit,'
is "scores in words" "$(results)" \
    "1: A beat B by forfeit; 1: D beat C 2-1 by timeout; 1: E and F both forfeited; 1: G had a bye; 1: H has no opponent; 1: I and J have no result"
sheet round,player,opponent,result 1,A,B,Win 1,b,a,Loss 1,C,D,W 1,D,C,W
is "both players report a match" "$(results)/$(others)" "1: A beat B; 1: C and D have no result/reports-differ"
sheet Heat,Weiß,Schwarz,Sieger 1,A,B,A
exits 2 'lacks round, player1, player2, winner and has "Heat", "Weiß", "Schwarz", "Sieger"' sr-audit -r sheet.csv none
is "other headings can be mapped" "$(results --columns round=heat,player1=Weiß,player2=Schwarz,winner=Sieger)" "1: A beat B"
exits 2 "--columns takes" sr-audit --columns victor=Sieger -r sheet.csv none
sheet round,player1,player2,winner,score '1,=1+1,B,B,ff'
has "a name stays text in a spreadsheet" "$(sr-audit -f csv -r sheet.csv none)" "'=1+1"

printf 'PK\3\4\24\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0[Content_Types].xml' >book.csv
exits 2 "book.csv:1: this is a workbook" sr-audit -r book.csv none
printf 'PK\3\4\24\0' >none/logs.zip
sr-show -f html game.txt >none/page.html
exits 0 "logs.zip: passed over: this is a zip archive; unpack it first" sr-audit -r sheet.csv none
iconv -t UTF-16 game.txt >none/wide.txt
: >none/lost.srl
is "a damaged log is not passed over" "$(others)" "unreadable unreadable"

"$BUILD/tests/mimic/mimic" --seed other --sets core | sr-convert -o - - | sed 's/^\[Player1 .*/[Player1 "X"]/; s/^\[Player2 .*/[Player2 "Y"]/' >other.srn
names=(Ana Bo) && winner=$(facts .winner other.srn)
sed -i "s/\"X\"/\"${names[winner - 1]}\"/; s/\"Y\"/\"${names[2 - winner]}\"/" other.srn
sheet round,player1,player2,winner 1,Ana,Bo,Ana Final,Bo,Ana,Ana
exits 1 "ambiguous" sr-audit -r sheet.csv game.txt other.srn
cp other.srn ana-bo-FINAL.srn
is "a round in one name tells a rematch apart" "$(sr-audit -f json -r sheet.csv ana-bo-FINAL.srn game.txt | jq -c '[.open, .matches[].games[].file]')" '[0,"game.txt","ana-bo-FINAL.srn"]'

exits 0 "Open findings: 0" sr-audit -r sheet.csv --pages out/site ana-bo-FINAL.srn game.txt
is "the index links to a page for each game" "$(grep -o 'href="game-[^"#]*' out/site/index.html | cut -c7- | sort -u)" "$(cd out/site && ls game-*)"
exits 0 "Open findings: 0" sr-audit -r sheet.csv --pages out/site ana-bo-FINAL.srn game.txt out
echo mine >out/index.html
exits 2 "it stays" sr-audit -r sheet.csv --pages out game.txt
