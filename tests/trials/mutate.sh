#!/usr/bin/env bash
# Changes each number and flag of the cards, and each rule switch, and lists what the goldens miss.
# With PROPOSE=1, prints golden games for the cards' survivors instead.
set -eu
"$MAKE" -s BUILD="$BUILD/mutate" CPPFLAGS=-DSR_MUTABLE_CARDS "$BUILD/mutate/tests/trials/mutate" >&2
goldens() { cat tests/golden/rules.srn tests/golden/games/*.srn; }
if [[ -n ${PROPOSE-} ]]; then
    goldens | "$BUILD/mutate/tests/trials/mutate" --propose
    exit
fi
survivors=$(goldens | "$BUILD/mutate/tests/trials/mutate" | grep -vxFf tests/golden/equivalent.txt || true)
echo "$(grep -vc '^#' tests/golden/equivalent.txt) more make no difference"

copy=$BUILD/mutate/switches
rm -rf "$copy" && mkdir "$copy" && cp -r .ci Makefile cmd lib schema "$copy"
switches=0
while IFS=$'\t' read -r file old new; do
    source=$(<"lib/rules/$file")
    [[ $source == *"$old"* ]] || { echo "lib/rules/$file no longer has: $old" && exit 2; }
    printf '%s\n' "${source/"$old"/"$new"}" >"$copy/lib/rules/$file"
    "$MAKE" -s -C "$copy" BUILD=build CFLAGS='-O0 -w' build/bin/sr-verify 2>/dev/null
    if goldens | "$copy/build/bin/sr-verify" --expect --quiet - >/dev/null; then
        survivors+=$'\n'"$file: $new"
    fi
    cp "lib/rules/$file" "$copy/lib/rules"
    switches=$((switches + 1))
done < <(grep -v '^#' tests/golden/switches.tsv)
echo "$switches rule switches tried"
echo "survivors: ${survivors:-none}"
[[ -z $survivors ]]
