# One spec over several domains.
load ../support/cli

two_domains() {
    spec s.yaml "title: Two puzzles" "algorithms: [bfs, astar]" "limits: {nodes: 3000}" "charts: none" "tables: summary" \
        "parts:" "  - {domain: tiles, instances: {random: 3, depth: [4, 20]}, heuristics: manhattan}" \
        "  - {domain: pancakes, title: Flips, instances: ['3 1 2', '2 1 3'], heuristics: gap, limits: {nodes: 50}," \
        "     claims: {claim: c, of: astar, measure: cost, statistic: total, printed: 3}}" "$@"
}

@test "each part is an experiment, and one report has them all" {
    two_domains
    exits 0 "Report: results/s/report.md" run s.yaml
    equal "$(sql "SELECT experiment, domain, count(*), max(node_limit) FROM results GROUP BY 1" | xargs)" \
        "s.pancakes|pancakes|4|50 s.tiles|tiles|12|3000"
    equal "$(tr -d '\r' <results/s/coverage.csv | xargs)" "domain,instances,bfs,astar tiles,6,3,6 pancakes,2,2,2 All,8,5,8"
    contains "$(cat results/s/report.md)" "# Two puzzles"
    contains "$(cat results/s/report.md)" "Of the 12 runs, 9 solved their instance."
    contains "$(sed -n '/^## Flips/,$p' results/s/report.md)" "| holds"
    equal "$(grep -c '^parts:' results/s/report.md) $(grep -c '^searchlab run s.yaml:' results/s/report.md)" "1 2"
    cp results/s/report.md first.md
    rm -r results/s
    searchlab report s
    cmp first.md results/s/report.md
    sed -i 's/Two puzzles/Both/; s/Flips/Stacks/' s.yaml
    searchlab report s.yaml
    equal "$(grep -cx '# Both\|## Stacks' results/s/report.md)" 2
}

@test "a part runs by itself, and the joint report says what is missing" {
    two_domains
    exits 0 "s.pancakes: 4 new runs" run s.yaml:pancakes
    contains "$(cat results/s/report.md)" "the part tiles has not been run"
    exits 0 "s.pancakes: 0 new runs" run s.yaml
}

@test "mistakes in parts are refused before anything runs" {
    two_domains "  - {domain: tiles, instances: 123456708}"
    refused 's.yaml:10:5: two parts are named "tiles"' run s.yaml
    two_domains "  - {domain: tiles, name: more, instances: 123456708, heuristics: gap}"
    refused 's.yaml:10:67: unknown heuristic' run s.yaml
    two_domains "  - {domain: tiles, name: a/b}"
    refused 'without a dot, a slash or a colon' run s.yaml
    two_domains "  - tiles"
    refused 'a part is a mapping' run s.yaml
    two_domains "claims: {claim: c, printed: 1}"
    refused 'put each claim in the part' run s.yaml
    two_domains
    refused 'did you mean "tiles"' run s.yaml:tile
    refused 'writing :tiles after' generate s.yaml
    [[ ! -e results ]]
}
