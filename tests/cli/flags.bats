#!/usr/bin/env bats
load ../support/cli

@test "every flag of every command that takes one value refuses a second" {
    tried=0
    for command in $(searchlab --help | sed -n 's/^  \([a-z]*\)  .*/\1/p'); do
        for flag in $(searchlab "$command" --help | grep -v 'repeatable\|--format LIST *write' |
            sed -n 's/^  \(-., \)\?\(--[a-z-]*\) [A-Z].*/\2/p'); do
            refused 'is given twice, as "1" and as "2"' "$command" "$flag" 1 "$flag=2"
            tried=$((tried + 1))
        done
    done
    ((tried > 50))
}

@test "a short flag and its long form are one flag, and the same value twice is no conflict" {
    refused '(-H) is given twice' solve tiles 123456708 -H manhattan --heuristic misplaced
    refused '(-H) is given twice' audit tiles -H manhattan -H misplaced
    refused '(-j) is given twice' run eight-puzzle -j1 -j2
    exits 0 'astar manhattan' solve tiles 123456708 -a astar -H manhattan -H manhattan
}

@test "-o refuses a second value for one key" {
    refused 'gives tie_break twice' solve tiles 123456708 -a astar -o tie_break=fifo -o tie-break=lifo
    exits 0 'tie_break=fifo' solve tiles 123456708 -a astar -o tie_break=fifo -o move_order=LRUD
}

@test "a flag needs its value and takes no other, and -- ends the flags" {
    refused '--heuristic needs a value' solve tiles 123456708 -H
    refused '--json takes no value' solve tiles 123456708 --json=false
    refused 'did you mean "--steps"' solve tiles 123456708 --stpes
    refused 'cannot read --help.txt' solve tiles -- --help.txt
    exits 0 'w=2' solve tiles --algorithm=astar -w2 123456708
}

@test "help lists the languages and the formats that there are" {
    exits 0 'what is written: en, zh' solve --unknown --help
    exits 0 '.html' help solve
}

@test "a flag that the command would not use is refused" {
    refused '--format has no effect together with --no-report' run eight-puzzle --no-report --format html
    refused '--format has no effect together with --shard' run eight-puzzle --shard 1/2 --format html
    refused '--steps has no effect together with --json' solve tiles 123456708 --steps --json
    refused '--markdown has no effect' list --markdown --json
    refused 'give it no topic' list tiles --markdown
    [[ ! -e results ]]
}

@test "init refuses two names, and two files" {
    refused 'one NAME and one FILE' init tiles grid
    refused 'one NAME and one FILE' init a.yaml b.yaml
    refused 'mine.py is code' init mine.py
    [[ ! -e experiment.yaml && ! -e b.yaml ]]
}
