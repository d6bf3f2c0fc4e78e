# What the bats files share. Load it with `load ../support/cli`. Each test starts in an empty folder.
# shellcheck shell=bash
# shellcheck disable=SC2154 # bats sets status and output

SOURCE=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
PATH="${SEARCHLAB_BUILD:-$SOURCE/build}:$PATH"
export SOURCE XDG_CACHE_HOME="$BATS_FILE_TMPDIR/cache"

# A file with a setup of its own calls this first.
enter_test_folder() {
    cd "$BATS_TEST_TMPDIR" || return
}

setup() {
    enter_test_folder
}

# Sets DATA to the reference data's folder, or skips the test.
need_data() {
    DATA=$(cd "$SOURCE" && realpath -m "${SEARCHLAB_TEST_DATA:-../shared/data}")
    [[ -d $DATA ]] || skip "the public data is absent" # scripts/test looks for these words
}

# skip_if_sanitized REASON
skip_if_sanitized() {
    [[ $(ldd "$(command -v searchlab)") != *san.so* ]] || skip "$1"
}

# spec FILE LINE...
spec() {
    printf '%s\n' "${@:2}" >"$1"
}

sql() {
    sqlite3 -cmd '.timeout 10000' "${2:-results/searchlab.db}" "$1"
}

# equal ACTUAL EXPECTED
equal() {
    [[ $1 == "$2" ]] || {
        printf 'expected: %s\n     got: %s\n' "$2" "$1"
        return 1
    }
}

# contains TEXT PART
contains() {
    [[ $1 == *"$2"* ]] || {
        printf 'expected to find: %s\n              in: %s\n' "$2" "$1"
        return 1
    }
}

# exits STATUS PART ARGUMENT...: searchlab ends with that status, and prints PART.
exits() {
    run searchlab "${@:3}"
    equal "$status: $output" "$1: $output"
    contains "$output" "$2"
}

# refused PART ARGUMENT...
refused() {
    exits 2 "$@"
}

# eventually COMMAND...: tries it until it succeeds, for a minute or so.
eventually() {
    for _ in {1..2000}; do
        ! "$@" || return 0
        sleep 0.03
    done
    echo "never came true: $*"
    return 1
}
