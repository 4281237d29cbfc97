# shellcheck shell=bash
# same_bytes NAME FOLDER [RUNNER]...: that build replays the goldens, and records what ours does.
# zstd picks its method by the processor, so the notation is compared.
same_bytes() {
    local name=$1 bin=$2/bin runner=("${@:3}") options
    "${runner[@]}" "$bin/sr-verify" --expect --quiet tests/golden/games tests/golden/rules.srn
    for options in '--games 300' '--games 50 --sets all --checks turn --players random,greedy' \
        '--games 20 --sets all --players learned,learned' '--players search,greedy --turn-limit 4'; do
        read -r -a options <<<"--seed same --format srn -o - $options"
        cmp <("${runner[@]}" "$bin/sr-record" "${options[@]}" 2>/dev/null) <(sr-record "${options[@]}" 2>/dev/null)
    done
    "${runner[@]}" "$bin/sr-record" --seed same --games 300 --format srl -o - 2>/dev/null | sr-verify --quiet -
    cmp <("${runner[@]}" "$bin/sr-verify" --format json samples/*.txt) <(sr-verify --format json samples/*.txt)
    cmp <("${runner[@]}" "$bin/sr-review" --format json samples/app-log.txt) <(sr-review --format json samples/app-log.txt)
    echo "$name: the goldens hold, and the games are the same"
}
