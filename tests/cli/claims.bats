load ../support/cli

# measured EXPERIMENT...: "measured verdict" for each claim that does not depend on time.
measured() {
    sqlite3 -separator ' ' :memory: ".import --csv results/$1/claims.csv t" \
        "SELECT measured, verdict FROM t WHERE ${2:-1}" | paste -sd,
}

claims() {
    spec s.yaml "domain: tiles" 'instances: [{name: a, problem: 283105476}, {name: b, problem: 803215476}]' \
        "algorithms: [bfs, {name: astar, heuristics: manhattan, tie_break: fifo}]" "claims:" "${@/#/  - }"
}

@test "each form of a printed figure gets its verdict, and one that does not hold fails nothing" {
    given=()
    for printed in 132 131 1.3e2 "about 110" "about 100" "100 to 132" 133-140 "over 132" "at least 132" "under 133" '"1,132"'; do
        given+=("{claim: c, of: bfs, instance: a, printed: $printed}")
    done
    claims "${given[@]}" "{claim: c, of: bfs, instance: a, printed: 100, tolerance: 1.5x}"
    exits 0 "does not hold" run s.yaml
    equal "$(measured s | sed 's/132 //g; s/does not hold/no/g; s/holds/yes/g')" "yes,no,yes,yes,no,yes,no,no,yes,yes,no,yes"
}

@test "counts, ratios and SQL are measured from the rows" {
    claims "{claim: c, of: astar, printed: 18}" "{claim: c, of: bfs, statistic: total, printed: 683}" \
        "{claim: c, of: bfs, against: astar, instance: a, printed: 13.2x}" "{claim: c, of: bfs, measure: solved, printed: 2}" \
        "{claim: c, sql: SELECT max(cost) FROM results, printed: 11, comparable: false}" \
        "{claim: c, sql: SELECT NULL, printed: 1}" "{claim: c, of: bfs, against: astar, printed: 16.7}"
    searchlab run s.yaml
    contains "$(measured s)" "18 holds,683 holds,13.2 holds,2 holds,11 cannot be compared, not measured,16.72"
}

@test "a figure is shown with the digits that its verdict needs, and SQL must give one number" {
    claims "{claim: c, sql: SELECT 0.9999, printed: under 1}" "{claim: c, of: bfs, measure: [solved], printed: 100%}"
    exits 0 "0.9999  holds" run s.yaml
    contains "$output" "100%  holds"
    claims "{claim: c, sql: SELECT cost FROM results, printed: 8}"
    refused "gives 4 rows" run s.yaml
}

@test "instances of one name are told apart by their sets" {
    given=("domain: {name: tiles, cost: [unit, heavy]}" "instances: {name: a, problem: 283105476}" "algorithms: ucs")
    spec s.yaml "${given[@]}" "claims: {claim: c, printed: 41, measure: cost, instance: a}"
    refused "choose one with" run s.yaml
    spec s.yaml "${given[@]}" "claims: {claim: c, printed: 41, measure: cost, instance: a, sets: cost=heavy}"
    searchlab run s.yaml
    equal "$(measured s)" "41 holds"
}

@test "a wrong claim is refused before anything runs" {
    while IFS='|' read -r claim cause; do
        claims "{claim: c, $claim}"
        refused "$cause" run s.yaml
    done <<'END'
of: bfs, printed: lots|s.yaml:5:34: cannot read
of: bfs, printed: 1,247|put the figure in quotes
of: bfs, printed: "1,5"|cannot read
printed: 1|which configuration
of: bfs, printed: 1, instance: c|unknown instance
of: bfs, printed: 3, measure: time|needs its unit
of: bfs, printed: 3x|against
of: bfs, printed: 3, tolerance: 5|tolerance must be
sql: "SELECT 1, 2", printed: 1|one number
of: bfs|its figure
of: bfs, printed: 0, measure: excess|needs its % sign
of: bfs, printed: 40%|against
END
    [[ ! -e results ]]
}

@test "a paper draws figures, verdicts, tables and charts from several experiments" {
    searchlab run lab-boards textbook-example
    spec paper.md "# Mine" "{{use lab-boards textbook-example}}" \
        "Right: {{measured lab-boards moves}}, so it {{verdict lab-boards moves}}." "" \
        "{{verdicts}}" "{{table textbook-example bounds}}" "{{chart lab-boards expanded-by-instance}}" "{{claims the lab report}}"
    exits 0 REPORT.md report --paper paper.md
    contains "$(cat REPORT.md)" "Right: 2, so it does not hold."
    equal "$(tail -n +2 results/REPORT/bounds.csv | cut -d, -f3 | xargs)" "75 80 80 90 95 80"
    equal "$(tail -n +2 results/lab-boards/five-boards.csv | cut -d, -f3,5,7 | tr -d '\r' | xargs)" \
        "8,10,132 11,26,551 1,1,1 2,2,3 22,1347,63382"
    [[ -s plots/REPORT/expanded-by-instance.svg ]]
    spec braces.md "# Mine" 'Write \{{table}}.'
    searchlab report --paper braces.md
    contains "$(cat REPORT.md)" "Write {{table}}."
    refused "would be overwritten" report --paper REPORT.md
    spec paper.md "# Mine" "See {{table lab-boards five-board}}"
    refused 'paper.md:2:5: unknown table "five-board"' report --paper paper.md
}
