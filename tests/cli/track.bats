load ../support/cli
load ../support/repository

# A solver whose time is its own report, so that a busy machine cannot decide a test: 10% noise around SLOW.
write_solver() {
    cat >solver.in <<END
#!/bin/bash
echo "{\"cost\": 1, \"solution\": \"R\", \"expanded\": $1, \"seconds\": \$((${2} * (900 + RANDOM % 200)))e-9}"
END
}

setup() {
    enter_repository
    echo 'cp solver.in solver && chmod +x solver' >build.sh
    spec mine.yaml "domain: tiles" 'instances: ["1 2 3 4 5 6 7 0 8"]' \
        'algorithms: [bfs, {name: mine, command: [./solver, "{problem}"]}]'
    write_solver 10 100
    commit "Start"
    git tag start
    commit "Change nothing"
    write_solver 11 100
    commit "Add a node"
    echo 'echo "no such compiler"; exit 1' >build.sh
    commit "Break the build"
    echo 'cp solver.in solver && chmod +x solver' >build.sh
    commit "Mend the build"
    write_solver 11 160
    commit "Slow down"
    commit "Change nothing again"
    commit "And again"
}

steps() {
    jq -r '.commits[] | select(.verdict == "regressed" or .verdict == "improved") | .title[13:]' | paste -sd,
}

@test "track and history name the commit that adds nodes and the one that slows down, and no other" {
    echo "# not committed" >>solver.in
    before=$(git status --porcelain && git worktree list && git for-each-ref)
    searchlab track start..main mine.yaml --build "sh build.sh" --json >../track.json 2>../log || code=$?
    equal "$code" 1
    equal "$(steps <../track.json)" "Add a node,Slow down"
    contains "$(cat ../log)" "no such compiler"
    contains "$(cat ../log)" "Skipping bfs: it is built in"
    equal "$(jq -r '.broken[][13:]' ../track.json)" "Break the build"
    equal "$(searchlab history mine --json | jq '.[0]' | steps)" "Add a node,Slow down"
    equal "$(git status --porcelain && git worktree list && git for-each-ref)" "$before"
    [[ ! -e solver && -s plots/mine/history-time.svg ]]
    equal "$(sql "SELECT DISTINCT expanded FROM results WHERE revision = '$(git rev-parse start)'")" 10
    exits 1 "instance list#1: expanded 10 → 11" compare start HEAD

    rows=$(sql "SELECT count(*) FROM results")
    exits 1 "Slow down: regressed" track start..main mine.yaml --build "sh build.sh"
    equal "$(grep -c ^Building <<<"$output")" 1
    equal "$(sql "SELECT count(*) FROM results")" "$rows"
}

@test "bisecting finds the same steps without building every commit" {
    for i in {1..12}; do commit "Idle $i"; done
    searchlab track start..HEAD mine.yaml --build "sh build.sh" --bisect --json >../track.json 2>../log || true
    equal "$(steps <../track.json)" "Add a node,Slow down"
    (($(grep -c ^Building ../log) < 12))
}

@test "a commit after a slow one still fails against the merge base" {
    git checkout -q -b feature
    write_solver 11 300
    commit "Slow down more"
    commit "Change nothing"
    exits 1 regressed track HEAD mine.yaml --build "sh build.sh" --markdown
    exits 0 "" track HEAD mine.yaml --build "sh build.sh" --base HEAD~1
}

@test "git bisect run skips a commit that does not build, and finds the one that adds a node" {
    exits 125 "nothing to compare" track HEAD~4 mine.yaml --build "sh build.sh" --base start --bisect-run
    git bisect start HEAD~3 start
    run git bisect run searchlab track HEAD mine.yaml --build "sh build.sh" --base start --threshold 25% --bisect-run
    contains "$output" "$(git rev-parse main~5) is the first bad commit"
}

@test "a heuristic in a C file is taken from each commit" {
    spec own.yaml "domain: tiles" "instances: [283105476, '4 1 2/5 0 3', 803215476]" "algorithms: astar" "heuristics: own.c"
    cp "$SOURCE/experiments/specs/rows_and_columns.c" own.c
    commit "Add a heuristic"
    sed -i -E 's/^    return (.*);$/    return (\1) \/ 2;/' own.c
    commit "Halve it"
    exits 1 "expanded" track HEAD own.yaml --repeats 1
    equal "$(sql "SELECT count(*) FROM results WHERE status = 'solved'")" 6
    searchlab run own.yaml --no-report --db run.db
    equal "$(sql "SELECT DISTINCT revision, dirty FROM results" run.db)" "$(git rev-parse HEAD)|0"
}

@test "what could only measure the working tree, or nothing, is refused" {
    sh build.sh
    spec absolute.yaml "domain: tiles" "instances: 123456708" "algorithms: {name: mine, command: [\"$PWD/solver\"]}"
    refused "is in your working tree" track start..HEAD absolute.yaml
    spec shell.yaml "domain: tiles" "instances: 123456708" "algorithms: {name: mine, command: [sh, -c, \"exec '$PWD/solver'\"]}"
    refused "is in your working tree" track start..HEAD shell.yaml
    refused "runs nothing of the repository" track start..HEAD eight-puzzle
    refused "holds no commit" track HEAD..start mine.yaml
    refused "is no commit" track nowhere..HEAD mine.yaml
    exits 3 "does it need --build" track HEAD mine.yaml
}

@test "a solver that always crashes, or a newest commit that does not build, is no pass" {
    spec typo.yaml "domain: tiles" "instances: 123456708" "algorithms: {name: mine, command: [bash, solvr]}"
    exits 1 "solvr: No such file" track HEAD typo.yaml
    exits 125 "fails on both sides" track HEAD~2..HEAD typo.yaml --bisect-run
    exits 1 "inconclusive" track start..HEAD~4 mine.yaml --build "sh build.sh && sed -i s/11,/10,/ solver" --strict
}

@test "what run has stored stays current" {
    sh build.sh
    searchlab run mine.yaml
    before=$(searchlab export)
    run searchlab track start..HEAD~5 mine.yaml --build "sh build.sh"
    contains "$output" "Add a node: regressed"
    equal "$(searchlab export)" "$before"
    exits 1 "Add a node: regressed" track start..HEAD~5 mine.yaml --build "sh build.sh"
}

@test "a report that needs what track left out says how to get it" {
    echo 'baseline: bfs' >>mine.yaml
    exits 1 "Skipping bfs" track start..HEAD~5 mine.yaml --build "sh build.sh"
    refused 'mine.yaml:4:11: the report needs "bfs", of which no run is stored' report mine
    sh build.sh
    searchlab run mine.yaml --no-report
    exits 0 "with bfs" report mine
}

@test "a checkout has the tags and the submodules" {
    git init -q -b main ../part && cp solver.in ../part/ && (cd ../part && commit "The solver")
    git -c protocol.file.allow=always submodule -q add ../part part
    commit "Move the solver out"
    (cd part && write_solver 12 160 && commit "Add a node")
    commit "Update the part"
    export GIT_DEFAULT_REF_FORMAT=reftable # git 2.45 and later then keep no file of references
    exits 1 "11 → 12" track HEAD mine.yaml --build "git describe --tags && install part/solver.in solver"
}
