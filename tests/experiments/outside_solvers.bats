#!/usr/bin/env bats
# shellcheck disable=SC2016 # the solvers' scripts are expanded by their own shells
load ../support/cli

# solver SCRIPT [LINE...]: a spec whose one solver is that shell script, on a board that RR solves.
solver() {
    printf '%s\n' "$1" >solver.sh
    spec s.yaml 'domain: tiles' 'instances: "1 2 3 4 5 6 0 7 8"' \
        'algorithms: {name: mine, command: [sh, solver.sh, "{problem}"]}' "${@:2}"
}

# gives SCRIPT STATUS PART [LINE...]
gives() {
    solver "$1" "${@:4}"
    run searchlab run s.yaml --no-report
    equal "$(sql 'SELECT status FROM results WHERE current')" "$2"
    contains "$(sql 'SELECT message FROM results WHERE current')" "$3"
    case $2 in
    crashed | invalid) equal "$status" 1 ;;
    *) equal "$status" 0 ;;
    esac
}

gone() {
    [[ ! -e /proc/$(cat "$1") ]]
}

@test "the Python example makes the same counts as the built-in A*" {
    cp "$SOURCE"/experiments/specs/astar.py .
    sed 's/random: 20/random: 3/' "$SOURCE"/experiments/specs/own-solver.yaml >s.yaml
    searchlab run s.yaml --no-report
    equal "$(sql 'SELECT count(*) FROM (SELECT 1 FROM results WHERE bound = 1
                  GROUP BY problem, cost, solution, expanded, generated HAVING count(*) = 2)')" 3
}

@test "solutions, costs and claims are checked" {
    gives "echo '{\"cost\": 2, \"solution\": \"RR\", \"expanded\": 7}'" solved ''
    equal "$(sql 'SELECT cost, length, expanded, generated, bound, seconds > 0 FROM results')" '2.0|2|7|||1'
    gives "echo '{\"cost\": 2}'" solved ''
    gives "echo '{\"cost\": 1, \"solution\": \"RR\"}'" invalid 'claims a cost of 1, but its solution costs 2'
    gives "echo '{\"cost\": 1, \"solution\": \"R\"}'" invalid 'does not end at the goal'
    gives "echo '{\"status\": \"unsolvable\"}'" invalid 'it has a solution'
    gives "echo '{\"status\": \"not-found\", \"cost\": -1}'; exit 1" not-found ''
    gives "echo '{\"cost\": 2, \"expanded\": 11}'" node-limit '' 'limits: {nodes: 10}'
}

@test "malformed and endless output, and crashes, are rows with reasons" {
    gives 'true' invalid 'printed nothing'
    gives 'echo thinking' invalid 'no JSON object'
    gives "echo '{\"cost\": 2}'; echo '{\"cost\": NaN}'" invalid 'not valid JSON'
    gives "echo \"{'cost': 2}\"" invalid 'json.dumps'
    gives "echo '{\"cost\": \"2\"}'" invalid '"cost" must be a number'
    gives "echo '{\"cost\": 2, \"expanded\": -4}'" invalid '"expanded" must be at least 0'
    gives "echo '{\"status\": \"solvd\"}'" invalid 'did you mean "solved"'
    gives "echo '{}'" invalid 'neither'
    gives 'yes' invalid 'passed the limit'
    gives 'echo no such table >&2; exit 3' crashed $'status 3\nno such table'
    gives 'kill -SEGV $$' crashed 'signal 11'
}

@test "time and memory limits hold for the whole family" {
    gives 'yes >&2' timeout '' 'limits: {time: 100ms}'
    gives 'yes | tr -d "\n" | head -c 1000000000 | tail -n 1 >/dev/null' out-of-memory '' 'limits: {memory: 30MiB}'
    gives "python3 -c 'import mmap; m = mmap.mmap(-1, 1 << 33, prot=0); print(\"{\\\"cost\\\": 2}\")'" solved '' \
        'limits: {memory: 100MiB}'
}

@test "a grandchild that left the session dies when the solver ends" {
    gives "(setsid sleep 100 & echo \$! >pid); echo '{\"cost\": 2}'" solved ''
    gone pid
}

@test "the family dies when the runner is killed" {
    solver '(setsid sleep 100 & echo $! >grandchild); echo $$ >child; exec sleep 100'
    searchlab run s.yaml --no-report 3>&- &
    eventually test -s child
    kill -KILL $!
    eventually gone child
    eventually gone grandchild
}

@test "the family dies when its worker is killed, and the run is tried again" {
    solver "[ -e child ] && exec echo '{\"cost\": 2}'"'
            (setsid sleep 100 & echo $! >grandchild); cut -d" " -f4 /proc/$PPID/stat >worker; echo $$ >child; sleep 100'
    searchlab run s.yaml --no-report 3>&- &
    eventually test -s child
    kill -KILL "$(cat worker)"
    wait $!
    eventually gone grandchild
    equal "$(sql 'SELECT status FROM results')" solved
}

@test "a cancel that reaches the solver before the runner leaves no crashed row" {
    solver 'for name in first second; do [ -e $name ] || { echo $$ >$name; exec sleep 100; }; done
            echo "{\"cost\": 2}"' 'repeats: 2'
    searchlab run s.yaml --no-report -j 1 3>&- &
    eventually test -s first
    # While the runner is stopped, its worker reports the solver's death and goes on to the next run.
    kill -STOP $!
    kill -TERM "$(cat first)"
    eventually test -s second
    kill -TERM $!
    kill -CONT $!
    wait $! || ended=$?
    equal "$ended $(sql 'SELECT count(*) FROM results')" '130 0'
    searchlab run s.yaml --no-report
    equal "$(sql 'SELECT group_concat(status) FROM results')" solved,solved
}

@test "placeholders are filled with no shell, and put a solver on their axes" {
    mkdir 'my lab'
    echo 'echo "$1|$2|$3|$(cat "$4")" >>calls; echo "{\"cost\": 2}"' >'my lab/log.sh'
    spec 'my lab/s.yaml' 'domain: {name: tiles, move_order: [UDLR, LRUD]}' 'instances: "1 2 3 4 5 6 0 7 8"' \
        'heuristics: [h1, h2]' 'weights: [1, 1.5]' 'algorithms:' \
        '  - {name: mine, optimal: true, command: [sh, log.sh, "{heuristic}*{weight}", "{size} $HOME", "{{a} {{b}", "{problem_file}"]}'
    searchlab run 'my lab/s.yaml' --no-report
    equal "$(grep -F 'h2*1.5' 'my lab/calls')" 'h2*1.5|3x3 $HOME|{a} {b}|1 2 3 4 5 6 0 7 8'
    equal "$(sql 'SELECT group_concat(config) FROM (SELECT config FROM results WHERE bound = 1 ORDER BY 1)')" \
        'mine h1,mine h1 w=1.5,mine h2,mine h2 w=1.5'
    eval "$(searchlab replay "$(sql "SELECT run_id FROM results WHERE config = 'mine h1 w=1.5'")")"
    equal "$(tail -1 'my lab/calls')" 'h1*1.5|3x3 $HOME|{a} {b}|1 2 3 4 5 6 0 7 8'
}

@test "a run is repeated only when the command's files or those of depends change" {
    solver "echo '{\"cost\": 2}'"
    sed -i 's/command:/depends: [lib], command:/' s.yaml
    refused '`depends` names lib' run s.yaml
    mkdir lib && echo 1 >lib/table
    exits 0 '1 new run' run s.yaml --no-report
    touch solver.sh
    exits 0 '0 new runs' run s.yaml --no-report
    echo '# faster' >>solver.sh
    exits 0 '1 new run' run s.yaml --no-report
    echo 2 >lib/table
    exits 0 '1 new run' run s.yaml --no-report
}

@test "rows carry the commit of the spec's checkout" {
    solver "echo '{\"cost\": 2}'"
    git init -q . && git add . && git -c user.name=test -c user.email=test@example.org commit -qm solver
    searchlab run s.yaml --no-report
    echo '# faster' >>solver.sh
    searchlab run s.yaml --no-report
    equal "$(sql 'SELECT revision, dirty, compiler FROM results ORDER BY run_id' | xargs)" \
        "$(git rev-parse HEAD)|0| $(git rev-parse HEAD)|1|"
}

@test "the output of solve passes through with its counts and bound" {
    spec s.yaml 'domain: tiles' 'instances: ["0 1 2 3 4 5 6 7 8", "2 1 3 4 5 6 7 8 0"]' 'heuristics: manhattan' \
        'weights: 2' 'algorithms:' '  - astar' \
        '  - {name: twin, command: [searchlab, solve, tiles, "{problem}", -a, astar, -H, "{heuristic}", -w, "{weight}", --json]}'
    searchlab run s.yaml --no-report
    equal "$(sql 'SELECT status, bound, count(*) FROM results GROUP BY status, cost, length, solution, initial_h, bound,
                  expanded, generated, reopened, peak_open, peak_bytes' | xargs)" 'solved|2.0|2 unsolvable||2'
}

@test "a rounded cost on a grid is accepted, with or without its solution" {
    spec s.yaml 'domain: grid' 'instances: "S./.G"' 'algorithms:' '  - ucs' \
        "  - {name: path, optimal: true, command: [echo, '{{\"cost\": 1.41, \"solution\": \"0,0 1,1\"}']}" \
        "  - {name: bare, optimal: true, command: [echo, '{{\"cost\": 1.41421}}']}"
    searchlab run s.yaml --no-report
    equal "$(sql "SELECT count(*) FROM results WHERE status = 'solved'")" 3
}

@test "mistakes in a solver's entry are refused before anything runs" {
    entry() { spec s.yaml 'domain: tiles' 'instances: {random: 1}' "algorithms: [bfs, $1]"; }
    entry '{name: mine, command: [no-such-solver]}'
    exits 3 's.yaml:3:19: cannot find the program "no-such-solver"' run s.yaml
    entry '{name: mine, command: "python3 solver.py"}'
    exits 3 'write the command as a list' run s.yaml
    entry '{name: mine, command: [echo, "{problme}"]}'
    refused 'did you mean "problem"' run s.yaml
    entry '{name: mine, command: [echo, {problem}]}'
    refused 'put it in quotes' run s.yaml
    entry '{name: mine, command: [echo, "{heuristic}"]}'
    refused 'add `heuristics:`' run s.yaml
    entry '{name: bfs, command: [echo]}'
    refused 'two different solvers are named "bfs"' run s.yaml
    [[ ! -e results ]]
}
