load ../support/cli

# The build is installed and packed once, where any user can read it.
setup_file() {
    PLACE=$(mktemp -d)
    export PLACE
    chmod 755 "$PLACE"
    cmake --install "${SEARCHLAB_BUILD:-$SOURCE/build}" --prefix "$PLACE/my prefix" >/dev/null
    (cd "${SEARCHLAB_BUILD:-$SOURCE/build}" && cpack -B "$PLACE/package" >/dev/null)
}

teardown_file() {
    rm -r "$PLACE"
}

# The docs' example, with two names that the engine uses inside.
write_program() {
    awk '/^```c$/ { on = 1; next } /^```/ { on = 0 } on' "$SOURCE/docs/installing.md" >main.c
    echo 'int solve, fail;' >>main.c
    spec CMakeLists.txt "cmake_minimum_required(VERSION 3.18)" "project(mine C)" "$@" "add_executable(mine main.c)" \
        "target_link_libraries(mine PRIVATE searchlab::searchlab)"
}

@test "another user runs bundled experiments, files in C and Python, and a benchmark" {
    mkdir -m 777 "$PLACE/home" && cd "$PLACE/home"
    user=(env -u XDG_CACHE_HOME -u TMPDIR PATH=/usr/bin:/bin HOME="$PLACE/home")
    ((EUID != 0)) || user=(setpriv --reuid=nobody --regid=nogroup --clear-groups "${user[@]}")
    "${user[@]}" "$PLACE/my prefix/bin/searchlab" run own-heuristic water-jugs
    examples="$PLACE/my prefix/share/doc/searchlab/examples"
    equal "$("${user[@]}" "$PLACE/my prefix/bin/searchlab" solve "$examples/pancakes.c" "3 1 2" -a "$examples/beam.c" -H gap --json | jq .cost)" 2
    equal "$(grep -cF "$SOURCE/" "$PLACE/my prefix/bin/searchlab")" 0 # so it needs nothing from the source
    "${user[@]}" "$PLACE/my prefix/bin/searchlab" bench --filter open-list/heap --min-time 1ms
    equal "$(sql "SELECT count(*) FROM results WHERE heuristic LIKE '%.c' AND status = 'solved'")" 50
    [[ -s plots/own-heuristic/expanded-box.svg && $(stat -c %u results) != 0 ]]
}

@test "the man page and the completion know the commands and their flags" {
    run groff -man -ww -Tascii -P-cbou "$PLACE/my prefix/share/man/man1/searchlab.1"
    contains "$output" "searchlab track RANGE SPEC"
    contains "$output" "--shard I/N"
    [[ $output != *warning:* ]]
    # shellcheck source=experiments/cli/completion.bash
    source "$PLACE/my prefix/share/bash-completion/completions/searchlab"
    while IFS=: read -r line wanted; do
        read -r -a COMP_WORDS <<<"searchlab $line"
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _searchlab
        equal "${COMPREPLY[*]}" "$wanted"
    done <<'END'
se:serve
run --dr:--dry-run
run eig:eight-puzzle eight-queens
report --format d:docx
solve ti:tiles tictactoe
solve tiles 123456708 -H lin:linear-conflict
solve tiles 123456708 -a ida:idastar
END
}

@test "a program builds against the installed library, by pkg-config and by CMake" {
    write_program "find_package(searchlab 0.1 REQUIRED)"
    PKG_CONFIG_PATH="$PLACE/my prefix/lib/pkgconfig" pkg-config --cflags --libs searchlab | xargs cc main.c
    equal "$(./a.out)" "solved: ULDDRURD, after 10 expansions"
    cmake -B build -DCMAKE_PREFIX_PATH="$PLACE/my prefix" && cmake --build build
    equal "$(build/mine)" "$(./a.out)"
    equal "$(nm -g --defined-only "$PLACE/my prefix/lib/libsearchlab.a" | awk 'NF == 3 { print $3 }' | xargs)" \
        "sl_result_free sl_solve sl_status_name"
}

@test "and through FetchContent, with link-time optimisation and none of the harness's dependencies" {
    mkdir source && tar -C "$SOURCE" -c CMakeLists.txt engine scripts | tar -C source -x
    git -C source init -q -b main && git -C source add -A
    git -C source -c user.name=test -c user.email=test@example.org commit -q -m All
    write_program "include(FetchContent)" "FetchContent_Declare(searchlab GIT_REPOSITORY file://$PWD/source GIT_TAG main)" \
        "FetchContent_MakeAvailable(searchlab)"
    cmake -B build -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON
    cmake --build build --parallel "$(getconf _NPROCESSORS_ONLN)"
    equal "$(build/mine)" "solved: ULDDRURD, after 10 expansions"
    grep -q -- -flto build/CMakeFiles/mine.dir/flags.make
    equal "$(readelf -d build/mine | grep NEEDED | grep -cvE 'lib(c|m|pthread)\.so')" 0
}

@test "the .deb names what it depends on, and its program runs" {
    contains "$(dpkg-deb -f "$PLACE"/package/*.deb Depends)" libsqlite3
    dpkg-deb -x "$PLACE"/package/*.deb root
    root/usr/bin/searchlab run farmer
    [[ -s results/farmer/report.md && -s root/usr/include/searchlab/searchlab.h ]]
}
