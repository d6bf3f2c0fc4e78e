load ../support/cli

solves() {
    spec hard.yaml "domain: {name: tiles, goal: blank-first}" "limits: {time: 5min}" \
        "algorithms: {name: idastar, heuristics: {name: pdb, patterns: $2}, move_pruning: true}"
    searchlab run hard.yaml --instances "$DATA/tiles/$1" --no-report
    equal "$(sql "SELECT sum(cost = optimal) FROM results WHERE current")" "$3"
}

@test "Korf's 100 and the 17 boards of 80 moves come out at their known lengths" {
    need_data
    solves korf100.tsv 6-6-3 100
    solves korf100.tsv 7-8 100
    solves fifteen-80.tsv 7-8 17
}

@test "so does a 24-puzzle, with the search that solve chooses" {
    need_data
    equal "$(searchlab solve tiles "$DATA/tiles/korf-felner-24.tsv" --instance 40 -o goal=blank-first --json |
        jq -r '"\(.cost) \(.options.patterns)"')" "82 6-6-6-6"
}
