#!/usr/bin/env bats
# The travelling salesman from the command line.

load ../support/cli

FOUR="A,B,C,D / 0,10,15,20 / 10,0,35,25 / 15,35,0,30 / 20,25,30,0"

@test "solve names the cities of a spreadsheet's matrix, and says what it chose" {
    printf '\xef\xbb\xbfkm;;;\r\n;Zürich;"Bad Ems";Chur\r\nZürich;;1,5;9\r\nBad Ems;9;;2\r\nChur;3;9;\r\n' >roads.csv
    exits 0 "Zürich > Bad Ems > Chur > Zürich" solve tsp roads.csv --steps
    contains "$output" "6.5 in 2 moves (optimal)"
    contains "$output" "3.5  Bad Ems to Chur"
    contains "$output" "dfbnb one-tree branching=strong initial_tour=true"
}

@test "a TSPLIB file and a matrix of the same distances are the same problem, named after their files" {
    spec one.tsp "TYPE: TSP" "DIMENSION : 4" "EDGE_WEIGHT_TYPE: EXPLICIT" "EDGE_WEIGHT_FORMAT: LOWER_DIAG_ROW" \
        EDGE_WEIGHT_SECTION "0 1 0 2 3" "0 4 5 6 0"
    spec two.csv 0,1,2,4 1,0,3,5 2,3,0,6 4,5,6,0
    spec s.yaml "domain: tsp" "instances: {random: 1}" "algorithms: backtrack"
    for name in one.tsp two.csv; do
        searchlab run s.yaml --instances "$name" --label "$name"
        equal "$(sql "SELECT instance FROM results WHERE current")" "${name%.*}"
    done
    equal "$(sql "SELECT group_concat(DISTINCT cost), count(DISTINCT problem_hash) FROM results")" "14.0|1"
}

@test "truncated, contradictory and oversized files are refused with file and line" {
    spec huge.tsp "NAME: huge" "DIMENSION: 1000000000" "EDGE_WEIGHT_TYPE: EUC_2D"
    refused "huge.tsp:2:12: a tour takes from 2 to 2000 cities" solve tsp huge.tsp
    spec cut.tsp "DIMENSION: 3" "EDGE_WEIGHT_TYPE: EUC_2D" NODE_COORD_SECTION "1 0 0" "2 5 5"
    refused "cut.tsp:5:6: the section ends after 2 of the 3 cities" solve tsp cut.tsp
    spec order.csv ,A,B B,1,0 A,0,1
    refused "order.csv:2:1: row 1 is \"B\" but column 1 is \"A\"" solve tsp order.csv
}

@test "a run stopped by a limit stores its best tour, with no promise" {
    spec s.yaml "domain: {name: tsp, cities: 30}" "instances: {random: 1}" "algorithms: dfbnb" "heuristics: zero" \
        "limits: {nodes: 100}"
    searchlab run s.yaml
    equal "$(sql "SELECT status, cost > 0, length, bound IS NULL FROM results")" "node-limit|1|29|1"
}

@test "a time limit stops a search among the 999 children of its first node" {
    spec s.yaml "domain: {name: tsp, cities: 1000}" "instances: {random: 1}" "algorithms: [astar, idastar, greedy, dfbnb]" \
        "heuristics: mst" "limits: {time: 0.01}"
    searchlab run s.yaml --no-report
    equal "$(sql "SELECT count(*) FROM results WHERE status = 'timeout' AND generated < 999")" 4
}

@test "a seed keeps its cities, and generated problems are read back" {
    spec s.yaml "domain: {name: tsp, cities: 4}" "instances: {random: 2, seed: 7}" "algorithms: backtrack"
    searchlab generate s.yaml >set.jsonl
    contains "$(head -1 set.jsonl)" '"EUC_2D 521,959 104,931 201,802 153,402"'
    exits 0 "(optimal)" solve tsp set.jsonl --instance 2
}

@test "the picture has the tour, and names stay text" {
    searchlab solve tsp '<b>,B&B,C / 0,3,4 / 3,0,5 / 4,5,0' --draw tour.svg
    contains "$(<tour.svg)" "an optimal tour of length 12"
    contains "$(<tour.svg)" ">&lt;b&gt;</text>"
    searchlab solve tsp "EUC_2D 0,0 10,0 10,10 0,10" --draw square.svg
    contains "$(<square.svg)" 'points="60.0,730.0 700.0,730.0 700.0,90.0 60.0,90.0"'
    exits 1 node-limit solve tsp "$FOUR" -a ucs --node-limit 1 --draw none.svg
    contains "$(<none.svg)" "no tour was found"
}

@test "every search of the bundled experiment finds the same optimum" {
    spec small.csv "$FOUR"
    searchlab run tsp-bounds --instances small.csv
    equal "$(sql "SELECT count(DISTINCT config), min(cost), max(cost), min(bound) FROM results")" "8|80.0|80.0|1.0"
}

@test "the trace of the textbook's example has the bounds of its formula" {
    searchlab solve tsp "$FOUR" -a astar -H mst -o tie_break=fifo --trace steps.md
    for shown in "A (75)" "A B (80)" "A C (80)" "A D (90)" "A B C (95)" "A B D (80)"; do
        contains "$(<steps.md)" "$shown"
    done
}

@test "audit finds every bound admissible on asymmetric distances" {
    spec one-way.csv 0,1,90,40,7,33 80,0,2,70,15,9 3,60,0,4,50,21 30,8,95,0,5,64 6,45,12,85,0,2 1,27,55,18,72,0
    for heuristic in mst one-tree exact; do
        exits 0 '"overestimates":0,"admissible":true' audit tsp one-way.csv -H "$heuristic" --json
    done
}

@test "cities on the earth are drawn with north at the top and east on the right" {
    spec cities.csv city,latitude,longitude North,50,110 South,20,110 East,35,120
    searchlab solve tsp cities.csv --draw tour.svg
    places=$(sed -nE 's/.*cx="([0-9.]+)" cy="([0-9.]+)".*>([A-Za-z]+)<.*/\1 \2 \3/p' tour.svg)
    equal "$(sort -nk2 <<<"$places" | cut -d' ' -f3 | xargs)" 'North East South'
    equal "$(sort -nk1 <<<"$places" | tail -n1 | cut -d' ' -f3)" East
}

@test "cities that are typed in are read under the options, and those of JSON Lines stay as they are" {
    cost() { searchlab solve tsp "$@" --json | jq .cost; }
    equal "$(cost 0,1,0,4/1,0,2,3/0,2,0,1/4,3,1,0 -o zeros=no-road)" 8
    equal "$(cost 3/9,4/6,9,5 -o form=triangle)" 18
    equal "$(cost 'EUC_2D 0,0 1.5,0 0,2' -o distances=unrounded)" 6
    spec half.yaml 'domain: {name: tsp, form: triangle}' 'instances: [{name: half, problem: "3/9,4/6,9,5"}]' 'algorithms: ucs'
    searchlab generate half.yaml >half.jsonl
    contains "$(<half.jsonl)" '"name":"half","problem":"0,3,9,6 / '
    equal "$(cost half.jsonl -o form=triangle)" 18
}
