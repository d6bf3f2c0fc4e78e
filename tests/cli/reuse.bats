#!/usr/bin/env bats
# Which stored rows a later `run` takes as its own.
# shellcheck disable=SC2016 # the solvers' scripts are expanded by their own shells
load ../support/cli

# The solver gives the count that its helper sets. Its third call runs the script `third`, once.
helped() {
    mkdir -p lib
    echo 'count=10' >lib/helper.sh
    cat >solver.sh <<'SH'
echo >>calls
[ "$(wc -l <calls)" = 3 ] && [ -e third ] && sh third
. lib/helper.sh
echo "{\"cost\": 1, \"expanded\": $count}"
SH
    spec s.yaml 'domain: any' 'instances: [a, b, c, d]' "algorithms: {name: mine, command: [sh, -c, '. ./solver.sh'], $*}"
}

counts() {
    sql 'SELECT expanded, count(*) FROM results WHERE current GROUP BY 1' | xargs
}

two_are_stored() {
    [[ -e waiting && $(sql 'SELECT count(*) FROM results WHERE current') == 2 ]]
}

# Stops a run once its first two rows are stored.
interrupt() {
    rm -f calls waiting
    echo 'touch waiting; sleep 100' >third
    searchlab run s.yaml --no-report -j 1 3>&- &
    eventually two_are_stored || { kill $! && return 1; }
    kill -TERM $!
    wait $! || equal $? 130
    rm third
}

@test "without depends, every run measures the solver again" {
    helped
    exits 0 '4 new runs' run s.yaml --no-report
    exits 0 '4 new runs' run s.yaml --no-report
    echo 'count=20' >lib/helper.sh
    exits 0 '4 new runs' run s.yaml --no-report
    equal "$(counts) $(sql 'SELECT count(*) FROM results')" '20|4 12'
}

@test "depends asks for reuse, but a crash is tried again" {
    helped 'depends: [solver.sh]'
    mv lib elsewhere
    exits 1 '4 new runs' run s.yaml --no-report
    mv elsewhere lib
    exits 0 '4 new runs' run s.yaml --no-report
    exits 0 '0 new runs' run s.yaml --no-report
    helped 'depends: []'
    searchlab run s.yaml --no-report
    exits 0 '0 new runs' run s.yaml --no-report
}

@test "an interrupted run is finished, unless a source in its folder has changed" {
    helped
    searchlab run s.yaml --no-report -j 1
    interrupt
    echo 'a note' >notes.txt
    exits 0 ', 2 already stored' run s.yaml --no-report -j 1
    interrupt
    echo 'count=20' >lib/helper.sh
    exits 0 '4 new runs' run s.yaml --no-report -j 1
    equal "$(counts)" '20|4'
}

# countdown COST [KEYS]: a domain whose moves cost so much, and a solver that gives no cost of its own.
countdown() {
    printf '%s\n' 'def start(problem): return int(problem)' 'def is_goal(state): return state == 0' \
        "def successors(state): yield 'down', state - 1, $1" >countdown.py
    echo '{"solution": "down down"}' >answer.json
    spec s.yaml 'domain: countdown.py' 'instances: 2' "algorithms: {name: mine, command: [cat, answer.json], depends: [], ${2:-}}"
}

@test "a solver's answers and the optima follow an edit of the domain" {
    for cost in 1 5 1; do
        countdown $cost 'optimal: true'
        searchlab run s.yaml --no-report
        equal "$(sql 'SELECT r.cost, o.cost FROM results r, optima o WHERE current')" "$((2 * cost)).0|$((2 * cost)).0"
    done
    countdown 0.5
    exits 0 '1 new run' run s.yaml --no-report
}

@test "shards are put together once, and a complete shard is measured again" {
    helped
    searchlab run s.yaml --shard 1/2 --db one.db
    exits 0 '2 new runs' run s.yaml --shard 1/2 --db one.db
    searchlab merge one.db
    exits 0 ', 2 already stored' run s.yaml --no-report
    exits 0 '4 new runs' run s.yaml --no-report
}

@test "code that is edited during a run starts it again, and no version has the other's rows" {
    helped
    echo 'echo count=20 >lib/helper.sh' >third
    exits 0 'lib/helper.sh changed during the run' run s.yaml --no-report -j 1
    equal "$(counts)" '20|4'
    equal "$(sql 'SELECT count(*) FROM (SELECT 1 FROM runs GROUP BY config_id HAVING count(DISTINCT expanded) > 1)')" 0
    echo 'echo "# $$" >>lib/helper.sh' >>solver.sh
    refused 'lib/helper.sh changed while s was running' run s.yaml --no-report -j 1
    equal "$(counts)" ''
}

@test "a command that builds its own program is not taken for an edit for ever" {
    echo 'int puts(const char *); int main(void) { puts("{\"cost\": 1}"); }' >mine.c
    spec s.yaml 'domain: any' 'instances: [a, b]' "algorithms: {name: mine, command: [sh, -c, 'cc -o mine mine.c && ./mine']}"
    searchlab run s.yaml --no-report -j 1
    sed -i 's/: 1/: 2/' mine.c
    searchlab run s.yaml --no-report -j 1
    equal "$(sql 'SELECT group_concat(cost) FROM results WHERE current')" 2.0,2.0
}

@test "what is added under another -j is compared with rows of that -j" {
    spec s.yaml 'domain: tiles' 'instances: {random: 5}' 'algorithms: [astar]' 'heuristics: manhattan'
    searchlab run s.yaml --no-report -j 4
    exits 0 '0 new runs' run s.yaml --no-report -j 1
    sed -i 's/astar/astar, idastar/' s.yaml
    exits 0 '10 new runs' run s.yaml --no-report -j 1
    sed -i 's/astar,/astar, greedy,/' s.yaml
    exits 0 '5 new runs' run s.yaml --no-report -j 1
    equal "$(sql 'SELECT jobs, count(*) FROM results WHERE current GROUP BY 1')" '1|15'
}

@test "rows that other experiments made under different conditions are not put side by side" {
    for name in astar idastar 'astar, idastar'; do
        spec "${name/, /-}.yaml" 'domain: tiles' 'instances: {random: 5}' "algorithms: [$name]" 'heuristics: manhattan'
    done
    searchlab run astar.yaml --no-report -j 4
    searchlab run idastar.yaml --no-report -j 1
    exits 0 ', 5 already stored' run astar-idastar.yaml --no-report -j 1
    equal "$(sql "SELECT DISTINCT jobs FROM results WHERE current AND experiment = 'astar-idastar'")" 1
}

@test "a run that hit the default memory limit is tried again when that limit is larger" {
    spec s.yaml 'domain: tiles' 'instances: "1 2 3 4 5 6 0 7 8"' 'algorithms: bfs'
    searchlab run s.yaml --no-report -j 64
    sql "UPDATE runs SET status = 'out-of-memory'"
    exits 0 '0 new runs' run s.yaml --no-report -j 64
    exits 0 '1 new run' run s.yaml --no-report -j 1
    equal "$(sql 'SELECT status FROM results WHERE current')" solved
}

@test "a cost without a solution is invalid below a proved optimum, and unchecked at it" {
    spec s.yaml 'domain: tiles' 'algorithms:' '  - bfs' "  - {name: mine, command: [echo, '{{\"cost\": 2}']}" \
        'instances: ["1 2 3 4 5 6 0 7 8", "1 2 3 0 5 6 4 7 8"]'
    exits 1 'gives a cost of 2 without a solution, but the optimum is 3' run s.yaml --no-report
    equal "$(sql "SELECT status, checked FROM results WHERE config = 'mine' ORDER BY instance" | xargs)" 'solved|0 invalid|0'
}

@test "a second spec of the same name cannot replace the results of the first" {
    mkdir a b
    spec a/experiment.yaml 'domain: tiles' 'instances: {random: 2}' 'algorithms: greedy' 'heuristics: manhattan'
    sed s/greedy/astar/ a/experiment.yaml >b/experiment.yaml
    searchlab run a/experiment.yaml --out out
    refused 'a/experiment.yaml and b/experiment.yaml are both named "experiment"' run b/experiment.yaml --out out
    refused 'are both named' run b/experiment.yaml --out out --db other.db
    grep -q greedy out/results/experiment/report.md
    (cd a && searchlab run experiment.yaml --out ../out)
    mv a moved
    exits 0 '0 new runs' run moved/experiment.yaml --out out
}

@test "of two such specs that start together, one runs and the other is refused" {
    mkdir a b
    spec a/experiment.yaml 'domain: tiles' 'instances: {random: 2}' 'algorithms: greedy' 'heuristics: manhattan'
    sed s/greedy/astar/ a/experiment.yaml >b/experiment.yaml
    searchlab run a/experiment.yaml --no-report 3>&- &
    searchlab run b/experiment.yaml --no-report || second=$?
    wait $! || first=$?
    equal "$((first + second)) $(sql 'SELECT count(DISTINCT algorithm) FROM results')" '2 1'
}

@test "report SPEC takes up new wording, tables and charts, and runs nothing" {
    helped
    searchlab run s.yaml --no-report
    sed -i 's/name: mine,/& label: My method,/' s.yaml
    printf '%s\n' 'title: New words' 'tables: {kind: spread, id: mine}' 'charts: none' >>s.yaml
    rm solver.sh
    exits 0 'New words' report s.yaml
    exits 0 'My method' report s
    equal "$(wc -l <calls) $(echo results/s/*.{csv,md})" '4 results/s/mine.csv results/s/report.md'
    sed -i 's/spread/sprad/' s.yaml
    refused 'did you mean "spread"' report s.yaml
    exits 0 'New words' report s
    sed -i 's/c, d/c/' s.yaml
    refused 's.yaml:2:12: `instances` has changed' report s.yaml
    helped
    searchlab run s.yaml --no-report
    [[ $(searchlab report s) != *'My method'* ]]
}

@test "a spec with parts can be reworded too, and its joint report is not another spec's to replace" {
    mkdir a b
    spec a/s.yaml 'algorithms: bfs' 'charts: none' \
        'parts: [{domain: tiles, instances: 123456708}, {domain: pancakes, instances: 2 1 3}]'
    spec b/s.yaml 'algorithms: bfs' 'charts: none' 'domain: tiles' 'instances: 123456708'
    searchlab run a/s.yaml
    sed -i 's/bfs/{name: bfs, label: Level by level}/' a/s.yaml
    searchlab report a/s.yaml
    equal "$(grep -l 'Level by level' results/*/report.md | wc -l)" 3
    refused 'are both named "s"' run b/s.yaml
    searchlab run b/s.yaml --out other
    refused 'are both named "s"' run a/s.yaml --out other
}
