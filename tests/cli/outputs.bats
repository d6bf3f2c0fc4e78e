load ../support/cli

small() {
    spec s.yaml "domain: tiles" "instances: {random: 3, depth: 6}" "algorithms: [bfs, ucs]" "charts: box" "$@"
}

@test "a file that searchlab did not write is set aside, wherever an output goes" {
    small
    printf '# Paper\n\n{{table s summary}}\n' >paper.md
    files=(REPORT.md results/s/report.md results/s/summary.csv plots/s/expanded-box.svg steps.md board.svg)
    mkdir -p results/s plots/s
    for file in "${files[@]}"; do
        echo "my $file" >"$file"
    done
    for _ in 1 2; do
        searchlab run s.yaml --fresh
        searchlab report --paper paper.md
        searchlab solve tiles 123405786 --trace steps.md --draw board.svg
    done
    for file in "${files[@]}"; do
        equal "$(cat "$file.edited")" "my $file"
        [[ $(cat "$file") != "my $file" ]]
    done
    equal "$(find . -name '*.edited*' | wc -l)" "${#files[@]}"
}

@test "files are written though nobody reads the output any more" {
    small
    unread() {
        python3 -c 'import os, subprocess, sys
reader, writer = os.pipe()
os.close(reader)
sys.exit(subprocess.run(sys.argv[1:], stdout=writer).returncode)' "$(type -P searchlab)" "$@"
    }
    unread run s.yaml
    rm results/s/report.md
    unread report s
    [[ -s results/s/report.md ]]
}

@test "what searchlab wrote is replaced without a copy, also in a copy of the folder" {
    mkdir first && cd first
    small
    printf '# Paper\n\n{{table s summary}}\n' >paper.md
    searchlab run s.yaml && searchlab report --paper paper.md
    cp -r . ../clone && cd ../clone && rm results/searchlab.db
    small "title: Another"
    echo "More words." >>paper.md
    searchlab run s.yaml && searchlab report --paper paper.md
    searchlab solve tiles 123405786 --trace steps.md
    searchlab solve tiles 123450786 --trace steps.md
    contains "$(cat REPORT.md)" "More words."
    equal "$(find . -name '*.edited*' -o -name '*.part')" ""
}

@test "every edit keeps a copy of its own" {
    small
    searchlab run s.yaml
    for edit in first second third; do
        echo "$edit" >>results/s/report.md
        exits 0 "report.md.edited" report s
    done
    equal "$(tail -qn 1 results/s/report.md.edited{,.2,.3} | xargs)" "first second third"
}

@test "an input is never replaced, by any of its names" {
    printf 'S..\n.#.\n..G\n' >maze.txt
    ln -s maze.txt link.txt
    for name in maze.txt ./link.txt "$PWD/maze.txt"; do
        refused "is an input" solve grid maze.txt --trace "$name"
    done
    equal "$(xargs <maze.txt)" "S.. .#. ..G"
    small
    searchlab run s.yaml
    echo "# Mine" >REPORT.md
    run searchlab report --paper REPORT.md
    equal "$status $(cat REPORT.md) $(find . -name '*.edited*')" "2 # Mine "
}

@test "a table that is no longer wanted goes, unless it was edited" {
    small "tables: [summary, spread, paired]"
    searchlab run s.yaml
    echo mine >>results/s/spread.csv
    small "tables: summary"
    searchlab run s.yaml
    [[ -s results/s/spread.csv && ! -e results/s/paired.csv ]]
}

@test "Google Benchmark's variables do not make bench write a file" {
    echo mine >notes.txt
    BENCHMARK_OUT=notes.txt BENCHMARK_LIST_TESTS=true searchlab bench --filter "$(searchlab bench --list | head -n 1 | cut -d ' ' -f 1)\$" \
        --repeats 1 --min-time 1ms
    equal "$(cat notes.txt)" mine
}
