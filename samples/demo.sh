#!/bin/sh
# The main job from end to end, in the folder given. `make demo` runs this.
set -eu
samples=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
cd "$1"
rm -f games.db

step() {
    printf '\n$ %s\n' "$*"
    "$@"
}

cp "$samples/app-log.txt" "$samples/app-log-forged.txt" .
step sr-record --seed demo --games 1000 --force -o games.srl
step sr-verify --game 1-3 games.srl app-log.txt
step sr-verify app-log-forged.txt || [ $? -eq 1 ]
step sr-show --turns 5-6 app-log.txt
step sr-load games.db games.srl app-log.txt
step sr-query games.db first-player
sr-review --format html --game 1 games.srl >review.html
printf '\nA replay page with a review is in %s/review.html\n' "$1"
