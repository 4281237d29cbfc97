# shellcheck shell=bash
# For tests of the installed library. Source it before tests/tap.sh.

install_library() {
    MAKEFLAGS='' make -s -C "$ROOT" -o all BUILD="$BUILD" PREFIX="$PWD/prefix" install
    export PKG_CONFIG_PATH=$PWD/prefix/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
}

client() { /usr/bin/python3 "$ROOT/tests/api/client.py" "$PWD/prefix/lib/libstarlog.so" "$@"; }

# as_the_tool TASK FORMAT SEAT VARIANT FILE...: the library's text is the tool's, byte for byte.
as_the_tool() {
    local options=(--format "$2")
    (($3 == 0)) || options+=(--seat "$3")
    [[ -z $4 ]] || options+=(--variant "$4")
    client "$@" >library.out && [[ -s library.out ]] &&
        cmp library.out <("sr-$1" "${options[@]}" "${@:5}" 2>/dev/null)
}
