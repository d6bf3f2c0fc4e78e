load ../support/cli
load ../support/server

HARD='{"domain": "tiles", "problem": "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1", "algorithm": "iddfs"}'

# answers STATUS PART PATH CURL_ARGUMENT...
answers() {
    run curl --noproxy '*' -sS -w ' %{http_code}' "$URL$3" "${@:4}"
    equal "${output##* }: $output" "$1: $output"
    contains "$output" "$2"
}

post() {
    curl --noproxy '*' -sS "$URL/${2:-solve}" -d "$1"
}

has_children() {
    (($(pgrep -c -P "$SERVER") == $1))
}

@test "POST /solve answers as solve --json does, in every domain" {
    start_server
    contains "$URL" "http://127.0.0.1:"
    steady='del(.started_at, .seconds, .cpu_seconds, .solutions, .time_limit, .memory_limit)'
    while read -r domain; do
        problem=$(searchlab list "$domain" --json | jq -r .example)
        equal "$(post "$(jq -n --arg d "$domain" --arg p "$problem" '{domain: $d, problem: $p}')" | jq -c "$steady")" \
            "$(searchlab solve "$domain" "$problem" --json | jq -c "$steady")"
    done < <(searchlab list domains --json | jq -r '.[].name')
    equal "$(post '{"domain": "tiles", "problem": [[2,8,3],[1,0,5],[4,7,6]], "algorithm": "A*", "heuristic": "manhattan",
                    "weight": 1, "options": {"tie_break": "fifo", "reopen": true}, "trace": 50}' |
        jq -c '[.cost, .expanded, ([.trace.steps[] | select(.action == "expand")] | length)]')" "[8,10,10]"
    equal "$(post '{"domain": "tiles", "problem": "213456780"}' | jq -r .status)" unsolvable
}

@test "a seeded shuffle gives the first board of a spec with that seed" {
    start_server
    spec s.yaml "domain: {name: tiles, size: 4x4}" "instances: {random: 1, seed: 7}"
    equal "$(post '{"domain": "tiles", "seed": 7, "options": {"size": "4x4"}}' problem | jq -r .problem)" \
        "$(searchlab generate s.yaml | jq -r .problem)"
    spec s.yaml "domain: tiles" "instances: {random: 1, seed: 7}"
    equal "$(post '{"domain": "tiles", "seed": 7}' problem | jq -r .problem)" "$(searchlab generate s.yaml | jq -r .problem)"
    answers 400 "no random problems" /problem -d '{"domain": "river", "seed": 7}'
}

@test "bad requests get a 4xx with the cause" {
    start_server
    answers 400 "body:1:" /solve -d '{"domain": '
    answers 400 "JSON object" /solve -d '[]'
    answers 400 'did you mean \"heuristic\"' /solve -d '{"domain": "tiles", "problem": "123456708", "heuristc": "zero"}'
    answers 400 'did you mean \"manhattan\"' /solve -d '{"domain": "tiles", "problem": "123456708", "heuristic": "manhatan"}'
    answers 400 "is missing" /solve -d '{"domain": "tiles"}'
    answers 400 "must be an object" /solve -d '{"domain": "tiles", "problem": "123456708", "options": 3}'
    answers 405 "takes POST" /solve
    answers 404 "nothing at" /nowhere
    answers 404 "nothing at" /../CMakeLists.txt --path-as-is
    head -c 3000000 /dev/zero | tr '\0' ' ' >large
    answers 413 "larger than" /solve --data-binary @large
    answers 413 "larger than" /solve --data-binary @large -H 'Transfer-Encoding: chunked'
}

@test "a foreign Host or Origin is refused" {
    start_server --allow-host lab.example
    answers 403 Host / -H "Host: other.example"
    answers 403 Host / -H "Host: localhost.other.example"
    answers 403 Host / -H "Host: 192.0.2.1"
    answers 403 Origin /solve -d "$HARD" -H "Origin: http://other.example"
    answers 403 Origin /solve -d "$HARD" -H "Origin: null"
    answers 200 "<title>" / -H "Host: localhost:9999"
    answers 200 "<title>" / -H "Host: lab.example" -H "Origin: https://lab.example"
}

@test "a request cannot name a file, a plug-in or a command, nor build a large table" {
    echo "1 2 3 4 5 6 7 0 8" >board.txt
    printf 'node,h\nA,1\nB,0\n' >h.csv
    cp "$SOURCE/experiments/specs/rows_and_columns.c" own.c
    start_server
    answers 400 error /solve -d '{"domain": "tiles", "problem": "board.txt"}'
    answers 400 "names a file" /solve -d '{"domain": "graph", "problem": "A,B,1; from=A; to=B", "options": {"estimates": "h.csv"}}'
    answers 400 "unknown heuristic" /solve -d '{"domain": "tiles", "problem": "123456708", "heuristic": "own.c"}'
    answers 400 "unknown key" /solve -d '{"domain": "tiles", "problem": "123456708", "command": ["touch", "made"]}'
    answers 400 "cache build" /solve -d "$(jq '.algorithm = "idastar" | .options.patterns = "7-8"' <<<"$HARD")"
    answers 400 "one thread" /solve -d "$(jq '.algorithm = "idastar" | .options.threads = 8' <<<"$HARD")"
    [[ -z $(find "$XDG_CACHE_HOME" -type f 2>/dev/null) ]]
}

@test "hard and crashing solves hold up nothing, and past the bound the answer is 503" {
    start_server -j 2 --time-limit 3s --memory-limit 8MiB
    answers 200 out-of-memory /solve -d "${HARD/iddfs/bfs}"
    post "$HARD" >first 3>&- &
    clients=($!)
    eventually has_children 1
    answers 200 '"cost":1' /solve -d '{"domain": "tiles", "problem": "123456708"}'
    post "$HARD" >second 3>&- &
    clients+=($!)
    eventually has_children 2
    answers 503 busy /solve -d '{"domain": "tiles", "problem": "123456708"}'
    answers 200 "<title>" /
    kill -KILL "$(pgrep -n -P "$SERVER")"
    wait "${clients[@]}"
    contains "$(cat second)" crashed
    equal "$(jq -r .status first)" timeout
    answers 200 '"cost":1' /solve -d '{"domain": "tiles", "problem": "123456708"}'
}

@test "pasted texts are read as files are, and open no file" {
    start_server
    answers 200 '"problem":"A,h=2;B,h=0;A,B,3' /problem \
        -d '{"domain": "graph", "pasted": true, "problem": "A B 3", "options": {"from": "A", "to": "B", "estimates": "A 2\nB 0"}}'
    printf 'type octile\nheight 1\nwidth 2\nmap\n..\n' >m.map
    answers 400 'was not found' /problem -d '{"domain": "grid", "pasted": true, "problem": "version 1\n0 m.map 2 1 0 0 1 0 1"}'
}

@test "without gnuplot a report has its tables, and a message" {
    searchlab run own-heuristic --no-report
    mkdir bin && ln -s "$(command -v searchlab)" "$(command -v grep)" "$(command -v sleep)" bin
    PATH=$PWD/bin start_server
    answers 200 '<table>' /reports/own-heuristic
    answers 200 'could not be drawn: gnuplot' /reports/own-heuristic
}

@test "it lists the experiments and opens their reports" {
    start_server
    answers 200 "[]" /experiments
    spec "my 实验.yaml" "title: <b>八数码</b>" "domain: tiles" "instances: {random: 6}" "algorithms: bfs"
    searchlab run "my 实验.yaml" --no-report
    answers 200 '"title":"<b>八数码</b>"' /experiments
    answers 200 "<h1>&lt;b&gt;八数码" /reports/my%20%E5%AE%9E%E9%AA%8C
    contains "$output" "data:image/svg+xml"
    answers 404 "unknown experiment" /reports/other
    exits 3 "try another --port" serve --port "${URL##*:}"
}
