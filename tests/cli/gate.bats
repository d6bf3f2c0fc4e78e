# What `track` and `compare` make of each kind of change.
load ../support/cli
load ../support/repository

setup() {
    enter_repository
}

# solver SETTING...: what solver.c is compiled with
solver() {
    printf '#define %s\n' "$@" >settings.h
}

@test "each planted fault gets its verdict" {
    skip_if_sanitized "a solver's peak memory is at least that of the program that starts it"
    cat >solver.c <<'END'
#include <stdio.h>
#include <stdlib.h>
#include "settings.h"
int main(void)
{
    volatile char *memory = malloc(BYTES);
    for (long i = 0; i < BYTES; i += 4096)
        memory[i] = 1;
    for (volatile long i = 0; i < WORK; i++)
        continue;
    printf("{\"solution\": \"%s\", \"expanded\": %d}\n", MOVES, NODES);
}
END
    spec mine.yaml "domain: tiles" "instances: 123456708" "algorithms: {name: mine, command: ./solver, optimal: true}" \
        "gate: {instructions: 1%, memory: 20%, expanded: 0%}"
    plant() {
        solver "WORK $2" "BYTES $3" "NODES $4" "MOVES $5"
        commit "$1"
    }
    plant "Start" 1000000 1 10 '"R"'
    plant "More instructions" 1032000 1 10 '"R"'
    plant "More memory" 1032000 20000000 10 '"R"'
    plant "More nodes" 1032000 20000000 11 '"R"'
    plant "Wrong answer" 1032000 20000000 11 '"LRR"'
    plant "Failed build" 1032000 20000000 11 '"R'
    plant "Right again" 1032000 20000000 50 '"R"'
    plant $'Accepted @team #1 <b>\n\nSearchlab-Accept: expanded' 1032000 20000000 60 '"R"'
    searchlab track HEAD~7..HEAD mine.yaml --build "cc -o solver solver.c" --repeats 1 --json >../track.json || code=$?
    equal "$code" 1
    equal "$(jq -r '.steps[] | .verdict + " " + (.configs[0] | [.changes[].column, (select(.memory.verdict == "regressed") | "memory")] | join("+"))' ../track.json | paste -sd,)" \
        "regressed instructions,regressed memory,regressed expanded,regressed status,improved status,accepted expanded"
    equal "$(jq -r '.broken[][13:]' ../track.json)" "Failed build"
    equal "$(sql "SELECT count(*) FROM results WHERE instruction_counter IN ('processor', 'valgrind')")" 7

    exits 0 accepted compare HEAD~1 HEAD
    exits 1 regressed compare HEAD~7 HEAD
    git remote add origin https://name:secret@example.org/me/solver.git
    exits 0 'Accepted @&#8288;team \#&#8288;1 &lt;b\>: accepted' history --markdown
    equal "$(head -1 results/mine/history.csv)" "config,revision,instances,expanded,seconds,peak_bytes,step,cost,date,subject,instructions"
    contains "$(cat results/mine/history.html)" '"url":"https://example.org/me/solver/commit/"'
    contains "$(cat results/mine/history.html)" 'Accepted @team #1 \u003cb>'
}

# script NODES: a solver of two instances, with a measure of its own
script() {
    cat >solver.sh <<END
case \$1 in *8) echo '{"solution": "R", "expanded": $1, "probes": $3}' ;; *) echo '{"solution": "D", "expanded": $2, "probes": 1}' ;; esac
END
}

@test "a gate judges each instance or the total, a solver's own measures, and several specs" {
    for name in each total; do
        spec $name.yaml "domain: tiles" "instances: [123456708, 123450786]" 'algorithms: {name: mine, command: [sh, solver.sh, "{problem}"]}'
    done
    echo "gate: {expanded: {total: 2%}}" >>total.yaml
    script 100 100 5
    commit "Start"
    script 101 81 7
    commit "Trade"
    equal "$(searchlab track HEAD each.yaml total.yaml --repeats 1 --json | jq -r '[.configs[] | .experiment, .verdict] | join(" ")')" \
        "each regressed total improved"
    exits 1 "probes 5 → 7" compare HEAD~1 HEAD --gate '{probes: 10%}'
    refused 'the measure "probs", which no run gives' compare HEAD~1 HEAD --gate '{probs: 10%}'
    refused 'the measure "probs"' compare HEAD~1 HEAD --gate '{probs: 10%, expanded: {total: 2%}}'
    echo "gate: {expanded: 0.02}" >>each.yaml
    refused "each.yaml:4:18: expanded 0.02 may mean" track HEAD each.yaml
}

@test "a history keeps a solver's measure apart from a column of the same name" {
    spec mine.yaml "domain: tiles" "instances: 123456708" 'algorithms: {name: mine, command: [sh, solver.sh, "{problem}"]}'
    script 1 1 '1, "instances": 7'
    commit "Start"
    commit "Change nothing"
    exits 0 unchanged track HEAD mine.yaml --repeats 1
    equal "$(searchlab history --json | jq -c '.[0].commits[0].configs[0] | [.instances, .metric_instances]')" "[1,7]"
    equal "$(head -1 results/mine/history.csv | tr , '\n' | grep instances | paste -sd,)" instances,metric_instances
}

@test "an acceptance covers its own commit, and none after it" {
    spec mine.yaml "domain: tiles" "instances: 123456708" 'algorithms: {name: mine, command: [sh, solver.sh, "{problem}"]}' "gate: {expanded: 0%}"
    script 100 0 0
    commit "Start"
    git checkout -q -b feature
    script 110 0 0
    commit $'Be thorough\n\nSearchlab-Accept: nodes'
    commit "Change nothing"
    exits 0 ": accepted" track HEAD mine.yaml --repeats 1
    script 120 0 0
    commit "Slip"
    exits 1 ": regressed" track HEAD mine.yaml --repeats 1
}

@test "a promise that both sides break is a failure" {
    spec mine.yaml "domain: tiles" "instances: 123456708" 'algorithms: {name: mine, command: [cat, answer.json], optimal: true}'
    echo '{"solution": "LRR"}' >answer.json
    commit "Start"
    commit "Change nothing"
    exits 1 "its cost 3 is not optimal, as 1 is possible" track HEAD mine.yaml
}

@test "each commit's own Python domain is measured, in a part of a spec" {
    spec mine.yaml "algorithms: bfs" "parts: [{domain: line.py, instances: '2'}]" "gate: {expanded: 0%}"
    commit "Have no domain yet"
    for cost in 1 3; do
        spec line.py "start = int" "def is_goal(n): return n == 0" "def successors(n): yield 'down', n - 1, $cost"
        commit "Let a step cost $cost"
    done
    exits 1 "cost 2 → 6" track HEAD~2..HEAD mine.yaml --repeats 1
    contains "$output" "Did not build: $(git rev-parse --short=12 HEAD~2)"
}

@test "a summary opens with what changed, folds the rest, and fits in a comment" {
    for side in 1 2; do
        jq -n --argjson side $side '{benchmarks: [range(1500) | {name: ("a long name " * 9 + tostring), real_time: (if . == 7 then $side * $side else 1 end), cpu_time: (if . == 7 then $side * $side else 1 end)}]}' >$side.json
    done
    exits 1 "cut short" compare 1.json 2.json --markdown
    equal "${lines[0]}" "# 1.json → 2.json: regressed"
    contains "${output%%<details>*}" "name 7 "
    contains "$output" "</details>"
    ((${#output} < 65536))
}

@test "a number after Chinese text links to nothing" {
    for side in 1 2; do
        jq -n --argjson side $side '{benchmarks: [{name: "修为#12", real_time: $side, cpu_time: $side}]}' >$side.json
    done
    exits 1 '修为#&#8288;12' compare 1.json 2.json --markdown
}

@test "the instructions of a built-in search are counted, without its start" {
    skip_if_sanitized "Valgrind cannot run a sanitized program"
    spec mine.yaml "domain: tiles" "instances: 867254301" "algorithms: astar" "heuristics: manhattan" "gate: {instructions: 1%}"
    searchlab run mine.yaml --no-report
    # Starting the program takes several million, which would be over 1,000 for each node.
    equal "$(sql "SELECT value / expanded BETWEEN 20 AND 1000 FROM metrics JOIN results USING (run_id) WHERE name = 'instructions'")" 1
}

@test "a spec's Google Benchmark programs are built, interleaved and counted" {
    cat >bench.cc <<'END'
#include <benchmark/benchmark.h>
extern "C" void work(void);
static void loop(benchmark::State &state)
{
    for (auto _ : state)
        work();
}
BENCHMARK(loop)->Iterations(20);
BENCHMARK(loop)->Iterations(200)->Threads(2);
BENCHMARK_MAIN();
END
    c++ -c bench.cc -o ../bench.o
    spec mine.yaml "benchmarks: [./solver]" "gate: {instructions: 1%}"
    for count in 1000 1030; do
        echo "void work(void) { for (volatile int i = 0; i < $count; i++) continue; }" >work.c
        commit "Loop $count times"
    done
    echo precious >../mine.txt
    BENCHMARK_OUT=$PWD/../mine.txt exits 1 "loop/iterations:20: instructions" track HEAD mine.yaml --repeats 1 \
        --build "cc -o solver work.c '$BATS_TEST_TMPDIR/bench.o' -lbenchmark -lstdc++"
    contains "$output" "threads:2: instructions"
    equal "$(cat ../mine.txt)" precious
}
