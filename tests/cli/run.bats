#!/usr/bin/env bats
# Plans, identity and findings, through `run`, `export` and the view `results`.
load ../support/cli

small() {
    spec "${FILE:-s.yaml}" 'domain: {name: tiles, size: 2x3}' "instances: {random: ${COUNT:-10}}" 'algorithms: [bfs, astar]' \
        'heuristics: manhattan' "$@"
}

# measures COUNT ARGUMENT...
measures() {
    exits 0 ": $1 new run" run --no-report "${@:2}"
}

@test "the six-line spec gives 8 configurations and 800 rows whose optimal costs agree" {
    exits 0 '8 configurations x 100 instances = 800 runs' run eight-puzzle --dry-run
    [ ! -e results ]
    searchlab run eight-puzzle
    equal "$(sql "SELECT count(*), count(DISTINCT config), count(DISTINCT problem_hash), sum(current) FROM results WHERE status = 'solved'")" '800|8|100|800'
    equal "$(sql 'SELECT count(*) FROM (SELECT DISTINCT problem, cost FROM results WHERE bound = 1)')" 100
    equal "$(sql "SELECT DISTINCT quote(heuristic), quote(weight), quote(initial_h) FROM results WHERE algorithm = 'ucs'")" 'NULL|NULL|NULL'
    [ -s results/eight-puzzle/report.md ]
    compgen -G 'plots/eight-puzzle/*.svg'
}

@test "options are axes, and an algorithm's own heuristics and weights replace the spec's" {
    spec s.yaml 'domain: {name: tiles, move_order: [UDLR, RLDU], cost: [unit, heavy]}' 'instances: "1 2 3 4 5 6 7 0 8"' \
        'heuristics: [zero, misplaced]' 'algorithms:' '  - {name: A*, tie_break: [fifo, high-g], heuristics: manhattan, weights: [1, 2.50]}' \
        '  - Greedy' '  - GREEDY' '  - {name: dfs, depth_limit: 3}'
    measures 28 s.yaml
    equal "$(sql "SELECT DISTINCT instance_set, json_extract(domain_options, '\$.move_order'), json_extract(options, '\$.tie_break'), bound
                  FROM results WHERE config = 'astar manhattan w=2.5 tie_break=fifo move_order=RLDU' ORDER BY 1")" \
        $'cost=heavy list|RLDU|fifo|2.5\ncost=unit list|RLDU|fifo|2.5'
    equal "$(sql 'SELECT count(DISTINCT problem_hash) FROM results')" 2
}

@test "only what is missing runs again" {
    small
    measures 20 s.yaml
    measures 0 s.yaml -j 1
    small 'title: Another title'
    measures 0 s.yaml
    COUNT=12 small 'repeats: 2' 'weights: [1, 2]'
    measures 52 s.yaml
    COUNT=5 small
    measures 0 s.yaml
    equal "$(sql 'SELECT count(*), sum(current) FROM results')" '72|10'
}

@test "other limits, another label or another build make other runs" {
    small
    measures 20 s.yaml
    measures 20 s.yaml --label 'after 优化'
    small 'limits: {time: 1min}'
    measures 0 s.yaml
    small 'limits: {nodes: 1e6}'
    measures 20 s.yaml
    cp "$(command -v searchlab)" rebuilt
    echo >>rebuilt
    run ./rebuilt run --no-report s.yaml
    contains "$output" '20 new runs'
    equal "$(sql 'SELECT count(*), sum(current), count(DISTINCT build), count(DISTINCT batch) FROM results')" '80|20|2|4'
    equal "$(searchlab export --label 'after 优化' --format json | jq -c '[length, .[0].label]')" '[20,"after 优化"]'
    refused 'unknown label "aftr"' export --label aftr
}

@test "--fresh measures again and keeps the old rows" {
    small
    measures 20 s.yaml
    measures 20 s.yaml --fresh
    equal "$(sql 'SELECT batch, current, count(*) FROM results GROUP BY 1, 2')" $'1|0|20\n2|1|20'
    equal "$(searchlab export | wc -l) $(searchlab export --all | wc -l)" '21 41'
}

@test "the same run is measured once, whichever experiment or set asks for it" {
    small
    measures 20 s.yaml
    COUNT=11 FILE=other.yaml small
    measures 2 other.yaml
    equal "$(sql "SELECT count(*) FROM results WHERE current AND experiment = 'other'")" 22
    spec twice.yaml 'domain: tiles' 'instances: ["1 2 3 4 5 6 7 0 8", {problem: "123456708", name: again}]' 'algorithms: bfs'
    measures 1 twice.yaml
    measures 1 twice.yaml --fresh
    equal "$(sql "SELECT instance, batch FROM results WHERE current AND experiment = 'twice' ORDER BY 1")" $'again|4\nlist#1|4'
}

@test "runs are interleaved in a seeded order" {
    COUNT=100 small
    measures 200 s.yaml -j 1
    measures 200 s.yaml -j 1 --out again
    order='SELECT instance, algorithm FROM results ORDER BY run_id'
    equal "$(sql "$order")" "$(sql "$order" again/results/searchlab.db)"
    first=$(sql "SELECT sum(algorithm = 'bfs') FROM results WHERE run_id % 2")
    ((first > 30 && first < 70))
    equal "$(sql 'SELECT count(DISTINCT instance) FROM results WHERE run_id <= 20')" 10
}

@test "a run that hits a limit is a row with its counts, and no failure" {
    board='14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3'
    for limit in 'nodes: 1000' 'time: 30ms' 'memory: 2MiB'; do
        spec s.yaml 'domain: {name: tiles, goal: blank-first}' "instances: [\"$board\"]" 'algorithms: bfs' "limits: {$limit}"
        measures 1 s.yaml
    done
    equal "$(sql 'SELECT status, expanded > 0, quote(cost) FROM results ORDER BY run_id')" \
        $'node-limit|1|NULL\ntimeout|1|NULL\nout-of-memory|1|NULL'
    equal "$(sql 'SELECT expanded FROM results WHERE node_limit')" 1000
    equal "$(sql "SELECT peak_bytes <= 2097152 FROM results WHERE status = 'out-of-memory'")" 1
}

@test "a disagreement with a file's optimum is a fault, also in the report" {
    printf 'id,board,optimal\nright,283105476,8\nlow,803215476,9\nhigh,123456708,3\nparity,213456780,4\n' >boards.csv
    spec s.yaml 'domain: tiles' 'instances: {file: boards.csv}' 'algorithms: [bfs]'
    exits 1 '3 faults' run s.yaml -j 1 # so that the runs' numbers are known
    contains "$output" 'bfs on instance low (run 1): It promises the optimum and costs 11, but the known optimum is 9'
    contains "$output" 'instance high (run 2): It costs 1, less than the known optimum of 3'
    contains "$output" 'instance parity (run 3): It calls the problem unsolvable, but the known optimum is 4'
    contains "$(cat results/s/report.md)" 'the known optimum is 9'
}

@test "a broken promise is a fault, and a run that promises nothing is none" {
    spec s.yaml 'domain: tiles' 'instances: "283105476"' 'algorithms: [bfs, dfs, astar]' 'heuristics: manhattan' 'weights: [1, 1.5]'
    measures 4 s.yaml
    sql "UPDATE runs SET cost = 12 WHERE bound = 1.5"
    measures 0 s.yaml
    sql "UPDATE runs SET cost = 14 WHERE bound = 1.5"
    exits 1 'at most 1.5 times the optimum and costs 14, but another run found 8' run --no-report s.yaml
    contains "$output" '1 fault'
}

@test "the database keeps the spec, the seed and where the rows came from" {
    small '# a comment'
    measures 20 s.yaml -j 2
    equal "$(sql 'SELECT spec FROM plans')" "$(cat s.yaml)"
    equal "$(sql "SELECT json_extract(sets, '\$[0].seed'), command FROM plans")" '1|searchlab run s.yaml'
    equal "$(sql "SELECT DISTINCT jobs, length(build), machine LIKE '$(uname -n): _%', flags LIKE '%-O%', compiler <> '',
                  abs(julianday('now') - julianday(started_at)) < 0.1, time_limit FROM results")" '2|16|1|1|1|1|60.0'
}

@test "export adds a column for each metric and each option that varies" {
    spec s.yaml 'domain: any' 'instances: [{problem: "a\tb\x01\\"}]' \
        "algorithms: {name: mine, command: [echo, '{{\"cost\": 2.0, \"depth\": {size}, \"tries\": {same} }}'], size: [1, 2.5], same: 7}"
    searchlab run s.yaml --no-report
    equal "$(searchlab export | awk -F, '{ print $(NF - 2), $(NF - 1), $NF }' | xargs)" 'metric_depth tries size 1 7 1 2.5 7 2.5'
    equal "$(searchlab export --format json | jq -c '.[1] | [.problem, .cost, .metric_depth, .size, .same]')" '["a\tb\u0001\\",2,2.5,2.5,null]'
}

@test "export keeps users' text from becoming a formula, and agrees with solve" {
    spec s.yaml 'domain: tiles' 'instances: {problem: "283105476", name: "=1+1, \"x\""}' 'algorithms: astar' 'heuristics: manhattan'
    measures 1 s.yaml
    contains "$(searchlab export)" "\"'=1+1, \"\"x\"\"\""
    same='{problem, problem_hash, domain_options, options, config, cost, solution, bound, expanded, generated, peak_bytes}, keys'
    equal "$(searchlab export --format json | jq -c ".[0] | $same")" \
        "$(searchlab solve tiles 283105476 -a astar -H manhattan --json | jq -c "$same")"
    refused 'unknown experiment "z"' export z
}

@test "Korf's boards give his counts" {
    need_data
    awk -F'\t' 'NR == 1 || $5 < 2000000' "$DATA/tiles/korf100.tsv" >quick.tsv
    spec s.yaml 'domain: {name: tiles, goal: blank-first, move_order: ULRD}' 'algorithms: idastar' 'heuristics: manhattan'
    searchlab run --no-report s.yaml --instances quick.tsv
    equal "$(sql 'SELECT instance, length, generated + 1 FROM results ORDER BY instance + 0')" \
        "$(awk -F'\t' 'NR > 1 { print $1 "|" $3 "|" $5 }' quick.tsv)"
}
