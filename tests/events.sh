# shellcheck shell=bash
# For test scripts: honest events made of a pool of app logs, and each fraud planted in them.

# renamed FILE WINNER LOSER
renamed() {
    local names
    mapfile -t names < <(facts '.players[.winner - 1, 2 - .winner]' "$1")
    perl -pe 'BEGIN { %new = splice @ARGV, 1; $old = join "|", map quotemeta, sort { length $b <=> length $a } keys %new }
        s/(?<!\w)($old)(?!\w)/$new{$1}/g' "$1" "${names[0]}" "$2" "${names[1]}" "$3"
}

# play ROUND A B: takes the pool's next game, and sets `winner`. Some games come in twice.
play() {
    local players=("$2" "$3") side=$((RANDOM % 2))
    local log="event/logs/$1/$2-$3.txt"
    winner=${players[side]}
    mkdir -p "event/logs/$1"
    renamed "${pool[played++]}" "$winner" "${players[1 - side]}" >"$log"
    ((RANDOM % 3)) || head -n "-$((RANDOM % 40))" "$log" >"${log%.txt}-again.txt"
    echo "$1,$2,$3,$winner" >>event/results.csv
}

# build_event SEED LOG...: sixteen players, four Swiss rounds and a top four.
build_event() {
    local round table finalists=() played=0 winner pool top
    RANDOM=$1
    mapfile -t pool < <(facts 'select((.ending == "defeat" or .ending == "missions") and .turns > 15) | [.id, .file] | @tsv' "${@:2}" |
        sort -u -k1,1 | cut -f2 | perl -MList::Util=shuffle -e 'srand shift; print shuffle <STDIN>' "$1")
    rm -rf event && mkdir event
    echo round,player1,player2,winner >event/results.csv
    for round in 1 2 3 4; do
        for table in {0..7}; do play $round "North$table" "South$(((table + round) % 8))"; done
    done
    mapfile -t top < <(sr-audit -f csv -r event/results.csv event/logs 2>/dev/null | cut -d, -f2)
    play Semifinal "${top[1]}" "${top[4]}" && finalists+=("$winner")
    play Semifinal "${top[2]}" "${top[3]}" && finalists+=("$winner")
    play Final "${finalists[@]}"
    champion=$winner
}

findings() { sr-audit -f json -r "$1/results.csv" "${@:2}" "$1/logs" | jq -r '[.findings[].kind] | unique | join(" ")'; }

# Each fraud is in the match of `row`, in which `won` beat `lost` in `log`. `other` is another game.
stopped() { perl -ne 'exit if / ends turn 14\b/; print' "$1"; }
concession() { echo "$2($(facts ".players | index(\"$2\")" "$1")) conceded"; }
swap_winner() { sed -i "${row}s/,[^,]*\$/,$lost/" fraud/results.csv; }
lose_log() { rm "$log"; }
forge_log() { perl -i -pe '$done ||= s/\+1 Trade \(Trade:1\)/+2 Trade (Trade:2)/ if $. > 60' "$log"; }
borrow_game() { renamed "$other" "$won" "$lost" >"$log"; }
borrow_part_of_game() {
    renamed "$other" "$won" "$lost" >whole.txt
    { stopped whole.txt && concession whole.txt "$lost"; } >"$log"
}
give_other_ending() { { stopped "$log" && concession "$log" "$won"; } >"${log%.txt}-other.txt"; }
claim_timeout() { { stopped "$log" && echo "$won wins the game"; } >cut.txt && mv cut.txt "$log"; }
count_game_twice() {
    echo "5,$won,$lost,$won" >>fraud/results.csv
    mkdir fraud/logs/5 && sed '$d' "$log" >fraud/logs/5/game.txt
}
score_unplayed_row() { echo "5,$won,," >>fraud/results.csv; }
give_two_byes() { printf '%s\n' "5,$won,bye,$won" "6,bye,$won," >>fraud/results.csv; }

# plant FRAUD KIND OPTION...
plant() {
    local row=$((2 + RANDOM % 24)) round first second won lost log other
    rm -rf fraud && cp -r event fraud
    IFS=, read -r round first second won < <(sed -n "${row}p" fraud/results.csv)
    lost=$([[ $won == "$first" ]] && echo "$second" || echo "$first")
    log=fraud/logs/$round/$first-$second.txt
    other=fraud/logs/4/North0-South4.txt
    rm -f "${log%.txt}-again.txt"
    "$1"
    has "$1 is found" "$(findings fraud "${@:3}")" "$2"
}

# try_event SETS SEED LOG...: SETS is what the event allows, or "" if it does not say.
try_event() {
    local options=(${1:+--sets "$1"})
    build_event "${@:2}"
    is "honest event $2 has no finding" "$(findings event "${options[@]}")" ""
    is "and its champion ranks first" "$(sr-audit -f json -r event/results.csv event/logs | jq -r '.standings[0].player')" "$champion"
    for fraud in swap_winner:wrong-winner lose_log:missing-log forge_log:illegal borrow_game:duplicate-game \
        borrow_part_of_game:duplicate-game give_other_ending:copies-disagree claim_timeout:lone-timeout \
        count_game_twice:duplicate-game score_unplayed_row:no-winner give_two_byes:second-bye; do
        plant "${fraud%:*}" "${fraud#*:}" "${options[@]}"
    done
}
