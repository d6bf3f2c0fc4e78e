#!/usr/bin/env bats
# Shards, and merging their databases.
load ../support/cli

ROWS='SELECT instance, problem, config, repeat, cost, expanded FROM results WHERE current ORDER BY 1, 3, 4'

setup() {
    enter_test_folder
    spec s.yaml 'domain: tiles' 'instances: [{random: 5, depth: [6, 10]}, "123456708", "123456708"]' 'algorithms: [bfs, astar]' \
        'heuristics: manhattan' 'repeats: 2'
}

shard() {
    searchlab run --no-report s.yaml --shard "$1/3" --db "part $1.db"
}

@test "shards are even, keep an instance together, and merge into the whole" {
    for i in 1 2 3; do shard $i; done
    equal "$(for i in 1 2 3; do sql 'SELECT count(DISTINCT problem), count(*) / count(DISTINCT instance) FROM results' "part $i.db"; done)" $'4|4\n4|4\n3|4'
    sql "UPDATE batches SET machine = 'node2'" 'part 2.db'
    sha256sum part* >sums
    exits 0 's: 12 runs missing' merge 'part 1.db' 'part 2.db'
    contains "$output" 'bfs on instance depth='
    exits 0 's is complete' merge part*.db
    contains "$output" 'part 1.db: 0 rows added, 16 already here'
    searchlab run --no-report s.yaml --db whole.db
    equal "$(sql "$ROWS")" "$(sql "$ROWS" whole.db)"
    equal "$(sql "SELECT count(*), sum(machine = 'node2') FROM results")" '48|20'
    exits 0 '0 new runs' run --no-report s.yaml
    sha256sum --check sums
}

@test "merging again, or with itself, changes nothing" {
    shard 1
    searchlab run --no-report s.yaml --shard 1/3 --db 'part 1.db' --fresh
    searchlab merge 'part 1.db'
    sql .dump >before
    searchlab merge 'part 1.db' results/searchlab.db
    sql .dump | diff before -
    equal "$(sql 'SELECT batch, current, count(*) FROM results GROUP BY 1, 2')" $'1|0|16\n2|1|16'
}

@test "the same run with other results is a conflict; both rows stay, and the newer is current" {
    searchlab run --no-report s.yaml --db old.db
    searchlab run --no-report s.yaml --db new.db
    sql "UPDATE runs SET expanded = 777 WHERE id = (SELECT run_id FROM results WHERE instance = 'depth=6#2' AND config = 'bfs' AND repeat = 2)" new.db
    for order in 'old.db new.db' 'new.db old.db'; do
        rm -rf results
        # shellcheck disable=SC2086
        exits 1 'conflict in s: bfs on instance depth=6#2, repeat 2' merge $order
        contains "$output" '1 conflict '
        equal "$(sql 'SELECT count(*), sum(current), sum(current AND expanded = 777) FROM results')" '96|48|1'
    done
}

@test "of two plans the newer is current, in either order, and merge says so" {
    searchlab run --no-report s.yaml --db old.db
    spec s.yaml 'domain: tiles' 'instances: {random: 6, depth: 6}' 'algorithms: ucs'
    searchlab run --no-report s.yaml --db new.db
    for order in 'old.db new.db' 'new.db old.db'; do
        rm -rf results
        # shellcheck disable=SC2086
        exits 0 'only the rows of the newer plan' merge $order
        equal "$(sql "$ROWS")" "$(sql "$ROWS" new.db)"
        equal "$(sql 'SELECT count(*) FROM results')" 54
    done
}

@test "bad shards and Slurm flags are refused" {
    refused '--shard must be I/N with I from 1' run s.yaml --shard 0/3
    refused '--shard must be I/N with I from 1' run s.yaml --shard 4/3
    refused 'go with --slurm' run s.yaml --time 10
    run env PATH=/nowhere "$(command -v searchlab)" run s.yaml --slurm
    equal "$status" 3
    contains "$output" "--slurm needs Slurm's program squeue"
}
