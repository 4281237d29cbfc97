#!/usr/bin/env bash
# A seed gives the same bytes under gcc and clang, at -O0 and -O3.
set -eu
. tests/trials/same_bytes.sh
for compiler in gcc "$CLANG"; do
    for level in -O0 -O3; do
        folder=$BUILD/$compiler$level
        "$MAKE" -s CC="$compiler" CFLAGS=$level BUILD="$folder" "$folder"/bin/sr-{record,verify,review} >/dev/null
        same_bytes "$compiler $level" "$folder"
    done
done
