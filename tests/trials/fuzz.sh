#!/usr/bin/env bash
# Fuzzes the readers side by side for the seconds given, from a corpus made of the samples and the goldens.
set -eu
corpus=$BUILD/fuzz/corpus
mkdir -p "$corpus"/{srl,srn,app,event}
cp samples/*.txt "$corpus/app"
cp samples/puzzle.srn "$corpus/srn"
# One game a file, since small inputs run many times faster.
awk -v RS= -v to="$corpus/srn" '{ file = to "/rule-" NR; print >file; close(file) }' tests/golden/rules.srn
cat tests/golden/games/*.srn | csplit -s -z -n 4 -f "$corpus/srn/card-" - '/^\[Player1/' '{*}'
cp samples/event/*.csv "$corpus/event"
sr-seed commit Ana --force -o "$corpus/event/secret" >"$corpus/event/commitment"
for log in samples/*.txt samples/puzzle.srn samples/event/logs/r4-*; do
    sr-convert --force -o "$corpus/srl/${log##*/}.srl" "$log"
    tail -c +13 "$corpus/srl/${log##*/}.srl" | zstd -dcq >"$corpus/srl/${log##*/}.plain" 2>/dev/null || true
done
for log in "$SHARED"/app-logs/extras/*.txt; do
    [[ ! -f $log ]] || sed -E 's/<\/?color[^>]*>//g; s/  +/ /g; 100q' "$log" >"$corpus/app/${log##*/}"
done

targets=(srl srn app event)
for target in "${targets[@]}"; do
    "$BUILD/fuzz/tests/fuzz/${target}_fuzz" -max_total_time="$1" -runs=$(($1 > 0 ? -1 : 0)) -max_len=4000 \
        -timeout=60 -artifact_prefix="$BUILD/fuzz/$target-" "$corpus/$target" 2>"$BUILD/fuzz/$target.log" &
done
wait
for target in "${targets[@]}"; do
    echo -n "$target: "
    grep DONE "$BUILD/fuzz/$target.log" || { tail -n 60 "$BUILD/fuzz/$target.log" && exit 1; }
done
