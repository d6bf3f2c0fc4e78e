load ../support/cli

FIXTURE=$BATS_TEST_DIRNAME/../fixtures/format-1

@test "a database of format 1 opens whole" {
    cp "$FIXTURE.sqlite" old.db
    searchlab export --all --db old.db >now.csv
    columns=$(head -n 1 "$FIXTURE.csv" | tr -d '\r' | sed 's/[a-z_]*/"&"/g')
    equal "$(sqlite3 :memory: ".import --csv $FIXTURE.csv a" ".import --csv now.csv b" \
        "SELECT count(*) FROM (SELECT $columns FROM a INTERSECT SELECT $columns FROM b)")" 140
    exits 0 "holds" report --db old.db
    contains "$(cat results/boards/report.md)" "八数码, in format 1"
    exits 0 "open-list/heap" compare old old.db --db old.db
    run_id=$(sql "SELECT max(run_id) FROM results WHERE problem LIKE 'stored:%'" old.db)
    equal "$(eval "$(searchlab replay "$run_id" --db old.db) --json" | jq .cost)" \
        "$(sql "SELECT cost FROM results WHERE run_id = $run_id" old.db | jq .)"
}

@test "it takes new rows, and merges into a new database" {
    cp "$FIXTURE.sqlite" old.db
    searchlab run farmer --db old.db --no-report
    searchlab merge old.db
    equal "$(sql "SELECT count(*) FROM results") $(sql "SELECT count(*) FROM benchmarks")" "143 6"
}
