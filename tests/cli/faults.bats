#!/usr/bin/env bats
# Kills, interruptions, other writers and failing disks lose no stored row.
load ../support/cli

setup() {
    enter_test_folder
    spec s.yaml 'domain: tiles' 'instances: {random: 100, depth: 16}' 'algorithms: [bfs, astar]' 'heuristics: [misplaced, manhattan]' 'repeats: 4'
}

teardown() {
    [[ -z ${background:-} ]] || kill -9 "$background" 2>/dev/null || true
}

stored() {
    sql 'SELECT count(*) FROM results' 2>/dev/null || echo 0
}

some_are_stored() {
    [[ -e results/searchlab.db ]] && (($(stored) > 0))
}

@test "after SIGKILL at 100 seeded moments, the same command gives an undisturbed run's rows" {
    run python3 "$BATS_TEST_DIRNAME/kill_at_moments.py" s.yaml
    equal "$status $(jq .rows <<<"${lines[-1]}")" '0 1200'
}

@test "a worker in the middle of a long search dies with the runner" {
    spec s.yaml 'domain: {name: tiles, size: 5x5}' 'instances: {random: 1}' 'algorithms: iddfs'
    searchlab run s.yaml 3>&- &
    background=$!
    eventually grep -q . "/proc/$background/task/$background/children"
    worker=$(tr -d ' ' <"/proc/$background/task/$background/children")
    kill -9 "$background"
    timeout 10 bash -c "while [[ -e /proc/$worker/exe ]]; do sleep 0.02; done"
}

@test "Ctrl-C keeps finished runs, and says how to go on" {
    spec s.yaml 'domain: tiles' 'instances: {random: 5000}' 'algorithms: bfs'
    searchlab run s.yaml 2>log 3>&- &
    background=$!
    eventually some_are_stored
    kill -INT "$background"
    wait "$background" || ended=$?
    equal "$ended" 130
    contains "$(cat log)" "interrupted with $(stored) of 5,000 runs stored; run the same command again"
    equal "$(sql "SELECT DISTINCT status FROM results")" solved
}

@test "two runs on one database both finish, without doubled rows" {
    searchlab run s.yaml 3>&- &
    background=$!
    searchlab run s.yaml
    wait "$background"
    equal "$(sql 'SELECT count(*), sum(current), count(DISTINCT problem || config || repeat) FROM results')" '1200|1200|1200'
}

@test "a locked database is waited for, and then named" {
    spec t.yaml 'domain: tiles' 'instances: "123456708"' 'algorithms: bfs'
    searchlab run --no-report t.yaml
    mkfifo orders
    sqlite3 results/searchlab.db <orders 3>&- &
    background=$!
    exec 7>orders
    printf 'BEGIN EXCLUSIVE;\n.system touch locked\n' >&7
    eventually test -e locked
    SEARCHLAB_LOCK_WAIT=0.1 exits 3 'results/searchlab.db: the database is locked by another program' run t.yaml --fresh
    (sleep 0.3 && echo 'COMMIT;' >&7) 3>&- &
    exits 0 '1 new run' run --no-report t.yaml --fresh
    exec 7>&-
    equal "$(stored)" 2
}

@test "a database that cannot grow keeps its rows, and the run goes on later" {
    run bash -c 'ulimit -f 200; searchlab run --no-report s.yaml'
    equal "$status" 3
    contains "$output" 'results/searchlab.db: disk I/O error (File too large)'
    equal "$(sql 'PRAGMA integrity_check')" ok
    searchlab run --no-report s.yaml
    equal "$(stored)" 1200
}

@test "a full disk is named" {
    mkdir small
    unshare -rm mount -t tmpfs none small || skip 'this user cannot mount a small disk'
    run unshare -rm bash -c 'mount -t tmpfs -o size=200k none small && searchlab run --no-report s.yaml --out small; echo "exit $?"
                             cp -r small/results .'
    contains "$output" $'database or disk is full\nexit 3'
    equal "$(sql 'PRAGMA integrity_check')" ok
}

@test "a read-only folder is named, and its database can still be read" {
    spec t.yaml 'domain: tiles' 'instances: "123456708"' 'algorithms: bfs'
    searchlab run --no-report t.yaml
    mkdir closed
    chmod a-w closed results results/searchlab.db
    plain=()
    ((EUID != 0)) || plain=(setpriv '--bounding-set=-dac_override' --inh-caps=-all)
    run "${plain[@]}" searchlab run t.yaml --out closed
    equal "$status $output" '3 searchlab: cannot make the folder closed/results: Permission denied'
    run "${plain[@]}" searchlab run t.yaml --db closed/x.db
    equal "$status $output" '3 searchlab: cannot open closed/x.db: Permission denied'
    run "${plain[@]}" searchlab run t.yaml --fresh
    equal "$status $output" '3 searchlab: results/searchlab.db: attempt to write a readonly database'
    equal "$("${plain[@]}" searchlab export | wc -l)" 2
    chmod u+w results
}

@test "a write that was cut short in a read-only folder says what to copy" {
    spec t.yaml 'domain: tiles' 'instances: "123456708"' 'algorithms: bfs'
    searchlab run --no-report t.yaml
    sqlite3 results/searchlab.db 'PRAGMA cache_size = 1; BEGIN; CREATE TABLE large AS SELECT zeroblob(1000000)' \
        '.system cp -r results closed'
    chmod -R a-w closed
    plain=()
    ((EUID != 0)) || plain=(setpriv '--bounding-set=-dac_override' --inh-caps=-all)
    run "${plain[@]}" searchlab export --db closed/searchlab.db
    chmod -R u+w closed
    contains "$status $output" '3 searchlab: closed/searchlab.db: a write to it was cut short'
    contains "$output" 'copy it and closed/searchlab.db-journal'
    equal "$(searchlab export --db closed/searchlab.db | wc -l)" 2
}

@test "a file that is not our database, or is newer, is refused and left untouched" {
    echo 'some notes of mine' >notes.db
    sql 'CREATE TABLE grades (name, grade)' foreign.db
    spec t.yaml 'domain: tiles' 'instances: "123456708"' 'algorithms: bfs'
    searchlab run --no-report t.yaml --db newer.db
    sql 'PRAGMA user_version = 999' newer.db
    sha256sum ./*.db >sums
    refused 'notes.db: this is not a searchlab database' run t.yaml --db notes.db
    refused 'foreign.db: this is not a searchlab database' run t.yaml --db foreign.db
    refused 'foreign.db: this is not a searchlab database' merge foreign.db
    refused 'newer.db: the database has the newer format 999' run t.yaml --db newer.db
    refused 'newer format 999' export --db newer.db
    sha256sum --check sums
    [ ! -e results ]
}
