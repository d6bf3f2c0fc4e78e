# Starting `searchlab serve` on a free port of the loopback, for one test.
# shellcheck shell=bash

# start_server ARGUMENT...: sets SERVER to its process and URL to its address.
start_server() {
    searchlab serve --port 0 "$@" >"$BATS_TEST_TMPDIR/served" 3>&- &
    SERVER=$!
    for _ in {1..200}; do
        URL=$(grep -o 'http://[^ ]*[0-9]' "$BATS_TEST_TMPDIR/served") && return
        sleep 0.05
    done
    echo "the server did not start: $URL"
    return 1
}

teardown() {
    [[ -z ${SERVER:-} ]] || kill "$SERVER"
}
