#!/usr/bin/env bash
# Damage, kills, full disks, closed pipes and limits.
. tests/tap.sh

# Writes each flipped byte and each cut of a file.
damage() {
    perl -e 'local $/; my $log = <STDIN>;
        for my $at (0 .. length($log) - 1) {
            open my $flip, ">", "damaged/flip-$at"; print $flip $log ^ ("\0" x $at . chr(1 << $at % 8));
            open my $cut, ">", "damaged/cut-$at"; print $cut substr $log, 0, $at;
        }' <"$1"
}
record --seed a -o one.srl
mkdir damaged && damage one.srl
files=$((2 * $(wc -c <one.srl)))
is "every flip and cut is reported" "$(facts '[.file, .verdict] | @tsv' damaged | sort -u | cut -f2 | uniq -c | xargs)" "$files unreadable"
figure "$files of $files damaged files reported"

record --seed a --games 1024 -o many.srl
perl -e 'local $/; $_ = <STDIN>; substr($_, 70000, 1) ^= "\1"; print' <many.srl >holed.srl
is "damage costs only its frame" "$(facts .verdict holed.srl | uniq -c | xargs)" "256 legal 1 unreadable 512 legal"
is "later games keep their numbers" "$(facts '[.game, .id]' holed.srl | tail -1)" "$(facts '[.game, .id]' many.srl | tail -1)"
head -c "$(od -An -j8 -N4 -tu4 --endian=little many.srl | xargs)" many.srl >cut.srl
exits 2 "its later games are lost" sr-verify --quiet cut.srl
exits 2 "are damaged" sr-convert --keep-going -o saved.srl holed.srl
is "the rest can be saved" "$(sr-verify saved.srl | tail -1)" "768 games: 768 legal"

"$BUILD/tests/helpers/frame" 2 </dev/null >newer.srl
exits 2 "format version 2" sr-verify newer.srl

# Stops a command once it is under way. The moment varies from run to run.
kills=0
stop() {
    local signal=$1 sign=$2
    shift 2
    "$@" >/dev/null 2>&1 &
    for _ in $(seq 3000); do
        [[ -n $(find . -name "$sign" -size +0) ]] && break
        sleep 0.01
    done
    sleep "0.0$((RANDOM % 6))"
    kill "-$signal" $!
    wait $! 2>/dev/null
    status=$? kills=$((kills + 1))
}
cp many.srl kept.srl
for _ in 1 2 3; do
    stop KILL '.starlog-draft-*' sr-record --games 99999999 --force -o kept.srl
    rm .starlog-draft-*
    stop KILL '.starlog-draft-*' sr-convert --force -o kept.srl <(while cat many.srl; do :; done 2>/dev/null)
    rm .starlog-draft-*
    check "a killed writer leaves the old log" cmp kept.srl many.srl
done
stop INT '.starlog-draft-*' sr-record --seed a --games 99999999 -o stopped.srl
is "Ctrl-C fails, and keeps the finished games" "$status $(facts .id --game 1-200 stopped.srl | md5sum) $(sr-verify -q stopped.srl; echo $?)" \
    "2 $(facts .id --game 1-200 many.srl | md5sum) 0"

sound() { sql "$1" "PRAGMA integrity_check; PRAGMA foreign_key_check;
    SELECT count(*), sum(actions) = (SELECT count(*) FROM actions), 2 * count(*) = (SELECT count(*) FROM seats) FROM games" | xargs; }
sr-load games.db one.srl >/dev/null
for _ in 1 2 3; do
    stop KILL 'games.db-journal' sr-load games.db <(tail -qf -c +1 many.srl many.srl)
    is "a killed loader leaves whole games" "$status $(sr-query -f csv games.db 'SELECT count(*) AS n FROM games' | xargs) $(sound games.db)" "137 n 1 ok 1|1|1"
    # SQLite leaves a journal that it has no need to play back, which would pass for the next loader's.
    rm -f games.db-journal
done
figure "$kills kills survived"
sr-load games.db many.srl >/dev/null &
sr-load games.db saved.srl many.srl >/dev/null &
exits 0 "games" sr-query games.db players
wait
is "two loaders lose and double nothing" "$(sound games.db)" "ok 1024|1|1"

small_disk() { (ulimit -f "$1" && exec "${@:2}"); }
exits 2 "cannot write" small_disk 20 sr-record --games 2000 --force -o kept.srl
exits 2 "cannot write" small_disk 20 sr-convert --force -o kept.srl saved.srl
exits 2 "cannot write" sr-record -o /dev/full
check "a full disk leaves the old log, and no draft" test "$(cmp kept.srl many.srl; find . -name '.starlog*')" = ""
sr-load small.db one.srl >/dev/null
exits 2 "cannot load" small_disk 500 sr-load small.db many.srl
is "and the old database" "$(sound small.db)" "ok 1|1|1"
sr-show many.srl | head -1 >/dev/null
is "a closed pipe is a failure" "${PIPESTATUS[0]}" 2

# Root may write anywhere, unless it gives that up.
unprivileged() { if ((EUID == 0)); then setpriv --bounding-set=-dac_override "$@"; else "$@"; fi; }
mkdir locked && cp small.db one.srl locked && chmod -R a-w locked
if ! unprivileged touch locked/probe 2>/dev/null && unprivileged true; then
    exits 2 "Permission denied" unprivileged sr-record --force -o locked/one.srl
    exits 2 "readonly" unprivileged sr-load locked/small.db many.srl
    exits 0 "greedy1" unprivileged sr-query locked/small.db players
fi

sql other.db 'CREATE TABLE t (x)'
cp small.db newer.db && sql newer.db 'PRAGMA user_version = 5'
before=$(cat other.db newer.db one.srl | md5sum)
exits 2 "not a Starlog database" sr-load other.db one.srl
exits 2 "schema version 5" sr-load newer.db one.srl
exits 2 "not a database" sr-load one.srl many.srl
is "those files are untouched" "$(cat other.db newer.db one.srl | md5sum)" "$before"

# The sanitizers need more address space than the cap.
capped() { (if [[ -z ${SANITIZED-} ]]; then ulimit -v 262144; fi && exec sr-verify --jobs 2 "$@"); }
many() { yes "$2" | head -n "$1"; }
head -c 100000 /dev/zero | tr '\0' x >line.txt
exits 2 "limit of 8192 bytes" capped line.txt
printf '[Player1 "%0300d"]\n' 1 >name.srn
exits 2 "limit of 256 bytes" capped name.srn
many 65 '[Note "x"]' >tags.srn
exits 2 "limit of 64 tags" capped tags.srn
{ echo '[Sets "core"]' && many 10001 end; } >turns.srn
exits 2 "turn 10000, the game passes the limit of 10000 turns" capped turns.srn
exits 2 "limit of 16 MiB" capped - < <(many 3000000 'Play all')
exits 2 "limit of 500000 lines" capped - < <(many 600000 'Play all')
head -c 100000000 /dev/zero | "$BUILD/tests/helpers/frame" 1 >bomb.srl
exits 2 "unpacks to more than the limit" capped bomb.srl
