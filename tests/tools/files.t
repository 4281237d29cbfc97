#!/usr/bin/env bash
# No command loses, skips or rewrites a user's files.
. tests/tap.sh

mkdir -p logs elsewhere && cp "$SAMPLES/app-log-forged.txt" elsewhere
ln -s ../elsewhere logs/linked && ln -s ../elsewhere logs/again && ln -s ../logs elsewhere/back
exits 1 "1 game: 1 illegal" sr-verify logs

record --seed a -o one.srl
mkdir real && echo old >real/target.srl && ln -s real/target.srl link.srl && ln -s real/new.srl dangling.srl
record --seed a -o link.srl && sr-record --seed a -o dangling.srl >/dev/null
is "output goes through a link" "$(find . -maxdepth 1 -type l | wc -l) $(cmp one.srl real/target.srl && cmp one.srl real/new.srl && echo same)" "2 same"
sr-convert -o /dev/stdout one.srl >stream.srl && sr-convert -o /dev/fd/3 one.srl 3>>stream.srl
is "and to a stream" "$(sr-verify stream.srl | tail -1)" "2 games: 2 legal"
if strace true 2>/dev/null && [[ -z ${SANITIZED-} ]]; then
    is "a secret and its folder are synced before the commitment is printed" \
        "$(strace -e trace=fsync,link,linkat,write sr-seed commit Ana -o real/ana.secret 2>&1 >/dev/null | grep -oE '^(fsync|link|write\(1)' | xargs)" "fsync link fsync write(1"
fi

# interrupt SIGNAL TEST COMMAND...: sends the signal once the test holds.
interrupt() {
    "${@:3}" >out.txt 2>&1 &
    for _ in $(seq 3000); do
        "$2" && break
        sleep 0.01
    done
    kill "-$1" $!
    wait $!
    status=$?
}
has_draft() { [[ -n $(find . -name '.starlog-draft-*' -size +0) ]]; }
cp one.srl kept.srl
for signal in INT HUP; do
    interrupt "$signal" has_draft sr-record --seed a --paired --games 99999999 --force -o kept.srl
    beside=$(grep -o 'kept\.partial[-0-9]*\.srl' out.txt)
    is "$signal spares the old file, and keeps whole pairs beside it" "$status $(cmp kept.srl one.srl)$(($(facts .game "$beside" | tail -1) % 2))" "2 0"
done
is "each under a name of its own" "$(echo kept.partial*)" "kept.partial-2.srl kept.partial.srl"

record --seed a -o true.srn
sed -e '1i # judge: disputed' -e '0,/^end.*/s//& # slow/' -e '/^turn 2$/a # a pause' -e '$a # signed' -e 's/^result 1/result 2/; t; s/^result 2/result 1/' true.srn >false.srn
cp false.srn evidence.srn
exits 2 "game 1: not renewed, since its result would change" sr-convert --checks turn --force -o false.srn false.srn
check "and the file is as it was" cmp false.srn evidence.srn
exits 0 "its result was changed; it was diverged" sr-convert --checks action --change-results -o renewed.srn false.srn
is "comments are kept in their places" "$(grep -E '#|^turn [12]$|^result' renewed.srn | sed -E 's/^(end|result)[^#]*/\1 /' | xargs -d '\n')" \
    "# judge: disputed turn 1 end # slow turn 2 # a pause result  # signed"
check "and stay there" cmp renewed.srn <(sr-convert --checks action -o - renewed.srn 2>&1)
is "a comment above a game is that game's" "$(cat true.srn renewed.srn | sr-convert --game 2 -o - - | head -1)" "# judge: disputed"
exits 0 "cannot hold comments" sr-convert -o packed.srl renewed.srn
lacks "an anonymous log has none" "$(sr-convert --anonymise -o - renewed.srn)" "#"

printf x >one.txt
exits 2 "not a database" sr-load one.txt one.srl
is "a file of one byte is untouched" "$(<one.txt)" x

record --seed b --games 300 -o many.srl
sr-load games.db many.srl >/dev/null
mkfifo orders && { sqlite3 games.db <orders & }
exec 4>orders
echo "BEGIN IMMEDIATE; .once locked" | sed 's/; /;\n/' >&4 && echo 'SELECT 1;' >&4
until [[ -s locked ]]; do sleep 0.01; done
says_it_waits() { grep -qs 'waiting for another program' out.txt; }
for signal in INT TERM; do
    rm out.txt
    interrupt "$signal" says_it_waits sr-load games.db one.srl
    has "a loader that waits says so, and stops on $signal" "$status $(<out.txt)" "2 sr-load: games.db: waiting"
done
exec 4>&-
wait
exec 4< <(sr-query -f csv games.db 'SELECT * FROM actions')
read -r _ <&4
exits 0 "1 added" timeout 60 sr-load games.db one.srl
is "a paused reader holds nothing up, and still gets its answer" "$(wc -l <&4)" "$(facts .actions many.srl | jq -s add)"

play() { echo quit | sr-record --players human,greedy -o mine.srn "$@"; }
play --seed 1 --event Open >/dev/null 2>&1
exits 2 "begun with other options: --seed" play --seed 2 --event Open
exits 2 "begun with other options: --sets" play --sets frontiers --event Open
exits 2 "begun with other options: --from, --variant, --event" play
exits 2 "Resuming" play --event Open
is "no draft is left" "$(find . -name '.starlog-draft-*')" ""
