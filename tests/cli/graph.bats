#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets output, and need_data sets DATA

load ../support/cli

# answer ARGUMENT...: the cost and the solution
answer() {
    searchlab solve graph "$@" --json | jq -r '"\(.cost) \(.solution)"'
}

small_dimacs() {
    spec small.gr 'c a comment' 'p sp 3 4' 'a 1 2 750' 'a 1 2 70' 'a 2 3 5' 'a 3 1 1'
}

@test "a class exercise with an inconsistent table needs reopening" {
    spec edges.csv from,to,cost A,B,3 B,C,3 C,D,3 A,C,8 A,D,10
    spec h.csv node,h A,9 B,6 C,0 D,0
    ask=(edges.csv -o from=A -o to=D -o estimates=h.csv -a astar -H table)
    equal "$(answer "${ask[@]}")" '9 A,B,C,D'
    equal "$(answer "${ask[@]}" -o reopen=false)" '10 A,D'
    equal "$(answer 'A,B,3; B,C,3; C,D,3' "${ask[@]:1}")" '9 A,B,C,D'
    exits 0 'A -> B -> C -> D' solve graph "${ask[@]}"
}

@test "edges are undirected in CSV and directed in DIMACS, unless told" {
    spec edges.csv A,B,3
    equal "$(answer edges.csv -o from=B -o to=A)" '3 B,A'
    exits 1 unsolvable solve graph edges.csv -o from=B -o to=A -o directed=true
    small_dimacs
    equal "$(answer small.gr -o from=1 -o to=3)" '75 1,2,3'
    equal "$(answer small.gr -o from=1 -o to=3 -o directed=false)" '1 1,3'
}

@test "edge lists are read as people and spreadsheets save them" {
    while read -r form; do
        printf '%b' "$form" >edges.csv
        equal "$form: $(answer edges.csv -o from=Start -o to=Iași)" "$form: 3.5 Start,B,Iași"
    done <<'END'
\xef\xbb\xbfFrom,To,Cost\r\nStart,B,1.5\r\nB,Iași,2\r\n,,\r\n
Roads;;\n\nsource;target;km\nStart;B;1,5\nB;Iași;2
note,weight,to,from\n"a, b",1.50,B,Start\n,2,Iași,B\n
Start,B,1.5\nB,Iași,2\n
Start\tB\t1.5\nB\tIași\t2\n
# the roads\nStart  B 1.5\n  B Iași 2 \n
Town 1,Town 2,Miles\n"Start", B ,"1,5"\nB,Iași,2e0\n
Start,B,1.5; B,Iași,2\n
END
}

@test "bad edge lists are refused by line" {
    while IFS='|' read -r line message; do
        spec edges.csv from,to,cost A,B,1 '' "$line"
        refused "$message" solve graph edges.csv -o from=A -o to=B
        contains "$output" edges.csv:4:
    done <<'END'
B,C,-2|negative
B,C,far|expected a number
B,C|is empty
B,C,1,5|4 cells
B,C,"1,234"|decimals or thousands
B,"C,1|never closed
END
    spec edges.csv 'A;B;0,5' 'B;C;1.234'
    refused 'edges.csv:2: the point in "1.234" may' solve graph edges.csv -o from=A -o to=B
    spec edges.csv from,to,km,minutes A,B,1,2
    refused 'edges.csv:1: it is not clear which column holds the costs. Add -o cost_column=km or -o cost_column=minutes' solve graph edges.csv -o from=A -o to=B
}

@test "faults in estimates and coordinates name their own file" {
    spec edges.csv from,to,cost A,B,1
    spec h.csv node,h A,1 B,-1
    refused 'h.csv:3: the estimate -1 is negative' solve graph edges.csv -o estimates=h.csv
    spec h.csv node,h A,1 b,0
    refused 'h.csv:3: the graph has no node "b"' solve graph edges.csv -o estimates=h.csv
    spec h.csv A,1
    spec places.csv node,x,y A,0,0 A,1,1
    refused 'places.csv:3: this node already has' solve graph edges.csv -o estimates=h.csv -o coordinates=places.csv
    refused 'leave out "B"' solve graph edges.csv -o estimates=h.csv -o from=A -o to=B -H table
}

@test "truncated, contradictory and oversized DIMACS files are refused by line" {
    small_dimacs
    while IFS='|' read -r edit message; do
        sed "$edit" small.gr >bad.gr
        refused "bad.gr:$message" solve graph bad.gr -o from=1 -o to=2
    done <<'END'
$d|5: the file ends after 3 of the 4 arcs
s/a 3 1 1/a 3 1/|6: expected "a FROM TO COST"
s/sp 3 4/sp 3 3/|6: there are more arcs
s/sp 3 4/sp 1000000000 4/|2: the graph is too large
s/a 2 3 5/a 2 4 5/|5: there is no node 4
s/a 2 3 5/a 2 3 -5/|5: the cost -5 is negative
2d|2: expected the line "p sp NODES ARCS"
END
}

@test "DIMACS coordinates guide the search, whatever the costs' unit" {
    small_dimacs
    spec small.co 'p aux sp co 3' 'v 1 0 0' 'v 2 -7000 0' 'v 3 -100 0'
    equal "$(searchlab solve graph small.gr -o coordinates=small.co -o from=1 -o to=3 --json |
        jq -r '"\(.heuristic) \(.cost) \(.initial_h) \(.bound)"')" 'euclidean 75 1 1'
}

@test "lists of queries find their graph, and their optima are checked" {
    small_dimacs
    spec ucs.yaml 'domain: graph' 'algorithms: ucs'
    spec small.my-queries.tsv $'source\ttarget\tdistance\tarcs' $'1\t3\t75\t2' $'3\t2\t71\t2'
    spec small.p2p 'p aux sp p2p 1' 'q 2 1'
    searchlab run ucs.yaml --instances small.my-queries.tsv --instances small.p2p
    equal "$(sql "select count(*), sum(cost) from results where status = 'solved'")" '3|152.0'
    spec trips.csv from,to,optimal 1,2,750
    spec trips.yaml 'domain: {name: graph, queries: trips.csv}' 'instances: {file: small.gr}' 'algorithms: ucs'
    exits 1 'the known optimum of 750' run trips.yaml
    spec trips.csv from,to 1,2 1,9
    refused 'trips.csv:3: to=9 is not a node' run trips.yaml
}

@test "generated networks and queries are the same for ever" {
    small_dimacs
    spec drawn.yaml 'domain: {name: graph, junctions: 3}' 'instances: [{random: 1}, {file: small.gr, random: 1}]' 'algorithms: ucs'
    equal "$(searchlab generate drawn.yaml | jq -r '[.problem, .options.from, .options.to] | join(" ")' | paste -sd' ')" \
        'nodes=3;1,x=414,y=491;2,x=1628,y=135;3,x=80,y=1220;1,2,127;1,3,90 3 1 nodes=3;directed=true;1,2,750;1,2,70;2,3,5;3,1,1 2 1'
}

@test "names stay text in the picture" {
    searchlab solve graph '<b>,R&D,1' -o 'from=<b>' -o 'to=R&D' --draw path.svg
    contains "$(<path.svg)" '>&lt;b&gt;</text>'
    contains "$(<path.svg)" '>R&amp;D</text>'
}

@test "a ring without coordinates is drawn as one, in whatever order its edges come" {
    searchlab solve graph 'A,B,1; E,F,1; C,D,1; G,H,1; D,E,1; H,A,1; B,C,1; F,G,1; from=A; to=E' --draw ring.svg
    grep -oE 'M[0-9.]+ [0-9.]+L[0-9.]+ [0-9.]+' ring.svg | tr ML '  ' |
        awk '{ print sqrt(($1 - $3) ^ 2 + ($2 - $4) ^ 2) }' | sort -n >lengths
    equal "$(awk 'NR == 1 { least = $1 } END { print NR, $1 < 1.05 * least }' lengths)" '8 1'
}

@test "the bundled experiment finds that only highways miss the optimum" {
    searchlab run road-heuristics
    equal "$(sql "select distinct a.heuristic from results a join results b using (problem_hash)
                  where b.algorithm = 'ucs' and a.cost != b.cost")" highways
}

@test "the rome99 queries are matched" {
    need_data
    spec rome.yaml 'domain: graph' 'algorithms: [ucs, astar, bfs, bidirectional-bfs]' 'heuristics: [landmarks, abstraction]'
    queries=$DATA/dimacs/rome99.computed-queries.tsv
    searchlab run rome.yaml --instances "$queries"
    equal "$(sql "select distinct cast(sum(cost) as int) from results where bound = 1 group by config")" \
        "$(awk '{ sum += $3 } END { print sum }' "$queries")"
    equal "$(sql "select distinct sum(length) from results where algorithm like '%bfs' group by config")" \
        "$(awk '{ sum += $4 } END { print sum }' "$queries")"
}

@test "names that look like one node get a warning" {
    spec roads.csv from,to,cost Arad,Sibiu,140 sibiu.,Fagaras,99 a,A,1
    exits 1 'roads.csv:3: warning: "sibiu." and "Sibiu"' solve graph roads.csv -o from=Arad -o to=Fagaras
    equal "$(grep -c warning <<<"$output")" 1
}

@test "any of several goals will do" {
    graph='S,h=5; A,h=4; G1,h=0; G2,h=0; S,A,1; A,G2,5; S,G1,7; X,Y,1; from=S'
    contains "$(searchlab solve graph "$graph; to=G1,G2" --draw path.svg)" 'S -> A -> G2'
    contains "$(searchlab solve graph "$graph; to=G2" -o to=X,G1)" 'S -> G1'
    exits 1 'to any of the goals' solve graph "$graph" -o to=X,Y
    refused 'only one goal' solve graph "$graph" -o to=G1,G2 -a bidirectional-bfs
    refused 'unknown node "G3"' solve graph "$graph" -o to=G1,G3
    spec mine.py 'def estimate(node, goal): return 0 if node == goal else {"G1": 3, "G2": 2}[goal]'
    contains "$(searchlab solve graph "$graph" -o to=G1,G2 -H ./mine.py)" 'initial h  2'
    spec roads.txt 'start: S' 'goals: G1, G2' 'S A 1' 'A G2 5' 'S G1 7'
    searchlab audit graph roads.txt -H landmarks
    spec drawn.yaml 'domain: {name: graph, to: "G2,G1"}' 'instances: {file: roads.txt, random: 2}' 'algorithms: [ucs]'
    searchlab run drawn.yaml --no-report
    equal "$(sql 'select solution from results order by cost')" $'A,G2\nS,A,G2'
}
