#!/usr/bin/env bash
# Runs test programs that speak TAP, one on each core, shows what fails, and sums them up.
set -u
export CMOCKA_MESSAGE_OUTPUT=TAP
tally=$(mktemp)
trap 'rm -f "$tally"' EXIT

# Prints its report in one piece, so that two never mix.
run_one() {
    local program=$1 tally=$2 output status good bad details
    output=$(timeout "${TEST_SECONDS-600}" "$program" 2>&1 </dev/null)
    status=$?
    good=$(grep -c '^ok ' <<<"$output")
    bad=$(grep -c '^not ok ' <<<"$output")
    if ((bad == 0 && (status != 0 || good == 0))); then
        bad=1
        output+=$'\n'"# it ended with status $status (124 is for taking too long), after: $(grep '^ok ' <<<"$output" | tail -1)"
    fi
    if ((bad > 0)); then
        details=$(grep -v '^ok ' <<<"$output")
    else
        details=$(sed -n 's/^# figure: /    /p' <<<"$output")
    fi
    printf '%-28s %4d ok %4d s\n%s' "${program##*/}" "$good" "$SECONDS" "${details:+$details$'\n'}"
    echo "$good $bad" >>"$tally"
}
export -f run_one

printf '%s\0' "$@" | xargs -0 -P "$(nproc)" -I{} bash -c 'run_one "$@"' - {} "$tally"
awk -v programs=$# '{ passed += $1; failed += $2 }
    END { failed += programs - NR; print passed " passed, " failed " failed"; exit failed > 0 }' "$tally"
