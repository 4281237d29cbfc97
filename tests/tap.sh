# shellcheck shell=bash
# For test scripts: a scratch folder to work in, and checks that print TAP.
set -u
export ROOT=$PWD SAMPLES=$PWD/samples LC_ALL=C.UTF-8
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"; echo "1..$count"' EXIT
cd "$scratch" || exit
count=0

# check NAME COMMAND...
check() {
    local name=$1
    shift
    count=$((count + 1))
    if "$@"; then
        echo "ok $count - $name"
    else
        echo "not ok $count - $name"
        printf '# %.600s\n' "$@"
    fi
}

# is NAME ACTUAL EXPECTED
is() { check "$1" test "$2" = "$3"; }

contains() { [[ $1 == *"$2"* ]]; }
omits() { [[ -n $1 && $1 != *"$2"* ]]; }

# has NAME TEXT PART
has() { check "$1" contains "$2" "$3"; }
lacks() { check "$1" omits "$2" "$3"; }

# exits STATUS PART COMMAND...: the part is in what the command prints
exits() {
    local status=$1 part=$2 output
    shift 2
    output=$("$@" 2>&1)
    has "${*:1:3}: $part" "status $? $output" "status $status "
    has "${*:1:3}: says so" "$output" "$part"
}

# facts JQ_FILTER PATH...
facts() { sr-verify --format json "${@:2}" | jq -c -r "$1"; }

record() { sr-record --force "$@" >/dev/null; }
sql() { sqlite3 -cmd '.timeout 60000' "$@"; }
figure() { echo "# figure: $*"; }

# fits_schema NAME < LINES
fits_schema() {
    /usr/bin/python3 -c '
import json, jsonschema, pathlib, sys
folder = pathlib.Path(sys.argv[1])
schemas = {path.as_uri(): json.loads(path.read_text()) for path in folder.glob("*.json")}
uri = (folder / (sys.argv[2] + ".json")).as_uri()
schema = schemas[uri]
validator = jsonschema.Draft202012Validator(schema, resolver=jsonschema.RefResolver(uri, schema, store=schemas))
sys.exit(not [validator.validate(json.loads(line)) for line in sys.stdin])' "$ROOT/schema" "$1"
}
