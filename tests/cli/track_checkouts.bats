# `track` measures the code of each commit, and no other.
load ../support/cli
load ../support/repository

nodes() {
    printf '#!/bin/sh\necho '\''{"cost": 1, "solution": "R", "expanded": %d, "seconds": 1e-4}'\''\n' "$1" >bin/mine
    chmod +x bin/mine
}

# use COMMAND: the spec's solver
use() {
    spec ../mine.yaml "domain: tiles" "instances: 123456708" "algorithms: {name: mine, command: $1}"
}

setup() {
    enter_repository
    mkdir bin
    use '[bin/mine]'
    nodes 10
    commit "Start"
    git tag start
    nodes 900
    commit "Rise"
}

@test "PATH and PYTHONPATH are pointed at each commit's checkout" {
    use '[mine]'
    PATH=$PWD/bin:$PATH exits 1 "10 → 900" track start..HEAD ../mine.yaml --repeats 1
    for count in 10 900; do
        echo "print('{\"cost\": 1, \"expanded\": $count}')" >bin/module.py
        commit "Expand $count"
    done
    use '[python3, -S, -m, module]'
    PYTHONPATH=$PWD/bin exits 1 "10 → 900" track HEAD ../mine.yaml --repeats 1
}

@test "a path among a variable's flags is pointed at the checkout too, whatever its letters" {
    use '[./solver]'
    mkdir 张全
    for count in 10 900; do
        nodes $count && cp bin/mine 张全
        commit "Expand $count"
    done
    # shellcheck disable=SC2016 # the build's shell expands it
    CFLAGS="-O2 -I$PWD/张全" exits 1 "10 → 900" track HEAD ../mine.yaml --repeats 1 --build 'cp "${CFLAGS#*-I}/mine" solver'
}

@test "a solver that finds its way to the working tree, or reads nothing of the commit, is refused" {
    use "[sh, -c, \"cd '$PWD' && bin/mine\"]"
    refused "is in your working tree" track HEAD ../mine.yaml
    echo "cd '$PWD' && bin/mine" >../wrapper.sh
    use "[sh, '$BATS_TEST_TMPDIR/wrapper.sh']"
    refused "reads $PWD/bin/mine, which is in your working tree" track HEAD ../mine.yaml
    cp bin/mine ../installed
    use "['$BATS_TEST_TMPDIR/installed']"
    refused "reads no file of the commit" track HEAD ../mine.yaml
}

@test "what was refused is refused again, though its rows were saved" {
    printf '#!/bin/sh\nsleep 0.55\n' | cat - bin/mine | install /dev/stdin ../installed
    use "['$BATS_TEST_TMPDIR/installed']"
    refused "reads no file of the commit" track HEAD ../mine.yaml --repeats 1
    equal "$(sql "SELECT count(*) FROM results")" 2
    refused "reads no file of the commit" track HEAD ../mine.yaml --repeats 1
}

@test "with few inotify watches the commits take turns at them, and with none track refuses" {
    cc -shared -fPIC -o ../few.so -x c - <<'END'
#include <errno.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>
int inotify_add_watch(int descriptor, const char *path, unsigned mask)
{
    int number = syscall(SYS_inotify_add_watch, descriptor, path, mask);
    return number > atoi(getenv("WATCHES")) ? (errno = ENOSPC, -1) : number;
}
END
    with_watches() {
        WATCHES=$1 LD_PRELOAD=$BATS_TEST_TMPDIR/few.so ASAN_OPTIONS=verify_asan_link_order=0 "${@:2}"
    }
    with_watches 0 exits 3 "fs.inotify.max_user_watches" track HEAD ../mine.yaml --repeats 1
    checkouts=("$XDG_CACHE_HOME"/searchlab/track/*/*)
    enough_for_one=$(($(find "${checkouts[0]}" -type d | wc -l) + 2))
    with_watches $enough_for_one exits 1 "10 → 900" track HEAD ../mine.yaml --repeats 1
    equal "$(sql "SELECT count(*) FROM opened_files")" 2
}

@test "code in a folder that is called results is code like any other" {
    : >.gitignore
    mkdir bin/results
    mv bin/mine bin/results
    use "[sh, bin/results/mine]"
    sed 's/}$/, depends: [bin]}/; s|sh, bin/results/mine|sh, -c, ". bin/results/mine"|' ../mine.yaml >own.yaml
    commit "Move"
    searchlab run own.yaml
    commit "Keep the report"
    searchlab run own.yaml --fresh --no-report
    sed -i s/900/950/ bin/results/mine
    searchlab run own.yaml --no-report
    equal "$(sql "SELECT expanded, dirty FROM results ORDER BY run_id" | paste -sd' ')" "900|0 900|0 950|1"
    exits 1 "900 → 950" track . ../mine.yaml --repeats 1
}

@test "a problem's own file is read from the working tree, as it is no code" {
    echo "a problem" >one.txt
    # shellcheck disable=SC2016 # the solver's shell expands it
    spec any.yaml "domain: any" "instances: {file: one.txt}" 'algorithms: {name: mine, command: [sh, -c, "cat <\"$0\" >&2 && bin/mine", "{problem_file}"]}'
    commit "Add a problem"
    exits 0 "" track HEAD any.yaml --repeats 1
}

@test "a database and a cache in the working tree are no edits of it" {
    nodes 901
    for _ in 1 2; do
        XDG_CACHE_HOME=$PWD/cache exits 1 "900 → 901" track . ../mine.yaml --repeats 1 --db my.db --build "echo >>'$BATS_TEST_TMPDIR/builds'"
    done
    equal "$(wc -l <"$BATS_TEST_TMPDIR/builds")" 2
}

@test "a partial clone fetches old files, or says that it cannot" {
    git config uploadpack.allowFilter true
    for clone in near far; do git clone -q --filter=blob:none "file://$PWD" "../$clone"; done
    git -C ../far remote set-url origin "$PWD/../gone"
    GIT_NO_LAZY_FETCH=0 exits 1 "10 → 900" track HEAD ../mine.yaml --repository ../near --repeats 1
    exits 3 "cannot check out" track HEAD ../mine.yaml --repository ../far --repeats 1
}

@test "a build in a shallow clone can ask git for its history" {
    nodes 901
    commit "Rise again"
    git clone -q --depth 2 "file://$PWD" ../shallow
    exits 1 "900 → 901" track HEAD ../mine.yaml --repository ../shallow --repeats 1 --build "git rev-list --count HEAD"
}

@test "the start of a range is measured when a merge brought it in" {
    git checkout -q -b side start
    echo notes >notes.txt
    commit "Release"
    git tag v1
    git checkout -q main
    git merge -q --no-edit side
    exits 1 "10 → 900" track v1..HEAD ../mine.yaml --repeats 1
    equal "$(sql "SELECT expanded FROM results WHERE revision = '$(git rev-parse v1)'")" 10
}

@test "the working tree is measured with its edits and new files" {
    commit "Change nothing"
    nodes 950
    exits 1 "900 → 950" track HEAD ../mine.yaml --repeats 1
    contains "$output" "uncommitted edits"
    exits 0 unchanged track HEAD~0 ../mine.yaml --repeats 1
    exits 1 "working tree: regressed" track HEAD~1..HEAD ../mine.yaml --repeats 1
    nodes 5
    mv bin/mine bin/new
    printf '#!/bin/sh\nbin/new\n' | install /dev/stdin bin/mine
    exits 0 "900 → 5" track . ../mine.yaml --repeats 1
    exits 0 "10 → 5" track . ../mine.yaml --base start --repeats 1
}

@test "a newest commit that does not build is inconclusive, and has a summary" {
    exits 0 ": inconclusive" track HEAD ../mine.yaml --build "grep -q 10 bin/mine" --markdown
    contains "$output" "Rise does not build"
    exits 1 "--strict" track HEAD ../mine.yaml --build "grep -q 10 bin/mine" --strict
}

@test "when no commit builds, the summary says so and the gate does not pass" {
    for range in HEAD start..HEAD; do
        run searchlab track $range ../mine.yaml --build false --markdown
        equal "$status" 3
        summary=$(searchlab track $range ../mine.yaml --build false --markdown 2>/dev/null) || true
        contains "${summary%%$'\n'*}" ": inconclusive"
        contains "$summary" "$(git rev-parse --short=12 HEAD) Rise"
    done
    equal "$(searchlab track HEAD ../mine.yaml --build false --json 2>/dev/null | jq -r .verdict)" inconclusive
}

@test "a range that starts with zeros holds what a new branch adds" {
    zeros=0000000000000000000000000000000000000000
    git checkout -q -b feature
    nodes 901
    commit "Rise again"
    commit "Change nothing"
    exits 1 "over 3 commits: regressed" track $zeros..HEAD ../mine.yaml --repeats 1
    exits 1 "over 4 commits: regressed" track $zeros..HEAD ../mine.yaml --repeats 1 --base start
    refused '"nowhere" is no commit' track $zeros..HEAD ../mine.yaml --base nowhere
    exits 0 "the only commit has no parent" track $zeros..start ../mine.yaml
    git branch -m main trunk
    exits 0 "over 2 commits: unchanged" track $zeros..HEAD ../mine.yaml --repeats 1
}

# pushed BEFORE STATUS TITLE: the manual's workflow ends so in a fresh clone, after a push.
pushed() {
    rm -rf ../clone ../summary
    git clone -q "file://$PWD" ../clone
    sed -n '/name: Compare/,/GITHUB_STEP_SUMMARY/s/^ \{10\}//p' "$SOURCE/docs/continuous-integration.md" >../step.sh
    local code=0
    env -C ../clone BEFORE="$1" GITHUB_EVENT_NAME=push GITHUB_BASE_REF= GITHUB_STEP_SUMMARY=../summary bash -e ../step.sh || code=$?
    equal "$code" "$2"
    contains "$(head -1 ../summary)" "$3"
}

@test "the manual's workflow takes a first push and every kind of force-push" {
    git reset -q --hard start
    echo "all:" >Makefile
    sed '$a gate: {expanded: 0%}' ../mine.yaml >solver.yaml
    git add -A && git commit -q --amend -m "Start"
    pushed 0000000000000000000000000000000000000000 0 "over 1 commit: inconclusive"
    commit "Change nothing"
    dropped=$(git rev-parse HEAD)
    pushed 0000000000000000000000000000000000000000 0 "over 2 commits: unchanged"
    git reset -q --hard HEAD~1
    nodes 11
    commit "Rise"
    commit "Change nothing again"
    pushed "$dropped" 1 "over 3 commits: regressed"
    pushed 1234567890123456789012345678901234567890 0 "over 2 commits: unchanged"
    git reset -q --hard HEAD~1
    pushed "$(git rev-parse 'HEAD@{1}')" 1 "over 2 commits: regressed"
}

@test "two builds that read the same files are not timed" {
    echo notes >notes.txt
    commit "Write notes"
    exits 0 "runs the same code on both sides" track HEAD ../mine.yaml
    equal "$(sql "SELECT count(*) FROM results")" 2
}

@test "in searchlab's own repository, each commit's program runs the built-in searches" {
    mkdir -p engine/include/searchlab && touch engine/include/searchlab/searchlab.h
    spec ../mine.yaml "domain: tiles" "instances: 123456708" "algorithms: bfs"
    for count in 10 11; do
        printf '#!/bin/sh\necho '\''{"build": "b", "solution": "R", "expanded": %d}'\''\n' $count >bin/mine
        commit "Expand $count"
    done
    exits 1 "bfs, instance list#1: expanded 10 → 11" track HEAD ../mine.yaml --build "install -D bin/mine build/searchlab" --repeats 1
}

@test "a budget and Ctrl-C end with the verdicts so far" {
    printf 'touch "%s"; sleep 600\n' "$PWD/../building" >slow.sh
    commit "Build for ever"
    exits 0 "The budget ran out" track HEAD ../mine.yaml --build "! test -e slow.sh || sh slow.sh" --budget 0.5s
    contains "$output" ": inconclusive"
    exits 1 "Rise: regressed" track start..HEAD~1 ../mine.yaml --build "! test -e slow.sh || sh slow.sh" --repeats 1
    rm -f ../building
    searchlab track start..HEAD ../mine.yaml --build "! test -e slow.sh || sh slow.sh" >../out &
    eventually test -e ../building || { kill $! && return 1; }
    kill -INT $!
    wait $! || code=$?
    equal "$code" 130
    contains "$(cat ../out)" "Rise: regressed"
}

@test "a commit that adds a solver or a dependency is still judged on what its base has" {
    cp bin/mine bin/other && touch helper
    commit "Add another solver"
    spec ../mine.yaml "domain: tiles" "instances: 123456708" \
        "algorithms: [{name: other, command: bin/other}, {name: mine, command: bin/mine, depends: helper}]"
    exits 1 "10 → 900" track HEAD ../mine.yaml --base start --repeats 1
    contains "$output" "is measured without what it lacks"
    git rm -q bin/other && commit "Lose it"
    exits 0 "does not build" track HEAD ../mine.yaml --repeats 1
    git revert --no-edit HEAD
    exits 1 "Did not build: $(git rev-parse --short=12 HEAD~1) Lose it" track start..HEAD ../mine.yaml --repeats 1
}

@test "a commit within a range that the spec's own build fails on is passed over" {
    use '["{program}"], build: [cp, bin/mine, "{program}"]'
    git rm -q bin/mine && commit "Break"
    exits 1 "its build failed" track HEAD ../mine.yaml --repeats 1
    mkdir bin && nodes 901 && commit "Mend"
    exits 1 "900 → 901" track HEAD~2..HEAD ../mine.yaml --repeats 1
}

@test "a checkout that Ctrl-C left without its submodule is made again" {
    git clone -q . ../part
    git -c protocol.file.allow=always submodule -q add ../part part && commit "Add the part"
    git -C part checkout -q start && commit "Go back"
    use '[part/bin/mine]'
    mkdir ../stopping
    # shellcheck disable=SC2016 # the script expands them
    spec ../stopping/git '#!/bin/sh' 'case "$*" in *"/part "*--verify*) kill -INT $PPID; exec sleep 60 ;; esac' \
        "exec $(command -v git) \"\$@\""
    chmod +x ../stopping/git
    PATH=$BATS_TEST_TMPDIR/stopping:$PATH exits 130 interrupted track HEAD ../mine.yaml
    exits 0 "900 → 10" track HEAD ../mine.yaml --repeats 1
}
