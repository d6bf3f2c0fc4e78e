load ../support/cli
load ../support/server

@test "in a browser, a board and a grid are set up, solved and stepped through" {
    searchlab run farmer --no-report
    start_server
    # Debian's own Python is the one that has its Selenium.
    /usr/bin/python3 "$BATS_TEST_DIRNAME/browser.py" "$URL"
}

@test "10,000 requests from 16 clients get right answers in flat memory" {
    start_server
    python3 "$BATS_TEST_DIRNAME/load.py" "${URL##*:}" "$SERVER"
}
