#!/usr/bin/env bash
# sr-verify: verdicts, formats, exit statuses and the golden logs.
. tests/tap.sh

is "a legal app log" "$(facts '[.verdict, .players, .ending, .winner, .turns, .authority]' "$SAMPLES/app-log.txt")" \
    '["legal",["Ana","Bo"],"concession",1,8,[49,0]]'
exits 1 "app-log-forged.txt:104: game 1: illegal (outpost-shields): turn 7, Ana attacks Bo for 6, but Bo's outpost Battle Station is still in play" \
    sr-verify "$SAMPLES/app-log-forged.txt"

sed '14s/Scout/Death Star/' "$SAMPLES/app-log.txt" >card.txt
sed '30i The moon explodes' "$SAMPLES/app-log.txt" >line.txt
exits 2 'card.txt:14: game 1: unsupported (unknown): unknown card "Death Star"' sr-verify card.txt
exits 2 'line.txt:30: game 1: unsupported (unknown): unknown line "The moon explodes"' sr-verify line.txt
: >empty.txt
mkdir nothing
is "one bad file hides no other" "$(facts .verdict empty.txt missing nothing - "$SAMPLES/app-log-forged.txt" <"$SAMPLES/app-log.txt" | xargs)" \
    "unreadable unreadable unreadable legal illegal"

record --seed a -o one.srn
sed '0,/= authority 50 50/s//= authority 50 51/' one.srn >off.srn
exits 1 "diverged (checkpoint): turn 1, " sr-verify off.srn
has "a checkpoint gives both values" "$(sr-verify off.srn)" "authority 51 expected, 50 now"
sed 's/core:1/core:2/' one.srn >newer.srn
exits 2 "newer revision of Core Set" sr-verify newer.srn
{ echo '[Notation "2"]' && cat one.srn; } >newer.srn
exits 2 "version 2 is newer" sr-verify newer.srn
record --seed a --checks action -o claims.srn
sed '0,/play Scout, +1 trade/s//play Scout, +2 trade/' claims.srn >off.srn
exits 1 "Scout: trade 2 expected, 1 now" sr-verify off.srn

sed 's/"Ana"/"# TODO <b>"/' "$SAMPLES/puzzle.srn" | sed 's/attack 1$/attack 9/' >todo.srn
exits 0 "Result: PASS" prove --exec 'sr-verify --format tap' one.srn
exits 1 "Result: FAIL" prove --exec 'sr-verify --format tap' todo.srn
sr-verify --format junit one.srn todo.srn empty.txt >junit.xml
is "a JUnit parser reads the report" "$(/usr/bin/python3 -c '
import junitparser
print(*[[type(r).__name__ for r in case.result] for suite in junitparser.JUnitXml.fromfile("junit.xml") for case in suite])')" \
    "[] ['Failure'] ['Error']"
cp todo.srn $'<a "b"&\1\377]]>.srn'
is "it has counts, times and reasons, whatever the names" "$(sr-verify -f junit one.srn todo.srn ./\<a* empty.txt | /usr/bin/python3 -c '
import re, sys, xml.etree.ElementTree as xml
suite = xml.parse(sys.stdin.buffer).find("testsuite")
print(*map(suite.get, ["tests", "failures", "errors"]), {bool(re.fullmatch(r"\d+\.\d{3}", part.get("time"))) for part in [suite, *suite]},
      [why.text == why.get("message") and "# TODO <b>" in why.text for why in suite.iter("failure")])')" "4 2 1 {True} [True, True]"
has "an expected rejection is no failure" "$(sr-verify -f junit --expect "$ROOT/tests/golden/rules.srn")" 'failures="0" errors="0"'

is "the goldens hold, and leave out nothing" "$(sr-verify --expect --coverage --quiet "$ROOT"/tests/golden/{games,rules.srn}; echo $?)" 0
exits 1 "not covered: Blob Carrier, ally ability" sr-verify --coverage "$SAMPLES/puzzle.srn"
{ echo '[Expect "outpost-shields"]' && cat todo.srn; } >excuse.srn
exits 1 "not-enough-combat" sr-verify --expect excuse.srn
exits 2 "unknown card" sr-verify "$ROOT/tests/golden/rules.srn"
for log in "$ROOT"/tests/golden/games/*.srn; do
    sr-convert --checks action -o - "$log"
done >renewed.txt
check "renewing the goldens changes nothing" cmp renewed.txt <(cat "$ROOT"/tests/golden/games/*.srn)
