load ../support/cli

setup() {
    enter_test_folder
    export XDG_CACHE_HOME=$PWD/cache
}

BOARD=(tiles "5 1 7 3 9 2 11 4 13 6 15 8 0 10 14 12" -a idastar -H pdb -o "patterns=1 2 3 5 6 7 / 4 8" --json)

counts() {
    searchlab solve "${BOARD[@]}" | jq -c '[.cost, .initial_h, .expanded]'
}

@test "a table is built once, listed and cleared" {
    first=$(counts)
    exits 0 "4x4 pattern database of 6 tiles" cache
    file=$(find cache -type f -size +1M)
    before=$(stat -c '%i %y' "$file")
    equal "$(counts)" "$first"
    equal "$(stat -c '%i %y' "$file")" "$before"
    exits 0 "removed 1 table" cache clear
    [[ ! -e $file ]]
}

@test "a damaged or half-written table is built again" {
    first=$(counts)
    file=$(find cache -type f -size +1M)
    cp "$file" whole
    printf '\377\377' | dd of="$file" bs=1 seek=2000000 conv=notrunc status=none
    equal "$(counts 2>warning)" "$first"
    contains "$(cat warning)" damaged
    cmp whole "$file"
    truncate -s 100000 "$file"
    equal "$(counts)" "$first"
    cmp whole "$file"
}

@test "programs that ask for one table at once all get it" {
    pids=()
    for i in 1 2 3 4; do
        counts >"answer$i" 3>&- &
        pids+=($!)
    done
    wait "${pids[@]}"
    equal "$(sort -u answer?)" "$(counts)"
    exits 0 "1 table" cache
}

@test "a table that cannot fit is refused with its size" {
    run searchlab cache build tiles -H pdb -o size=5x5 -o patterns=9-9-6
    ((status >= 2))
    contains "$output" "9 tiles"
    run bash -c 'ulimit -f 1000; searchlab cache build tiles -H pdb -o size=4x4 -o patterns=6-6-3'
    equal "$status" 3
    contains "$output" "takes 2.98 MiB"
}
