#!/usr/bin/env bash
# Real games through the installed library, from Python.
. tests/library.sh
. tests/tap.sh

install_library
real=("$SHARED"/app-logs/{core,fleets,extras}/*.txt)
is "a real log is legal" "$(client verify json 0 '' "${real[0]}" | jq -r .verdict)" legal
check "the verdicts on real logs and forgeries are the tool's" as_the_tool verify json 0 '' "${real[@]}" "$SHARED"/forgeries/*.txt
check "so are the transcripts" as_the_tool show json 0 '' "${real[@]}"
check "and a review" as_the_tool review json 0 '' "${real[0]}"
