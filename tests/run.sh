#!/usr/bin/env bash
# Runs test programs that speak TAP, shows what fails, and sums them up.
set -u
export CMOCKA_MESSAGE_OUTPUT=TAP
passed=0 failed=0
for program in "$@"; do
    output=$(timeout "${TEST_SECONDS-600}" "$program" 2>&1 </dev/null)
    status=$?
    good=$(grep -c '^ok ' <<<"$output")
    bad=$(grep -c '^not ok ' <<<"$output")
    if ((bad == 0 && (status != 0 || good == 0))); then
        bad=1
    fi
    printf '%-28s %4d ok\n' "${program##*/}" "$good"
    if ((bad > 0)); then
        grep -v '^ok ' <<<"$output"
    else
        sed -n 's/^# figure: /    /p' <<<"$output"
    fi
    passed=$((passed + good)) failed=$((failed + bad))
done
echo "$passed passed, $failed failed"
((failed == 0))
