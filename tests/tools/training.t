#!/usr/bin/env bash
# Training, and the bots that it makes.
. tests/tap.sh

train() { "$BUILD/tests/training/train" --rounds 3 --games 40 "$@"; }
share() { "$BUILD/tests/duel/duel" --seed a "$@" | cut -d' ' -f1; }
above() { awk "BEGIN { exit !($1 > $2) }"; }

train --jobs 1 one.checkpoint one.bin
train --jobs 3 three.checkpoint three.bin
check "threads change no weight" cmp one.bin three.bin
train --seed other other.checkpoint other.bin
check "the seed does" test "$(cksum <one.bin)" != "$(cksum <other.bin)"
exits 2 "from other options" train --seed other one.checkpoint other.bin

"$BUILD/tests/training/train" --rounds 3 --games 40 stopped.checkpoint stopped.bin &
until [[ -e stopped.checkpoint ]] || ! kill -0 $!; do sleep 0.01; done
kill -9 $! 2>/dev/null
wait $! 2>/dev/null
exits 0 "going on after round" train stopped.checkpoint stopped.bin
check "a stop changes no weight" cmp one.bin stopped.bin

check "the weights take at most 1 MB" test "$(wc -c <"$ROOT/lib/net/weights.bin")" -le 1000000
check "they beat those of three rounds" above "$(share --games 40 learned learned:one.bin)" 0.8
check "learned beats greedy" above "$(share --games 300 learned greedy)" 0.75
check "and with all sets" above "$(share --games 100 --sets all learned greedy)" 0.75
