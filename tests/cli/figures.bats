# That tables, claims and findings say only what the rows support.
load ../support/cli

# csv NAME SQL: the query's answer over results/s/NAME.csv, which is the table t.
csv() {
    sqlite3 -separator ' ' :memory: ".import --csv results/s/$1.csv t" "$2" | paste -sd,
}

report() {
    sed 's/\\//g' results/s/report.md
}

stopped() {
    spec s.yaml "domain: tiles" "instances: {random: 40, seed: 3}" "limits: {nodes: 20000}" "algorithms: [bfs, astar]" \
        "heuristics: [manhattan, linear-conflict]" "$@"
}

@test "a claim's verdict holds whatever the stopped runs would have given, or is undecided" {
    stopped "charts: none" "claims:" "  - {claim: c, of: bfs, statistic: total, printed: under 100000}" \
        "  - {claim: c, of: bfs, statistic: total, printed: over 100000}" \
        "  - {claim: c, of: bfs, statistic: total, printed: under 1e7}" \
        "  - {claim: c, of: bfs, statistic: least, printed: under 20000}" \
        "  - {claim: c, of: bfs, against: linear-conflict, printed: over 2}" \
        "  - {claim: c, of: linear-conflict, against: bfs, printed: over 0.5}" \
        "  - {claim: c, of: bfs, measure: cost, statistic: most, printed: at most 31}" \
        "  - {claim: c, of: bfs, measure: solved, printed: 5}" \
        "  - {claim: c, printed: under 1e6, sql: SELECT sum(expanded) FROM results WHERE config = 'bfs'}" \
        "  - {claim: c, printed: under 1e6, sql: SELECT sum(expanded) FROM results WHERE heuristic = 'linear-conflict'}" \
        "  - {claim: c, printed: under 1e6, sql: SELECT sum(expanded) FROM results WHERE status = 'solved'}"
    exits 0 "≥724,688" run s.yaml
    equal "$(csv claims "SELECT verdict FROM t")" \
        "does not hold,holds,undecided,holds,holds,does not hold,undecided,holds,undecided,holds,holds"
    equal "$(csv claims "SELECT measured, measured_low, measured_high FROM t LIMIT 1")" \
        " $(sql "SELECT sum(expanded) FROM results WHERE config = 'bfs'") "
}

@test "runs that are missing leave a claim undecided too" {
    spec s.yaml "domain: tiles" "instances: {random: 8, depth: 6}" "algorithms: bfs" "charts: none" \
        "claims: {claim: c, statistic: total, printed: under 100000}"
    searchlab run s.yaml --shard 1/2
    exits 0 undecided report s
}

@test "a weak configuration shrinks no other's mean, and coverage comes first" {
    stopped
    searchlab run s.yaml
    equal "$(csv coverage 'SELECT instances, bfs, "astar manhattan", "astar linear-conflict" FROM t')" "40 5 40 40"
    equal "$(csv summary "SELECT averaged, expanded = '' FROM t")" "0 1,40 0,40 0"
    equal "$(csv summary "SELECT round(expanded, 6) FROM t WHERE config = 'astar manhattan'")" \
        "$(sql "SELECT round(avg(expanded), 6) FROM results WHERE config = 'astar manhattan' AND status = 'solved'")"
    contains "$(report | grep -m1 'Table 1')" "Instances solved"
    equal "$(csv paired "SELECT DISTINCT config, pairs FROM t")" "bfs 5,astar linear-conflict 40"
    contains "$(report)" "(on 5)"
    contains "$(report)" "bfs solved too few of them to be compared."
    contains "$(report)" "bfs was stopped by the node limit on 35 of 40 instances."
    contains "$(report | grep -m1 '^| bfs')" "≥"
    [[ $(report) != *"every configuration solved"* ]]
}

@test "a scatter plot keeps the stopped runs" {
    stopped "tables: none" "charts: {kind: scatter, configs: [bfs, linear-conflict]}"
    searchlab run s.yaml
    contains "$(report)" "The chart shows the 5 instances that both solved. A point on the diagonal is a tie. On 35 more a run was stopped"
}

@test "the label of the stopped runs has room on its axis" {
    spec s.yaml "domain: {name: tiles, size: 4x4}" "instances: {random: 8, seed: 3, walk: 70}" "limits: {nodes: 20000}" \
        "algorithms: [astar, bae]" "heuristics: manhattan" "tables: none" "charts: scatter"
    searchlab run s.yaml
    # Only on the upright axis is there room for 20,000 beside it.
    equal "$(grep -Eo '"([12]0,000|stopped)"' plots/s/expanded-scatter.gp | xargs)" "10,000 stopped 10,000 20,000 stopped"
}

@test "a problem counts once in intervals and tests" {
    spec s.yaml "domain: tiles" "instances: {random: 4, depth: 2, seed: [1, 2, 3, 4, 5]}" "algorithms: [bfs, astar]" \
        "heuristics: manhattan" "charts: none" "tables: [spread, paired, {kind: paired, by: set}]"
    searchlab run s.yaml
    equal "$(csv paired "SELECT pairs, p = '', ratio_low = '' FROM t")" "4 1 1"
    equal "$(csv spread "SELECT DISTINCT instances, mean_low = '' FROM t")" "20 1"
    equal "$(csv paired-by-set "SELECT DISTINCT pairs FROM t")" 4
    contains "$(report)" "16 instances repeat an earlier problem"
}

@test "boards of several depths are not taken for one sample with a long tail" {
    spec s.yaml "domain: tiles" "instances: {random: 8, depth: [8, 12, 16, 20, 24]}" "algorithms: bfs" "charts: none" \
        "tables: {kind: spread, measure: expanded}"
    searchlab run s.yaml
    equal "$(csv spread "SELECT instances, mean_high + 0 BETWEEN mean + 0 AND 2 * mean FROM t")" "40 1"
}

@test "the paired interval is Student's, on the logarithms" {
    spec s.yaml "domain: tiles" "instances: {random: 6, depth: 12}" "algorithms: [bfs, astar]" "heuristics: manhattan" \
        "charts: none" "tables: paired"
    searchlab run s.yaml
    equal "$(csv paired "SELECT round(ratio_high, 5) FROM t")" \
        "$(sql "SELECT round(exp(avg(x) + 2.570582 * sqrt((avg(x * x) - avg(x) * avg(x)) / 5)), 5) FROM (
                SELECT ln(1.0 * a.expanded / b.expanded) AS x FROM results a JOIN results b USING (problem_hash)
                WHERE a.algorithm = 'astar' AND b.algorithm = 'bfs')")"
}

@test "excess is measured against checked costs, and a cost below the optimum is invalid" {
    spec s.yaml "domain: tiles" "instances: {random: 3, depth: 10}" "charts: none" "algorithms:" \
        "  - {name: astar, heuristics: manhattan}" \
        "  - {name: low, command: [echo, '{{\"cost\": 5}}'], optimal: true}" \
        "  - {name: high, command: [echo, '{{\"cost\": 12}}']}"
    exits 1 "3 faults" run s.yaml
    equal "$(csv summary "SELECT solved, invalid, unchecked, iif(excess = '', '-', round(excess, 3)) FROM t")" \
        "3 0 0 0.0,0 3 0 -,3 0 3 0.2"
    contains "$(report)" "12 unchecked"
    equal "$(csv faults "SELECT config, runs FROM t")" "low 3"
}

@test "the summary shows a broken promise as broken" {
    spec s.yaml "domain: {name: tiles, size: 2x2}" "instances: [1203, 1032]" "charts: none" "algorithms:" "  - bfs" \
        "  - {name: mine, command: [echo, '{{\"cost\": 11}}'], optimal: true}"
    exits 1 "broken on 2" run s.yaml
    equal "$(csv summary "SELECT config, bound, broken FROM t")" "bfs 1 0,mine  2"
    contains "$(report)" "mine missed the optimum on 2 of 2 instances."
}

@test "no published file has the host, a home folder or what a solver printed" {
    export HOME=$PWD/someone
    mkdir "$HOME"
    echo 123456708 >"$HOME/boards.txt"
    printf '#!/bin/sh\necho "token=hunter2" >&2; exit 3\n' >"$HOME/crash"
    printf '#!/bin/sh\necho "token=hunter2"\n' >"$HOME/chatter"
    chmod +x "$HOME/crash" "$HOME/chatter"
    spec "$HOME/s.yaml" "domain: tiles" "instances: {file: $HOME/boards.txt}" \
        "algorithms: [bfs, {name: a, command: [$HOME/crash]}, {name: b, command: [$HOME/chatter]}]" \
        "tables: [auto, {sql: SELECT * FROM results}]"
    exits 1 hunter2 run "$HOME/s.yaml" --no-report
    sql "UPDATE batches SET machine = 'private-host: ' || cpu"
    searchlab report s --format html,tex
    contains "$(report)" "exited with status 3"
    contains "$(report)" "searchlab run ~/s.yaml"
    run grep -rlE --exclude='*.db' 'hunter2|private-host|someone' results plots
    equal "$output" ""
}

@test "a metric is a measure in tables, charts and claims, and readers see labels" {
    spec s.yaml "domain: tiles" "instances: {random: 6, depth: 14}" \
        "algorithms: [{name: beam, width: [8, 16, 64], heuristics: manhattan}, {name: bfs, label: Plain search}]" \
        "tables: [auto, {kind: summary, id: mine, measure: [dropped, cost], statistic: median, configs: plain search}]" \
        "charts: [{kind: sweep, option: width, measure: dropped}, box]" \
        "claims: {claim: c, of: width=64, measure: dropped, statistic: total, printed: over 0}"
    searchlab run s.yaml
    equal "$(csv claims "SELECT 1.0 * measured FROM t")" \
        "$(sql "SELECT 1.0 * sum(value) FROM metrics JOIN results USING (run_id) WHERE name = 'dropped' AND config LIKE '%=64%'")"
    equal "$(csv metrics "SELECT count(*) FROM t WHERE dropped <> ''")" 3
    equal "$(csv mine "SELECT config, cost FROM t")" "bfs 14"
    contains "$(cat plots/s/dropped-by-width.svg)" "Mean dropped"
    contains "$(cat plots/s/expanded-box.svg)" "Plain search"
    contains "$(report)" "| Plain search"
    sed -i 's/measure: dropped}/measure: droped}/' s.yaml
    refused 'did you mean "dropped"' run s.yaml
    sed -i 's/measure: droped}/measure: expaned}/' s.yaml
    refused 'did you mean "expanded"' run s.yaml --dry-run
}

@test "a geometric mean, and cost against time" {
    spec s.yaml "domain: tiles" "instances: {random: 8}" "algorithms: astar" "heuristics: manhattan" "weights: [1, 3]" \
        "tables: {kind: summary, statistic: geomean}" "charts: {kind: trade-off, measure: expanded}"
    searchlab run s.yaml
    equal "$(csv summary "SELECT round(expanded, 6) FROM t")" \
        "$(sql "SELECT round(exp(avg(ln(expanded))), 6) FROM results GROUP BY weight" | paste -sd,)"
    for point in $(sql "SELECT printf('%g,%g', avg(expanded), avg(cost)) FROM results GROUP BY weight"); do
        awk -v point="$point" 'sprintf("%g,%g", $1, $2) == point { found = 1 } END { exit !found }' plots/s/expanded-trade-off.dat
    done
}

@test "a stopped anytime search counts with its best solution" {
    spec s.yaml "domain: {name: tiles, size: 4x4}" "instances: {random: 6, seed: 2}" "limits: {nodes: 60000}" \
        "algorithms: [{name: anytime-astar, weights: 5}, greedy]" "heuristics: linear-conflict" \
        "charts: {kind: anytime, measure: expanded}"
    searchlab run s.yaml
    equal "$(csv summary "SELECT with_solution, round(cost, 6) FROM t LIMIT 1")" \
        "$(sql "SELECT count(cost) || ' ' || round(avg(cost), 6) FROM results WHERE algorithm = 'anytime-astar'")"
    contains "$(report)" "it had found a solution by then"
    contains "$(report)" "anytime-astar linear-conflict w=5 found the cheapest solutions, with a mean cost of"
    [[ $(report) != *"every configuration solved"* ]]
    equal "$(awk 'NF && !/^#/ { last = $2; steps++ } !NF && steps { exit } END { print (steps > 6), last + 0 }' \
        plots/s/expanded-anytime.dat)" "1 1"
}

@test "repeats that differ give a rate of success" {
    spec s.yaml "domain: tiles" "instances: {random: 2, depth: 4}" "algorithms: bfs" "repeats: 4" \
        "claims: {claim: c, measure: success, printed: 62.5%}" "tables: [summary, coverage]"
    searchlab run s.yaml --no-report
    sql "UPDATE runs SET status = 'not-found', cost = NULL, length = NULL, solution = NULL
         WHERE repeat < 4 AND instance_id = (SELECT min(id) FROM instances)"
    exits 0 "bfs succeeded in 62.5% of its runs." report s
    contains "$(report)" "One successful repeat is enough to solve an instance"
    equal "$(csv summary "SELECT solved, success, cost FROM t")" "2 0.625 4"
    equal "$(csv claims "SELECT verdict FROM t")" holds
}

@test "one solved instance gets no spread, and a tie gives only the counts that it shares" {
    spec s.yaml "domain: tiles" 'instances: ["123456078", "213456780"]' "charts: none" "heuristics: manhattan" \
        "algorithms: {name: astar, parent_pruning: [true, false]}"
    searchlab run s.yaml
    equal "$(sql "SELECT expanded, generated FROM results WHERE cost = 2 ORDER BY 2" | xargs)" '2|4 2|5'
    contains "$(report)" "expanded the same number of nodes: 2."
    equal "$(find results/s -name 'spread*' -o -name 'paired*')" ""
}

@test "the method says what was timed, for an outside solver too" {
    spec s.yaml "domain: tiles" 'instances: "123456708"' "charts: none" \
        "algorithms: {name: mine, command: [echo, 'cost 1'], parse: {cost: 'cost (.)'}}"
    searchlab run s.yaml
    contains "$(report)" "those of its whole process"
    equal "$(report | grep -c 'the search alone')" 0
}

@test "findings come before the tables, with the figures of the rows" {
    spec s.yaml "domain: tiles" "instances: {random: 8, depth: [8, 14, 20]}" "charts: none" \
        "algorithms: [bfs, astar, greedy]" "heuristics: manhattan"
    searchlab run s.yaml
    findings=$(report | sed '/Table 1/,$d')
    contains "$findings" "Every solution found by bfs and astar manhattan was optimal."
    contains "$findings" "greedy manhattan missed the optimum on $(sql "SELECT sum(cost > depth) FROM results") of 24 instances."
    contains "$findings" "From depth 8 to 20, each further move multiplies the nodes expanded by about 1."
    grep -qE 'nodes expanded by about 1\.[0-9]+ for bfs\.' <<<"$findings"
    contains "$findings" "times fewer than bfs"
    spec s.yaml "domain: tiles" "instances: 283105476" "charts: none" \
        "algorithms: [bfs, {name: astar, heuristics: manhattan, tie_break: fifo}]"
    searchlab run s.yaml
    contains "$(report)" "astar manhattan tie_break=fifo expanded the fewest nodes: 10, with $(sql "SELECT min(generated) FROM results WHERE current") generated. That is 13.2 times fewer than bfs."
    [[ $(report) != *fastest* ]]
}

@test "a paper has findings, and coverage by domain" {
    spec a.yaml "domain: tiles" "instances: {random: 3, depth: [4, 20]}" "limits: {nodes: 3000}" "charts: none" \
        "algorithms: [bfs, astar]" "heuristics: manhattan"
    spec b.yaml "domain: pancakes" "instances: ['3 1 2', '2 1 3']" "charts: none" "algorithms: [bfs, astar]" "heuristics: gap"
    searchlab run a.yaml b.yaml
    spec paper.md "# Mine" "{{coverage a b}}" "" "{{findings a}}"
    searchlab report --paper paper.md
    equal "$(tr -d '\r' <results/REPORT/coverage.csv | xargs)" "domain,instances,bfs,astar tiles,6,3,6 pancakes,2,2,2 All,8,5,8"
    contains "$(cat REPORT.md)" "- astar manhattan solved the most instances: 6 of 6."
}

@test "an excess says how many instances it covers, where the optimum of some is unknown" {
    spec s.yaml "domain: tiles" "instances: [123456708, 867254301]" "limits: {nodes: 3000}" "charts: none" \
        "algorithms: [bfs, greedy]" "heuristics: linear-conflict" "tables: {kind: summary, configs: greedy}"
    searchlab run s.yaml
    contains "$(report | grep -m1 '^| greedy')" "% (on 1)"
}

@test "a local search has the rate of success of its rows, and the method names its implementation" {
    spec s.yaml "domain: queens" "instances: {random: 20}" "algorithms: hill-climbing" "heuristics: conflicts" "repeats: 3" \
        "charts: none"
    searchlab run s.yaml
    equal "$(csv summary "SELECT round(success, 6) FROM t")" "$(sql "SELECT round(avg(status = 'solved'), 6) FROM results")"
    contains "$(report)" "Every configuration ran on the implementation $(sql "SELECT DISTINCT implementation FROM results")."
}

@test "a growth interval that says nothing is called too wide, and CSV keeps its ends" {
    spec s.yaml "domain: tiles" "instances: {random: 1, depth: [4, 5, 6]}" "algorithms: dfs" "charts: none" "tables: growth"
    searchlab run s.yaml
    contains "$(report | grep -m1 '^| dfs')" "too wide"
    contains "$(report)" "Run more instances."
    equal "$(csv growth "SELECT 1.0 * factor_high > 4.0 * factor_low FROM t")" 1
}

@test "so is the interval of a mean that a few hard instances decide" {
    spec s.yaml 'domain: tiles' 'instances: {random: 6, seed: 4}' 'algorithms: astar' 'heuristics: misplaced' \
        'charts: none' 'tables: {kind: spread, measure: [expanded, cost]}'
    searchlab run s.yaml
    equal "$(report | grep '^| astar.*too wide' | cut -d'|' -f3 | xargs)" Expanded
    equal "$(sqlite3 :memory: '.import --csv results/s/spread.csv t' 'SELECT mean_high + 0 > 10 * mean FROM t' | xargs)" "1 0"
}

@test "no pairs are shown unless two configurations solved something" {
    spec s.yaml 'domain: tiles' 'instances: {random: 8, depth: 16}' 'algorithms: [bfs, astar]' 'heuristics: manhattan' \
        'limits: {nodes: 1000}'
    searchlab run s.yaml
    equal "$(sql "SELECT DISTINCT config FROM results WHERE status = 'solved'")" "astar manhattan"
    test -e results/s/spread.csv -a ! -e results/s/paired.csv -a ! -e plots/s/expanded-scatter.svg
}

@test "the method keeps the walls of a maze in the spec, and drops comments" {
    spec s.yaml 'domain: grid' '# gone' 'instances:' '  # gone' '  - | # a maze' '    #####' '    #S.G#' '    #####' \
        '  # gone' 'algorithms: bfs' 'charts: none'
    searchlab run s.yaml
    contains "$(report)" "$(grep -v 'gone\|charts' s.yaml)"
}

@test "a figure brings the pictures of its text into a paper" {
    mkdir lab && searchlab solve tiles 123456708 --draw lab/mine.svg
    spec lab/s.yaml 'domain: tiles' 'instances: "123456708"' 'algorithms: bfs' 'charts: none' \
        'tables: {kind: summary, text: "![Mine](mine.svg)"}'
    searchlab run lab/s.yaml
    spec paper.md '# Paper' '{{table s summary}}'
    searchlab report --paper paper.md
    contains "$(<REPORT.md)" '(plots/REPORT/picture.svg)'
    cmp lab/mine.svg plots/REPORT/picture.svg
}

@test "a control character in the title of an axis does not spoil the SVG" {
    spec s.yaml 'domain: tiles' 'instances: "123456708"' 'algorithms: bfs' 'charts: {kind: means, x_label: "a\bc"}'
    searchlab run s.yaml
    contains "$(<plots/s/expanded-means.svg)" '>a c<'
}

@test "a bar that reaches nearly 0 does not flatten a logarithmic chart" {
    spec s.yaml 'domain: tiles' 'instances: {random: 4, seed: 1, depth: [6, 10, 14]}' 'algorithms: astar' \
        'heuristics: manhattan' 'weights: [1, 3]' 'tables: {kind: spread, measure: expanded}' 'charts: sweep'
    searchlab run s.yaml
    equal "$(csv spread 'SELECT mean_low + 0 BETWEEN 1e-9 AND 0.1 FROM t')" 0,1
    equal "$(awk '/^[0-9]/ { print $3 < $2 }' plots/s/expanded-by-weight.dat | xargs)" "1 0"
}
