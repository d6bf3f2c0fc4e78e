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
    exits 1 "3.00×" compare before after
}

@test "BENCHMARK_OUT in the environment overwrites nothing" {
    echo precious >mine.txt
    BENCHMARK_OUT=mine.txt searchlab bench --filter open-list/heap --repeats 1 --min-time 1us
    equal "$(cat mine.txt)" precious
}

# results FILE NANOSECONDS ENTRY...: three repetitions of `sort`, their mean, and further entries.
results() {
    local entries=() time
    for time in "$2.0" "$2.5" "$2.9"; do
        entries+=("\"name\": \"sort\", \"run_type\": \"iteration\", \"iterations\": 9000000, \"real_time\": $time, \"cpu_time\": $time, \"swaps\": $2, \"odd\": NaN")
    done
    entries+=('"name": "sort_mean", "run_name": "sort", "run_type": "aggregate", "aggregate_name": "mean", "real_time": 1, "cpu_time": 1' "${@:3}")
    printf '{%s},' "${entries[@]}" | sed 's/^/{"context": {"host_name": "h", "num_cpus": 2}, "benchmarks": [/; s/,$/]}/' >"$1"
}

@test "two files of Google Benchmark are compared, with their units, counters, errors and skips" {
    results base.json 1000 '"name": "b", "iterations": 9, "real_time": 2, "cpu_time": 2, "time_unit": "ms"'
    results same.json 1001 '"name": "b", "iterations": 9, "real_time": 2000, "cpu_time": 2000, "time_unit": "us"'
    results slow.json 1500 '"name": "b", "skipped": true, "skip_message": "no disk"'
    results error.json 1000 '"name": "b", "error_occurred": true, "error_message": "it broke"'
    equal "$(searchlab compare base.json same.json --json | jq -c '[.configs[] | [.config, (.time.ratio * 100 | round)]]')" '[["sort",100],["b",100]]'
    exits 1 "1.50×" compare base.json slow.json
    contains "$output" "measured → skipped (inconclusive: no disk)"
    exits 1 "measured → error (regressed: it broke)" compare base.json error.json
    exits 1 "swaps 1,000 → 1,001" compare base.json same.json --gate '{swaps: 0%}'
    head -c 200 base.json >cut.json
    refused "cut.json:1: this is not whole JSON" compare base.json cut.json
    [[ ! -e results ]]
}

@test "a summary stands for its repetitions, and two benchmarks of one name stay apart" {
    for time in 100 200; do
        jq -n --argjson time $time '{benchmarks: ([[0, 7], [1, $time]] | map({name: "twin", family_index: .[0], real_time: .[1], cpu_time: .[1]})
            + ({mean: $time, stddev: 1} | to_entries | map({run_name: "summed", aggregate_name: .key, iterations: 9, real_time: .value, cpu_time: .value})))}' >$time.json
    done
    equal "$(searchlab compare 100.json 200.json --json | jq -c '[.configs[] | [.config, .verdict, .time.repeats]]')" \
        '[["twin","inconclusive",1],["twin #2","regressed",1],["summed","regressed",9]]'
}

@test "such a file is stored under each label that it is given, and exported" {
    results base.json 1000
    results slow.json 1500
    exits 0 "1.00 µs" bench --import base.json --label before
    searchlab bench --import base.json --label again
    searchlab bench --import slow.json --label after
    exits 1 "1.50×" compare again after
    equal "$(searchlab export bench --label before --format json | jq -c '[.[] | [.name, .swaps]] | unique')" '[["sort",1000]]'
    equal "$(sql "SELECT count(*) FROM benchmarks")" 9
}

@test "the program loads no C++ until it is needed" {
    run ldd "$(command -v searchlab)"
    [[ $output == *libsqlite3* && $output != *libbenchmark* ]]
}
