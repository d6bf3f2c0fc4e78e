load ../support/cli

@test "benchmarks run, and are stored with their provenance" {
    # A pattern database takes too long to build.
    exits 0 "heuristic/tiles-4x4/manhattan" bench --filter=-pdb --repeats 2 --min-time 1us --label first
    equal "$(sql "SELECT DISTINCT name FROM benchmarks ORDER BY id")" "$(searchlab bench --list --filter=-pdb)"
    equal "$(sql "SELECT DISTINCT substr(name, 1, instr(name, '/')) FROM benchmarks ORDER BY 1" | xargs)" \
        "closed-set/ heuristic/ moves/ open-list/ solve/"
    equal "$(sql "SELECT count(*) FROM benchmarks WHERE seconds <= 0 OR repeat > 2 OR label <> 'first'")" 0
    equal "$(sql "SELECT DISTINCT build || machine || flags FROM benchmarks
                  JOIN origins o ON o.id = origin_id JOIN batches b ON b.id = batch_id")" \
        "$(searchlab solve tiles 123456708 --json | jq -r '.build + .machine + .flags')"
}

@test "a filter picks benchmarks, and one that picks none is refused" {
    equal "$(searchlab bench --list --filter 'open-list/(heap|list)' | xargs)" "open-list/heap open-list/list"
    refused "no benchmark matches" bench --filter nothing
    refused "regular expression" bench --filter '('
    refused "--min-time" bench --min-time none
    [[ ! -e results ]]
}

@test "labelled benchmarks are compared, and one program never regresses against itself" {
    searchlab bench --filter 'open-list/(heap|bucket)' --min-time 1ms --label before
    searchlab bench --filter 'open-list/heap' --min-time 1ms --label after
    sql "UPDATE benchmarks SET cpu_seconds = iif(label = 'after', 3, 1)"
    exits 0 "very same program" compare before after
    contains "$output" "Only in before: open-list/bucket"
    sql "INSERT INTO origins SELECT 2, 'other', revision, dirty, 'other', compiler, flags FROM origins;
         UPDATE benchmarks SET origin_id = 2 WHERE label = 'after'"
    exits 1 "open-list/heap: time 1.00 s → 3.00 s" compare before after
}

@test "the program loads no C++ until it is needed" {
    run ldd "$(command -v searchlab)"
    [[ $output == *libsqlite3* && $output != *libbenchmark* ]]
}
