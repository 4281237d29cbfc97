#!/usr/bin/env bash
# The same on a big-endian and a 32-bit target, with clang and qemu-user.
# The targets' libraries are unpacked under the build folder, and not installed.
set -eu
. tests/trials/same_bytes.sh
.ci/deps cross
libraries=(libsodium{23,-dev} libzstd{1,-dev} libxxhash{0,-dev} libjansson{4,-dev} libutf8proc{2,-dev}
    libcsv{3,-dev} libedit{2,-dev} libtinfo6 libbsd0 libmd0)

try_target() {
    local arch=$1 triple=$2 emulator=$3 folder=$BUILD/$1 lib
    local apt=(apt-get -qq -o "APT::Architecture=$arch" -o "APT::Architectures=$arch" -o "Dir::State=$folder/apt"
        -o "Dir::State::status=/dev/null" -o "Dir::Cache=$folder/apt" -o APT::Sandbox::User=root)
    if [[ ! -d $folder/root ]]; then
        mkdir -p "$folder/apt/lists/partial"
        "${apt[@]}" update
        (cd "$folder/apt" && "${apt[@]}" download "${libraries[@]}")
        for package in "$folder"/apt/*.deb; do dpkg -x "$package" "$folder/root"; done
    fi
    lib=$folder/root/usr/lib/$triple:$folder/root/lib/$triple
    "$MAKE" -s CC="$CLANG --target=$triple" CFLAGS=-O2 BUILD="$folder" CPPFLAGS="-isystem $folder/root/usr/include" \
        PACKAGES='libsodium libzstd libxxhash jansson libutf8proc libedit' \
        LDFLAGS="-L${lib%:*} -Wl,-rpath-link,$lib" "$folder"/bin/sr-{record,verify,review} >/dev/null
    same_bytes "$arch" "$folder" "$emulator" -L "/usr/$triple" -E "LD_LIBRARY_PATH=$lib"
}
try_target s390x s390x-linux-gnu qemu-s390x
try_target armhf arm-linux-gnueabihf qemu-arm
