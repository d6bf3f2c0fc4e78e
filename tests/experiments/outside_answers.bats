#!/usr/bin/env bats
# shellcheck disable=SC2016 # the solvers' scripts are expanded by their own shells
load ../support/cli

# entry KEYS [LINE...]: a spec whose one solver has these keys, on a board that RR solves.
entry() {
    spec s.yaml 'domain: tiles' 'instances: "1 2 3 4 5 6 0 7 8"' "algorithms: {name: mine, $1}" "${@:2}"
}

# script TEXT [KEYS [LINE...]]: runs it as that solver.
script() {
    printf '%s\n' "$1" >solver.sh
    entry "command: [sh, solver.sh], ${2-}" "${@:3}"
    run searchlab run s.yaml --no-report
}

row() {
    sql "SELECT $1 FROM results WHERE current ORDER BY config, instance, repeat" | xargs
}

solutions() {
    sql "SELECT $1 FROM solutions WHERE run_id IN (SELECT run_id FROM results WHERE current)" | xargs
}

@test "text, prompts and colours around the answer are passed over" {
    script 'echo "searching {1, 2}..."; printf "board? \033[1m{\033[34m\"cost\"\033[0m:\n 2}\033[0m \377done\n{}\n"'
    equal "$(row 'status, cost, checked')" 'solved|2.0|0'
    script "echo '{\"cost\": 2, \"solution\": \"RR\"}'"
    equal "$(row 'status, cost, checked')" 'solved|2.0|1'
}

@test "other numbers are measures, and a near miss is a warning" {
    script "echo '{\"cost\": 2, \"expaned\": 7, \"restarts\": 3, \"rounds\": 1.5, \"note\": \"x\"}'" '' 'repeats: 3'
    equal "$status $(grep -c warning <<<"$output")" '0 1'
    contains "$output" 'mine: it gives "expaned"; did you mean "expanded"?'
    equal "$(sql 'SELECT DISTINCT name, value FROM metrics ORDER BY 1' | sed 's/\.0$//' | xargs)" 'expaned|7 restarts|3 rounds|1.5'
}

@test "a reported time is kept only if the process ran that long" {
    script "echo '{\"cost\": 2, \"seconds\": 240, \"cpu_seconds\": 240}'" '' 'limits: {time: 20s}'
    equal "$(row 'status, seconds < 20, cpu_seconds < 20')" 'solved|1|1'
    contains "$output" 'it gives "seconds": 240'
    script "echo '{\"cost\": 2, \"seconds\": 2e-8}'"
    equal "$(row 'seconds = 2e-8')" 1
}

@test "the peak memory of a solver and its children is recorded" {
    skip_if_sanitized "a solver's peak memory is at least that of the program that starts it"
    script "echo '{\"cost\": 2}'"
    equal "$(row 'peak_bytes BETWEEN 1 AND 50e6')" 1
    script "python3 -c 'bytearray(b\"x\") * 100_000_000'; echo '{\"cost\": 2}'"
    equal "$(row 'peak_bytes BETWEEN 100e6 AND 150e6')" 1
}

@test "stdin and parse take a program that asks for its input and answers in words" {
    cat >student.py <<'PYTHON'
board = input("请输入: ")
goal = input()
print("步数: 99")
print("无解" if board.startswith("2") else f"步数: ２\r\n扩展 1,234 个, 目标 {len(goal)}")
PYTHON
    spec s.yaml 'domain: tiles' 'instances: ["1 2 3 4 5 6 0 7 8", "2 1 3 4 5 6 7 8 0"]' 'algorithms:' '  name: mine' \
        '  command: [python3, student.py]' '  stdin: ["{problem}", "{goal}"]' \
        "  parse: {cost: '步数: *(\\d+)\$', expanded: '扩展 ([\\d,]+)', letters: '目标 (\\d+)', unsolvable: 无解}"
    searchlab run s.yaml --no-report
    equal "$(row 'status, cost, expanded')" 'solved|2.0|1234 unsolvable||'
    equal "$(sql 'SELECT name, value = 10 FROM metrics')" 'letters|1'
    contains "$(eval "$(searchlab replay "$(sql 'SELECT run_id FROM results WHERE cost')")")" '目标 10'
    script 'echo steps 2' "parse: {cost: 'moves (\\d+)'}"
    contains "$(row message)" 'no pattern of `parse` found a cost'
}

@test "a pause after the answer is no crash, but a crash before it or an empty input is" {
    mkdir work
    answer='input(); print("moves: RR")' pause='input("Press Enter")'
    echo "$answer; $pause" >work/right.py
    echo "${answer/RR/RL}; $pause" >work/wrong.py
    echo "$pause; $answer" >work/early.py
    echo "$answer; raise EOFError('Ran out of input')" >work/broken.py
    printf '%s\n' "try: $answer; 1 / 0" "finally: $pause" >work/finally.py
    spec s.yaml 'domain: tiles' 'instances: "1 2 3 4 5 6 0 7 8"' 'algorithms:' \
        '  - {each: work/*.py, command: [python3, "{each}"], stdin: "{problem}", parse: {solution: "moves:(.*)"}}' \
        '  - {name: unfed, command: [python3, work/right.py], parse: {solution: "moves:(.*)"}}'
    exits 1 'its standard input, which is empty' run s.yaml --no-report
    equal "$(row 'config, status')" 'broken|crashed early|crashed finally|crashed right|solved unfed|crashed wrong|invalid'
}

@test "earlier solutions are checked and kept" {
    script "echo '{\"cost\": 6, \"expanded\": 1}{\"cost\": 8}'; echo '{\"depth\": 3}'
            echo '{\"cost\": 4, \"solution\": \"RLRR\", \"expanded\": 5}'; echo '{\"cost\": 2, \"expanded\": 9}'"
    equal "$(row 'status, cost') $(solutions 'round(cost), expanded, seconds > 0')" 'solved|2.0 6.0|1|1 4.0|5|1 2.0|9|1'
    script "echo '{\"cost\": 3, \"solution\": \"RLRR\"}'; echo '{\"cost\": 2}'"
    contains "$(row 'status, message')" 'invalid|one of its earlier solutions is wrong'
    script "echo '{\"cost\": 4}'; echo '{\"status\": \"timeout\"}'"
    equal "$(row 'status, cost')" 'timeout|4.0'
}

@test "the best so far survives a timeout, though the solver never flushes its output" {
    cat >anytime.c <<'C'
#include <stdio.h>
#include <unistd.h>
int main(void)
{
    puts("{\"cost\": 6}\n{\"cost\": 4, \"solution\": \"RLRR\"}");
    printf("{\"cost\": 1");
    pause();
}
C
    cc -o anytime anytime.c
    entry 'command: ./anytime, optimal: true' 'limits: {time: 1s}'
    searchlab run s.yaml --no-report
    equal "$(row 'status, cost, solution, checked, bound, seconds >= 1') $(solutions 'count(*)')" 'timeout|4.0|RLRR|1||1 2'
}

@test "parameters are axes, and the seed and the time limit reach the solver" {
    echo 'echo "$*" >>calls; echo "{\"cost\": 2}"' >log.sh
    entry 'command: [sh, log.sh, "{width}", "{mode}", "{seed}", "{time_limit}"], width: [10, 100], mode: fast, bound: 2,
           label: "Beam of {width}"' 'seed: 7' 'repeats: 2' 'limits: {time: 2500ms}'
    searchlab run s.yaml
    equal "$(sort calls | xargs)" '10 fast 7 2.5 10 fast 8 2.5 100 fast 7 2.5 100 fast 8 2.5'
    equal "$(sql "SELECT DISTINCT config, typeof(options ->> 'width'), bound FROM results ORDER BY 1" | xargs)" \
        'mine width=10 mode=fast|integer|2.0 mine width=100 mode=fast|integer|2.0'
    eval "$(searchlab replay "$(sql "SELECT run_id FROM results WHERE repeat = 2 AND config LIKE '%100%'")")"
    equal "$(tail -1 calls)" '100 fast 8 2.5'
}

@test "a broken bound is a finding" {
    spec s.yaml 'domain: tiles' 'instances: "1 2 3 4 5 6 0 7 8"' 'algorithms:' '  - bfs' \
        "  - {name: mine, command: [sh, -c, 'echo \"{{\\\"cost\\\": 4}\"', '{weight}'], weights: [1.5, 2], bound: '{weight}'}"
    exits 1 'mine w=1.5' run s.yaml --no-report
    [[ $output != *'mine w=2'* ]]
}

@test "each makes a configuration of every file, and one that is missing or broken fails alone" {
    mkdir 'in [1]' && cd 'in [1]' && mkdir work
    echo 'print("{\"cost\": 2}")' | tee work/bfs.py >'work/张 三.py'
    echo 'def broken(' >work/li.py
    spec s.yaml 'domain: tiles' 'instances: "1 2 3 4 5 6 0 7 8"' 'algorithms:' '  - bfs' \
        '  - {each: [work/*.py, work/absent.py], command: [python3, "{each}"], optimal: true}'
    cd ..
    exits 1 SyntaxError run 'in [1]/s.yaml' --no-report
    equal "$(row 'config, status')" 'absent|crashed bfs|solved bfs.py|solved li|crashed 张 三|solved'
}

@test "each runs programs too, and names them by their folders where the stems agree" {
    mkdir ann bo
    printf '#!/bin/sh\necho "{\\"cost\\": 2}"\n' | tee ann/main >bo/main
    chmod +x ann/main
    spec s.yaml 'domain: tiles' 'instances: "1 2 3 4 5 6 0 7 8"' 'algorithms: {each: "*/main", command: "{each}"}'
    exits 1 'could not be run' run s.yaml --no-report
    equal "$(row 'config, status')" 'ann|solved bo|crashed'
}

@test "domain any passes texts and files on unread" {
    mkdir -p lab/data
    printf '{"a": 1}\r\n' >lab/data/a.json
    printf 'x\0\377' >lab/data/b.bin
    echo 'echo "{\"cost\": $(wc -c <"$1"), \"solution\": \"${1##*.}\", \"size\": 3}"' >lab/count.sh
    spec lab/s.yaml 'domain: any' 'instances: [{file: data}, "Ｘ −1"]' \
        'algorithms: {name: count, command: [sh, count.sh, "{problem_file}"]}'
    searchlab run lab/s.yaml
    equal "$(row "instance, cost, checked, iif(solution LIKE '/proc%', '', solution)")" \
        'a.json|10.0|0|json b.bin|3.0|0|bin list#1|9.0|0|'
    contains "$(eval "$(searchlab replay "$(sql "SELECT run_id FROM results WHERE instance = 'b.bin'")")")" '"cost": 3'
    sed -i 's/problem_file/problem/' lab/s.yaml
    refused 'pass it as {problem_file}' run lab/s.yaml
}
