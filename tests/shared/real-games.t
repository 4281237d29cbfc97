#!/usr/bin/env bash
# Real games from the official app, and forgeries of them.
. tests/tap.sh

logs=$SHARED/app-logs
real=("$logs"/{core,fleets,extras})
check "each real game is legal, with the manifest's facts" diff \
    <(awk -F'\t' -v OFS='\t' 'NR > 1 && $1 !~ /^other/ { print $1, "legal", $2, $3, $4, $5 ~ /^[12]$/ ? $5 : "", $6, $7, $8 }' "$logs/manifest.tsv" | sort) \
    <(facts '[(.file | split("/")[-2:] | join("/")), .verdict, .players[], .ending, .winner, .turns, .authority[]] | @tsv' "${real[@]}" | sort)
figure "$(sr-verify "${real[@]}" | tail -1)"
for entry in 129:market-rising 13{0,1,2,3}:viper-draws; do
    file=other/${entry%:*}.txt variant=${entry#*:}
    is "$file is legal under $variant" "$(facts '[.verdict, .players[], .ending, .winner, .turns, .authority[]] | @tsv' --variant "$variant" "$logs/$file")" \
        "legal$(grep "^$file" "$logs/manifest.tsv" | cut -f2-8 | sed 's/^/\t/')"
    exits 2 "--variant $variant" sr-verify "$logs/$file"
done
is "under none, all six others are illegal" "$(facts .verdict --variant none "$logs/other" | uniq -c | xargs)" "6 illegal"

everything=("${real[@]}" "$SHARED"/forgeries/*.txt)
sr-convert -o all.srn "${everything[@]}" && sr-convert -o all.srl all.srn
cat_with_newlines() { for file in "$@"; do cat "$file" && echo; done; }
for form in all.srn all.srl; do
    check "$form keeps each verdict, rule and id" cmp <(facts '[.id, .verdict, .fault.rule]' "${everything[@]}") <(facts '[.id, .verdict, .fault.rule]' "$form")
done
check "pasted into one file, they are the same games" cmp <(facts .id "${real[@]}") <(cat_with_newlines "$logs"/{core,fleets,extras}/*.txt | facts .id -)

while IFS=$'\t' read -r file first last _; do
    is "$file is rejected at its place" "$(facts "(.verdict | IN(\"illegal\", \"diverged\")) and .fault.line >= $first and .fault.line <= $last" "$SHARED/forgeries/$file")" true
done < <(tail -n +2 "$SHARED/forgeries/manifest.tsv")

exits 0 "96 added" sr-load real.db "${real[@]}"
is "each is shown" "$(sr-show "${real[@]}" | grep -c ': legal: ') $(sr-show -f json "${real[@]}" | jq -s length)" "96 96"
awk -F'\t' 'BEGIN { print "round,player1,player2,winner,log" } $1 !~ /^other/ && $5 ~ /^[12]$/ { print NR "," $2 "," $3 "," $(1 + $5) "," $1 }' "$logs/manifest.tsv" >event.csv
mapfile -t finished < <(tail -n +2 event.csv | cut -d, -f5 | sed "s|^|$logs/|")
is "as an event, only their timeout is a finding" "$(sr-audit -f json --sets all --results event.csv "${finished[@]}" | jq -r '.findings[].kind')" lone-timeout
