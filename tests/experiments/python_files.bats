#!/usr/bin/env bats
# shellcheck disable=SC2016 # messages hold backticks
load ../support/cli

# doubling [LINE...]: writes doubling.py, a domain that reaches a number from 1, with the lines at its end.
doubling() {
    printf '%s\n' 'def start(problem): return 1, int(problem)' 'def is_goal(state): return state[0] == state[1]' \
        'def successors(state):' '    n, wanted = state' \
        '    return [("add", (n + 1, wanted), 1), ("double", (n * 2, wanted), 1)] if n < wanted else []' "$@" >doubling.py
}

@test "a domain gets the optimum from every optimal search" {
    doubling 'CONSISTENT = ["left"]' 'UNIFORM_COSTS = True' 'def h_left(state): return int(not is_goal(state))'
    spec s.yaml 'domain: doubling.py' 'instances: ["1", "23", "64"]' 'algorithms: [bfs, iddfs, ucs, astar, idastar, dfbnb]' \
        'heuristics: left'
    searchlab run s.yaml --no-report
    # A doubling for each binary digit but the first, and an addition for each 1 but the first.
    equal "$(sql 'SELECT DISTINCT cost, bound FROM results ORDER BY cost' | xargs)" '0.0|1.0 6.0|1.0 7.0|1.0'
}

@test "a promise may name a heuristic by its function" {
    for promise in '[h_left]' h_left '"left"' 1; do
        doubling 'def h_left(state): return int(not is_goal(state))' "ADMISSIBLE = $promise"
        exits 0 '4 (optimal)' solve doubling.py 9 -a astar -H left
    done
}

@test "an audit shows a long state whole" {
    spec long.py 'def start(problem): return "汉" * 100 + "ab"' 'def is_goal(state): return state[-1] == "a"' \
        'def successors(state): return [] if is_goal(state) else [("drop", state[:-1], 1)]' \
        'def h_big(state): return 0 if is_goal(state) else 9'
    exits 1 "汉ab  has h = 9" audit long.py any -H big
}

@test "it has traces and audits, keeps decimal costs, and promises nothing unasked" {
    doubling 'def h_wild(state): return 100 * (state[1] - state[0])' 'def show(state): return f"<{state[0]}>"'
    searchlab solve doubling.py 5 -a bfs --trace trace.txt
    contains "$(cat trace.txt)" '<4>'
    equal "$(searchlab solve doubling.py 5 -a astar -H wild --json | jq .bound)" null
    equal "$(searchlab audit doubling.py 5 -H wild --json | jq .admissible)" false
    sed -i 's/wanted), 1), ("double"/wanted), 0.1), ("double"/' doubling.py
    equal "$(searchlab solve doubling.py 8 --json | jq .cost)" 0.7
}

@test "a trace does not break a state that has spaces" {
    doubling 'def show(state): return (state[0], 0, 0)' 'def h_none(state): return 0'
    searchlab solve doubling.py 30 -a astar -H none --trace trace.txt
    equal "$(grep -cE '\([0-9, ]*,( {2}|$)' trace.txt)" 0
    contains "$(<trace.txt)" 'S1 (2, 0, 0) (1+0=1);'
}

@test "an error shows the user's line, and a broken contract its cause" {
    doubling 'def h_bad(state):' '    return 1 // (3 - state[0])'
    exits 1 'doubling.py:7: ZeroDivisionError' solve doubling.py 9 -a astar -H bad
    contains "$output" 'return 1 // (3 - state[0])'
    refused 'doubling.py:1: ValueError' solve doubling.py nine
    refused 'doubling.py has no example of a problem, so give one' audit doubling.py -H bad
    equal "${#lines[@]}" 1
    doubling 'def oops(:'
    refused 'doubling.py:6: SyntaxError' solve doubling.py 9
    doubling 'def successors(state): yield "a", [1], 1'
    exits 1 'use tuples in place of lists' solve doubling.py 9
    doubling 'def successors(state): yield "a", (9, 9), -1'
    exits 1 'negative cost' solve doubling.py 9
    doubling 'del is_goal'
    refused 'it must have `def is_goal(state):`' solve doubling.py 9
    refused 'an algorithm in a file is written in C' solve tiles 123456708 -a doubling.py
}

@test "a crash or an endless loop becomes a row, and the other runs go on" {
    doubling 'import os' 'def h_loop(state):' '    while state[1] == 5: pass' '    if state[1] == 6: os._exit(1)' '    return 0'
    spec s.yaml 'domain: doubling.py' 'instances: ["5", "6", "7"]' 'algorithms: astar' 'heuristics: loop' 'limits: {time: 0.3s}'
    exits 1 '3 new runs' run s.yaml --no-report
    equal "$(sql 'SELECT status FROM results ORDER BY instance' | xargs)" 'timeout crashed solved'
}

@test "runs are measured again when a module that the file imports changes" {
    doubling 'from helper import h_guess'
    echo 'def h_guess(state): return 0' >helper.py
    spec s.yaml 'domain: doubling.py' 'instances: ["9"]' 'algorithms: astar' 'heuristics: guess'
    exits 0 '1 new run' run s.yaml --no-report
    exits 0 '0 new runs' run s.yaml --no-report
    echo 'def h_guess(state): return 1 - (state[0] == 9)' >helper.py
    exits 0 '1 new run' run s.yaml --no-report
    equal "$(sql 'SELECT initial_h FROM results ORDER BY run_id DESC LIMIT 1')" 1.0
}

@test "runs are measured again when a module in another folder, or data in a subfolder, changes" {
    mkdir -p lib lab/data && cd lab
    doubling 'import os, sys' 'sys.path.append(os.path.join(os.path.dirname(os.path.dirname(__file__)), "lib"))' \
        'from helper import scale' 'def h_guess(state): return scale * int(open(f"data/{state[1]}.txt").read())'
    spec s.yaml 'domain: doubling.py' 'instances: ["9"]' 'algorithms: astar' 'heuristics: guess'
    for values in '1 1' '2 1' '2 3'; do
        echo "scale = ${values% *}" >../lib/helper.py
        echo "${values#* }" >data/9.txt
        exits 0 '1 new run' run s.yaml --no-report
    done
    exits 0 '0 new runs' run s.yaml --no-report
    equal "$(sql 'SELECT initial_h FROM results ORDER BY run_id' | xargs)" '1.0 2.0 6.0'
}

@test "a file may keep a log or a cache" {
    doubling 'print("loaded", file=open("log.txt", "a"))'
    spec s.yaml 'domain: doubling.py' 'instances: ["5", "9"]' 'algorithms: bfs'
    exits 0 '2 new runs' run s.yaml --no-report
    exits 0 '0 new runs' run s.yaml --no-report
    doubling 'import os, pathlib' 'pathlib.Path("cache.bin").write_text(str(os.getpid()))'
    exits 0 '2 new runs' run s.yaml
    exits 0 'cost       4' solve doubling.py 9
}

@test "a file in the folder does not stand in for a module of Python's" {
    echo 'raise SystemExit("my own")' >numbers.py
    doubling
    exits 0 'cost       4' solve doubling.py 9
}

@test "states that are never equal get a warning" {
    spec ring.py 'class Place:' '    def __init__(self, n): self.n = n' 'def start(problem): return Place(int(problem))' \
        'def is_goal(place): return place.n == 0' 'def successors(place): yield "down", Place(place.n - 1), 1'
    exits 0 'the class Place has no __eq__' solve ring.py 3
    equal "$(grep -c warning <<<"$output")" 1
    doubling
    equal "$(searchlab solve doubling.py 9 2>&1 >/dev/null)" ''
}

@test "a heuristic searches as the built-in one does" {
    printf '%s\n' 'CONSISTENT = True' 'def estimate(board, goal):' \
        '    return sum(a != 0 and a != b for a, b in zip(board, goal))' >mine.py
    spec s.yaml 'domain: {name: tiles, goal: "123804765"}' 'instances: {random: 2, depth: 10}' 'algorithms: [astar, idastar, greedy]' \
        'heuristics: [misplaced, mine.py]'
    searchlab run s.yaml
    contains "$(cat results/s/report.md)" 'goes into calling Python'
    equal "$(sql 'SELECT DISTINCT count(*) FROM results GROUP BY problem, algorithm, solution, bound, expanded, generated')" 2
}

@test "each domain hands a heuristic the arguments that the manual gives" {
    # initial_h DOMAIN PROBLEM ALGORITHM PARAMETERS EXPRESSION
    initial_h() {
        echo "def estimate($4): return $5" >mine.py
        searchlab solve "$1" "$2" -a "$3" -H mine.py --json | jq .initial_h
    }
    equal "$(initial_h grid '.S..../.....G' astar 'cell, goal' '10 * (goal[0] - cell[0]) + goal[1] - cell[1]')" 41
    equal "$(initial_h graph 'A,Bb,4; Bb,Ccc,4; from=A; to=Ccc' astar 'node, goal' 'len(goal) - len(node)')" 2
    equal "$(initial_h tsp 'EUC_2D 0,0 3,0 3,4 0,4' astar 'last, left, distance' 'max(distance[last][c] for c in left)')" 5
    equal "$(initial_h pancakes '2 1 3' astar 'state, goal' 'sum(a != b for a, b in zip(state, goal))')" 2
}
