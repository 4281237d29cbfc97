#!/usr/bin/env bash
# Every file compiles against musl, and the library and the tools that need neither SQLite nor
# libedit give the same bytes. Their libraries are built from Debian's source packages, under the
# build folder.
set -eu
.ci/deps musl
folder=$BUILD/musl root=$BUILD/musl/root
export REALGCC=gcc PKG_CONFIG_LIBDIR=$root/lib/pkgconfig

# configured FOLDER [OPTION]...
configured() (
    cd "$1"
    [[ -x configure ]] || autoreconf -i
    ./configure CC=musl-gcc CFLAGS=-O1 --prefix="$root" --disable-shared --with-pic --disable-dependency-tracking "${@:2}"
    "$MAKE" -s install
)

# declared PACKAGE LIBRARY HEADER...: tells pkg-config of it, at the version that the system has.
declared() {
    cp -r "${@:3}" "$root/include"
    printf 'Name: %s\nDescription:\nVersion: %s\nLibs: %s\n' "$1" \
        "$(env -u PKG_CONFIG_LIBDIR pkg-config --modversion "$1")" "$2" >"$PKG_CONFIG_LIBDIR/$1.pc"
}

# compiled NAME SOURCE...
compiled() {
    musl-gcc -O1 -fPIC -DZSTD_DISABLE_ASM -r -nostdlib -o "$1.o" "${@:2}"
    ar rcs "$root/lib/lib$1.a" "$1.o"
}

build_libraries() (
    .ci/sources "$folder/sources" libsodium jansson libzstd xxhash utf8proc libcsv
    cd "$folder/sources"
    configured libsodium --disable-asm --enable-minimal
    configured jansson
    compiled zstd libzstd/lib/{common,compress,decompress}/*.c
    compiled xxhash xxhash/xxhash.c
    compiled utf8proc utf8proc/utf8proc.c
    compiled csv -I libcsv libcsv/libcsv.c
    cp libcsv/csv.h "$root/include"
    declared libzstd -lzstd libzstd/lib/zstd.h
    declared libxxhash -lxxhash xxhash/xxhash.h
    declared libutf8proc -lutf8proc utf8proc/utf8proc.h
    declared sqlite3 '' /usr/include/sqlite3.h
    declared libedit '' /usr/include/editline
)

if [[ ! -f $PKG_CONFIG_LIBDIR/libedit.pc ]]; then
    echo "Building the libraries; see $BUILD/musl.log"
    build_libraries &>"$BUILD/musl.log"
fi
mains=(cmd/*.c)
mains=("${mains[@]/#/$folder/}")
"$MAKE" -s CC=musl-gcc CFLAGS='-O1 -Werror' BUILD="$folder" CPPFLAGS="-isystem $root/include" LDFLAGS="-L$root/lib" \
    "${mains[@]/%.c/.o}" "$folder"/bin/sr-{verify,show,review} "$folder/tests/api/threads" 2> >(grep -v '^CC \|^LD ' >&2)
"$folder/bin/sr-verify" --expect --quiet tests/golden/games tests/golden/rules.srn
sr-record --seed same --games 300 --format srl -o - 2>/dev/null | "$folder/bin/sr-verify" --quiet -
for tool in sr-verify sr-show sr-review; do
    cmp <("$folder/bin/$tool" --format json samples/app-log.txt) <("$tool" --format json samples/app-log.txt)
done
"$folder/tests/api/threads" samples/app-log.txt
echo "musl: the goldens hold, and the bytes are the same"
