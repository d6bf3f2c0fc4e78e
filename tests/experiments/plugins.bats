#!/usr/bin/env bats
# shellcheck disable=SC2016 # messages hold backticks
load ../support/cli

BOARD='2 8 3 1 0 5 4 7 6'

# plugin FILE DOMAIN BODY [LINE]
plugin() {
    printf '%s\n' '#include <math.h>' '#include <searchlab/heuristic.h>' "${4:-}" \
        "double sl_$2_estimate(const sl_$2 *s) { $3 }" >"$1"
}

MISPLACED='int n = 0; for (int c = 0; c < s->rows * s->columns; c++) n += s->tile[c] && s->tile[c] != s->goal[c]; return n;'

@test "a plug-in searches as the built-in heuristic does, under every algorithm" {
    plugin mine.c tiles "$MISPLACED" 'SL_CONSISTENT;'
    algorithms=$(searchlab list algorithms --json | jq -c '[.[] | select(.uses_heuristic) | .name | select(test("star|greedy"))]')
    spec s.yaml 'domain: tiles' 'instances: {random: 2, depth: 12}' "algorithms: $algorithms" 'heuristics: [misplaced, mine.c]'
    searchlab run s.yaml --no-report
    equal "$(sql 'SELECT DISTINCT count(*) FROM results GROUP BY problem, algorithm, solution, bound, expanded, generated')" 2
}

@test "it promises nothing unless it says so, and its includes are part of the run" {
    plugin mine.c tiles 'return SCALE * (s->tile[0] != 1);' '#include "scale.h"'
    echo '#define SCALE 1' >scale.h
    spec s.yaml 'domain: tiles' "instances: $BOARD" 'algorithms: astar' 'heuristics: mine.c'
    exits 0 '1 new run' run s.yaml --no-report
    exits 0 '0 new runs' run s.yaml --no-report
    echo '#define SCALE 0' >scale.h
    exits 0 '1 new run' run s.yaml --no-report
    equal "$(sql 'SELECT initial_h, bound FROM results ORDER BY run_id' | xargs)" '1.0| 0.0|'
}

@test "an edited header is noticed in a folder with a Chinese name" {
    mkdir 全部
    plugin 全部/mine.c tiles 'return SCALE;' '#include "scale.h"'
    for scale in 1 2; do
        echo "#define SCALE $scale" >全部/scale.h
        equal "$(searchlab solve tiles "$BOARD" -H 全部/mine.c --json | jq .initial_h)" "$scale"
    done
}

@test "it is compiled once" {
    printf '#!/bin/sh\ncase "$*" in *" -E") ;; *) echo >>compilations; esac; exec cc "$@"\n' >counting && chmod +x counting
    for _ in 1 2; do
        CC=./counting searchlab audit tiles -o size=2x3 -H "$SOURCE/experiments/specs/rows_and_columns.c"
    done
    equal "$(wc -l <compilations)" 2 # alone, and for the board's size
}

@test "tours, grids and graphs have plug-ins" {
    plugin home.c tsp 'return s->distance[s->last * s->cities + s->left[0]] * (s->left_count == 1);'
    equal "$(searchlab solve tsp 'EUC_2D 0,0 3,0 3,4 0,4' -a dfbnb -H home.c --json | jq .cost)" 14
    equal "$(searchlab audit tsp -H home.c --json | jq -c '[.admissible, .mean_estimate > 0]')" '[true,true]'
    plugin octile.c grid 'double x = fabs(s->x - s->goal_x + 0.), y = fabs(s->y - s->goal_y + 0.); return fmax(x, y) + (sqrt(2) - 1) * fmin(x, y);'
    equal "$(searchlab audit grid 'S...../....../....../.....G' -H octile.c --json | jq -c '[.consistent, .tightness]')" '[true,1]'
    plugin line.c graph "return s->name[0] == 'B' ? s->estimate : hypot(s->x - s->goal_x, s->y - s->goal_y);"
    equal "$(searchlab audit graph 'A,B,4; B,C,4; A,x=0,y=0; B,h=6; C,x=3,y=4; from=A; to=C' -H line.c --json |
        jq -c '[(.mean_estimate * 3 | round), .counterexample.state]')" '[11,"B"]'
}

@test "compiler errors are shown" {
    plugin typo.c tiles 'return s->tiles[0];'
    refused 'typo.c:4:' solve tiles "$BOARD" -H typo.c
    plugin other.c grid 'return 0;'
    refused 'must define `double sl_tiles_estimate(const sl_tiles *board)`' audit tiles -H other.c
    plugin helper.c tiles 'int distance(int); return distance(s->rows);'
    refused 'distance' solve tiles "$BOARD" -H helper.c
    plugin brace.c tiles 'if (s->rows) { return 0;'
    refused 'at the end of the file:' solve tiles "$BOARD" -H brace.c
    refused 'cannot read absent.c' solve tiles "$BOARD" -H absent.c
    CC=no-such-compiler exits 3 'needs a C compiler' solve grid 'S.G' -H other.c
}

@test "a crash is a row, or a message with the state" {
    plugin crash.c tiles 'if (s->tile[0] == 0) __builtin_trap(); return 0;'
    spec s.yaml 'domain: tiles' "instances: $BOARD" 'algorithms: astar' 'heuristics: [crash.c, manhattan]'
    exits 1 'crashed' run s.yaml --no-report
    equal "$(sql 'SELECT status FROM results ORDER BY heuristic' | xargs)" 'crashed solved'
    exits 1 'on the state 0' solve tiles "$BOARD" -H crash.c
    equal "$(searchlab solve tiles "$BOARD" -H crash.c --json | jq -r .status)" crashed
    exits 1 'crash.c crashed' audit tiles -o size=2x3 -H crash.c
}

@test "an endless loop is a timeout" {
    plugin loop.c tiles 'for (volatile int i = 0; i == 0;); return 0;'
    exits 1 'timeout: loop.c gave no estimate in 100 ms' solve tiles "$BOARD" -H loop.c --time-limit 100ms
    exits 1 'endless loop' audit tiles -o size=2x3 -H loop.c --patience 100ms
    spec s.yaml 'domain: tiles' "instances: $BOARD" 'algorithms: astar' 'heuristics: loop.c' 'limits: {time: 10ms}'
    searchlab run s.yaml --no-report
    equal "$(sql 'SELECT status FROM results')" timeout
}
