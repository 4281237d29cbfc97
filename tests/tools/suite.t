#!/usr/bin/env bash
# One suite: help, manual, schemas, examples, installing, and the fixtures of each version.
. tests/tap.sh

for source in "$ROOT"/cmd/*.c; do
    tool=$(basename "$source" .c)
    exits 0 "$tool (Starlog) 1." "$tool" --version
    exits 2 'did you mean "--version"' "$tool" --verison
    is "$tool's page has the options of its help" \
        "$(sed -n 's/^\.It.* Fl -\([a-z-]*\).*/\1/p' "$ROOT/man/$tool.1" | sort)" \
        "$("$tool" --help | sed -n 's/^  [-a-z, ]\{4\}--\([a-z-]*\).*/\1/p' | grep -vxE 'help|version' | sort)"
done
exits 2 'the option -z;' sr-verify a.srl -zq
exits 2 'the option --quiet=1;' sr-verify a.srl --quiet=1
exits 2 'did you mean "greedy"' sr-record --players gredy,random -o x.srl
exits 2 'did you mean "frontiers"' sr-record --sets core,fronteirs -o x.srl
exits 2 'did you mean "players"' sr-query x.db player
exits 2 'did you mean "Cutter"' sr-cards cuttre

# examples NAME: runs the commands on standard input beside the files that they speak of.
examples() {
    rm -rf examples && mkdir examples && cp -r "$SAMPLES" examples
    check "the examples of $1 run" run_examples "$(cat)"
}
run_examples() (
    cd examples || exit
    mkdir logs goldens && cp samples/puzzle.srn goldens && cp samples/app-log.txt logs && cp samples/app-log.txt last-night.txt
    printf 'round,player1,player2,winner\n1,Ana,Bo,Ana\n' >results.csv
    echo 'xX_ana_Xx,Ana' >names.csv
    [[ $1 == *'-o games.srl'* ]] || record --seed a --games 9 -o games.srl
    sr-load games.db games.srl >/dev/null 2>&1
    [[ -n $1 ]] && bash -e -o pipefail -c "$(grep -v human <<<"$1")" >/dev/null
)
examples README.md < <(sed -n 's/^    \(sr-\)/\1/p' "$ROOT/README.md")
for page in "$ROOT"/man/*.1; do
    tool=$(basename "$page" .1)
    examples "$tool(1)" < <(sed -n 's/^\$ //p' "$page")
    examples "$tool --help" < <("$tool" --help | sed -n 's/^  \(sr-\)/\1/p')
done
is "the example of srn(5) is legal" "$(sed -n '/^\[Player1/,/^\.Ed/p' "$ROOT/man/srn.5" | sed '$d' | facts .verdict -)" legal
is "the manual lists each rule" "$(sed -n '/^\.Sh REJECTIONS/,/^\.Sh /s/^\.It Cm //p' "$ROOT/man/sr-rules.7" | xargs)" \
    "$(sr-verify --coverage "$SAMPLES/puzzle.srn" | sed -n 's/^not covered: rule \([a-z-]*\).*/\1/p' | xargs)"

record --seed a --sets all --games 3 -o all.srl
logs=("$SAMPLES"/*.txt "$SAMPLES/puzzle.srn" missing)
check "sr-verify fits its schema" fits_schema verify < <(sr-verify -f json "${logs[@]}" all.srl)
check "sr-show fits its schema" fits_schema show < <(sr-show -f json "${logs[@]}" all.srl 2>/dev/null)
check "and so does its trace" fits_schema trace < <(sr-show -f trace "${logs[@]}" "$ROOT"/tests/golden/{rules,games/variants}.srn 2>/dev/null
    sr-show -f trace -g 1 all.srl)
check "sr-review fits its schema" fits_schema review < <(sr-review -f json "${logs[@]}" 2>/dev/null)
check "sr-audit fits its schema" fits_schema audit < <(sr-audit -f json -r "$SAMPLES/event/corrected.csv" "$SAMPLES/event/logs")
check "sr-cards fits its schema" fits_schema cards < <(sr-cards -f json && sr-cards -f json --list-variants)

cp "$ROOT"/tests/fixtures/* .
for log in version-1.srl version-1.srn; do
    check "$log is judged as when it was written" cmp <(jq -c 'del(.fault.message)' version-1.json) \
        <(facts 'del(.file, .sets, .variant, .assumes, .fault.line, .fault.message)' "$log")
    check "$log is read whole" cmp version-1.srn <(sr-convert -o - "$log")
done
check "its database holds every log" cmp version-1.srn <(sr-query --all -f srl version-1.db games | sr-convert -o - -)
is "the database of version 2 has its games, copies and aliases" "$(for report in games copies; do
    sr-query --all --player xx_ana_xx -f srl version-2.db $report
done | facts '[.players[0], .turns, .winner] | join(":")' - | xargs)" "Ana:8:1 Ana:4:"
exits 0 "0 added, 1 already there (1 kept as another copy" sr-load version-2.db <(head -n 40 "$SAMPLES/app-log.txt")
is "that of version 3 has its games, with their variants" \
    "$(sr-query --all -f srl version-3.db games | facts '[.variant, .turns, .verdict] | join(":")' - | sort | xargs)" \
    ":5:legal frontier-expedition:7:legal"
openers() { sr-query "$1" 'SELECT id, seat, opening, second_opening, first_scrap FROM seats JOIN games USING (game) ORDER BY 1, 2'; }
is "that of version 4 has its reviews" "$(sr-query -f csv --player Ana version-4.db accuracy 2>/dev/null | tail -n +2 | cut -d, -f1-5 | xargs)" \
    "Ana,(all),2,2,88.9 Ana,2027-01,2,2,88.9"
for version in 2 3 4; do
    sr-load "again-$version.db" <(sr-query --all -f srl "version-$version.db" games) >/dev/null
    check "version $version gives each seat's opening and first scrap" cmp <(openers "version-$version.db") <(openers "again-$version.db")
done
sr-load fresh.db version-1.srl >/dev/null 2>&1
rows() { sr-query -f json "$1" "SELECT * FROM $2" | jq -c 'del(.fault_message)'; }
for table in players games seats turns actions acquisitions; do
    check "and its $table" cmp <(rows version-1.db "$table") <(rows fresh.db "$table")
done
exits 1 "0 added, 6 already there" sr-load version-1.db version-1.srn

install=(make -s -C "$ROOT" -o all BUILD="$BUILD" DESTDIR="$PWD/stage" PREFIX=/usr)
MAKEFLAGS='' "${install[@]}" install
is "ten tools are installed, with pages and completion" "$(for place in bin share/man/man1 share/bash-completion/completions; do
    find "stage/usr/$place" -type f | wc -l
done | xargs)" "10 10 10"
is "completion offers options" "$(bash -c '. stage/usr/share/bash-completion/completions/sr-verify
    COMP_WORDS=(sr-verify --qu) COMP_CWORD=1; _starlog sr-verify --qu sr-verify; echo "${COMPREPLY[@]}"')" --quiet
MAKEFLAGS='' "${install[@]}" uninstall
is "and uninstalled" "$(find stage ! -type d)" ""
