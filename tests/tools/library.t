#!/usr/bin/env bash
# The library, as it is installed.
. tests/library.sh
. tests/tap.sh

log=$SAMPLES/app-log.txt
quietly() { "$@" >said 2>&1 && [[ ! -s said ]] || ! cat said; }
check "threads agree" quietly "$BUILD/tests/api/threads" "$log"
check "misuse is an error, and prints nothing" quietly "$BUILD/tests/api/misuse"

install_library
read -r -a compile <<<"${CC:-cc} ${CFLAGS-} -Wall -Wextra -Werror"
read -r -a shared < <(pkg-config --cflags --libs starlog)
read -r -a static < <(pkg-config --static --cflags --libs starlog | sed 's/-lstarlog/-l:libstarlog.a/')
sed -n '/^#include <starlog.h>/,/^\.Ed/{/^\.Ed/d;s/\\e/\\/g;p}' prefix/share/man/man3/starlog.3 >example.c
check "the manual's example links to the shared library" "${compile[@]}" -o shared example.c "${shared[@]}"
check "and to the static one" "${compile[@]}" -o static example.c "${static[@]}"
has "it plays a game and verifies it" "$(LD_LIBRARY_PATH=prefix/lib ./shared)" "legal, and seat"
is "either way" "$(./static)" "$(LD_LIBRARY_PATH=prefix/lib ./shared)"
has "the shared library is known by its soname" "$(readelf -d shared)" "[libstarlog.so.1]"
is "pkg-config has the version" "sr-verify (Starlog) $(pkg-config --modversion starlog)" "$(sr-verify --version)"

declared=$(grep -o 'starlog_[a-z_]*(' prefix/include/starlog.h | tr -d '(' | sort -u)
defined() { nm --defined-only --extern-only "$@" | awk 'NF == 3 && $3 !~ /^__.*asan/ { print $3 }' | sort; }
is "the shared library exports its header and no more" "$(defined -D prefix/lib/libstarlog.so)" "$declared"
is "so does the static one" "$(defined prefix/lib/libstarlog.a)" "$declared"
is "the manual has each function" "$(sed -n 's/^\.Fn \(starlog_[a-z_]*\).*/\1/p' "$ROOT/man/starlog.3" | sort -u)" "$declared"
is "it cannot exit or print, and needs neither SQLite nor libedit" \
    "$(nm -u prefix/lib/libstarlog.a | grep -wE '_?exit|abort|stdout|stderr|f?puts|f?printf|sqlite3_.*|readline')" ""

# Neither Python nor another allocator goes with a sanitizer.
if [[ -z ${SANITIZED-} ]]; then
    "${compile[@]}" -I "$ROOT/lib" -o starved "$ROOT/tests/api/starved.c" "${static[@]}"
    check "running out of memory is an error" quietly ./starved "$log"
    is "Python verifies an app log" "$(client verify json 0 '' "$log" | jq -r .verdict)" legal
    record --seed a --sets all --games 1100 -o many.srl
    record --seed a --turn-limit 6 -o short.srn
    head -c 1000 many.srl >cut.srl && : >empty
    check "verdicts are the tool's" as_the_tool verify json 0 '' "$SAMPLES"/*.txt "$SAMPLES/puzzle.srn" many.srl cut.srl empty "$ROOT/tests/golden/games/"*
    check "under a variant too" as_the_tool verify json 0 viper-draws "$log"
    for format in text json html; do
        check "a transcript as $format is the tool's" as_the_tool show $format 0 '' "$log"
        check "a review as $format is the tool's" as_the_tool review $format 2 '' short.srn
    done
    for variant in none market-rising; do
        record --seed b --sets all --variant $variant --players greedy,random -o game.srn
        mapfile -t players < <(facts '.players[]' game.srn)
        check "a game under $variant is dealt and written as by sr-record" cmp game.srn \
            <(sed -e '/^\[\|^turn \|^result \|^$/d' -e 's/ = .*//' -e 's/, /\n/g' game.srn | client play b all $variant "${players[@]}")
    done
fi

mkdir old && printf 'Name: zstd\nDescription:\nVersion: 1.3.8\n' >old/libzstd.pc
build=(env MAKEFLAGS= make -s -C "$ROOT" BUILD="$PWD/unbuilt")
exits 2 "needs libzstd 1.4.0 or later, and this is 1.3.8" env PKG_CONFIG_PATH="$PWD/old" "${build[@]}"
exits 2 "needs jansson, which pkg-config does not find" env PKG_CONFIG_LIBDIR="$PWD/old" "${build[@]}"
check "that is before anything is compiled" test ! -e unbuilt
check "make clean needs no library" quietly env PKG_CONFIG_LIBDIR="$PWD/old" "${build[@]}" clean
