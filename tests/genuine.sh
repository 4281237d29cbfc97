# shellcheck shell=bash
# For test scripts: the trials of honest and of forged app logs.

# mimicked SEED COUNT: plays that many games into the folder "mimicked", and checks each one's facts.
mimicked() {
    rm -rf mimicked && mkdir mimicked
    "$BUILD/tests/mimic/mimic" --seed "$1" --games "$2" --folder mimicked --facts facts.tsv
    check "$2 generated app logs are legal, with their true facts" diff <(sed 's/^/legal\t/' facts.tsv) \
        <(facts '[.verdict, .players[], .ending, .winner, .turns, .authority[]] | @tsv' mimicked)
}

# on_sample COMMAND FILE...: with only one file in ONE_IN, where time is short.
on_sample() {
    local files
    mapfile -t files < <(printf '%s\n' "${@:2}" | awk -v every="${ONE_IN-1}" '(NR - 1) % every == 0')
    "$1" "${files[@]}"
}

# tampered FILE...: a few forgeries are legal in another reading, or show their fault later.
tampered() {
    on_sample "$BUILD/tests/tamper/tamper" "$@" >tampered.txt
    sed 's/^/# figure: /' tampered.txt
    check "at least 999 in 1,000 forgeries are caught at their action" \
        test $((1000 * $(grep -c '^missed' tampered.txt))) -le "$(awk '$2 == "of" { made += $3 } END { print made }' tampered.txt)"
}

# mangled FILE...: does to each log what honest people do.
mangled() {
    on_sample "$BUILD/tests/helpers/mangle" "$@" >mangled.txt
    grep -v '^wrong' mangled.txt | sed 's/^/# figure: /'
    is "no honest paste is misjudged" "$(grep '^wrong' mangled.txt | grep -v 'later in turn 1')" ""
    # Among generated games, some have a first turn too unusual to guess at.
    # shellcheck disable=SC2016  # awk's fields
    check "nor more than 2 in 100 that start later in turn 1" awk '/^ *[0-9].*later in turn 1/ { good = $1 >= 0.98 * $3 } END { exit !good }' mangled.txt
}
