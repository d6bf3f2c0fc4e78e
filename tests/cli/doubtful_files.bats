#!/usr/bin/env bats
# Graphs and TSPs as people keep them give the right cost, or a message whose option then does.

load ../support/cli

# costs COST DOMAIN OPTION...: solves the file `input`.
costs() {
    local cost=$1 domain=$2 options=()
    for option in "${@:3}"; do options+=(-o "$option"); done
    contains "$(searchlab solve "$domain" input "${options[@]}")" "cost       $cost "
}

# asks OPTION COST DOMAIN OPTION...: the file is refused by a message that names the first option.
asks() {
    local options=()
    for option in "${@:4}"; do options+=(-o "$option"); done
    refused "-o $1" solve "$3" input "${options[@]}"
    costs "$2" "$3" "$1" "${@:4}"
}

@test "a graph's own direction and columns are obeyed" {
    spec input '# Directed graph' 'a b' 'b c' 'c d' 'd a'
    costs 3 graph from=b to=a
    costs 1 graph from=b to=a directed=false
    spec input u,v,key,oneway,lanes,length 7,8,0,True,2,3.5 8,9,0,False,1,4 9,7,0,True,2,6
    costs 10 graph from=8 to=7
    costs 4 graph from=9 to=8
    contains "$(searchlab solve graph input -o from=9 -o to=8)" \
        "3 nodes, 2 one-way edges and 1 two-way edge; costs from the column \`length\`"
    spec input id,source,target 40,a,b 50,b,c
    costs 2 graph from=a to=c
    spec input 起点,终点,道路编号,是否单行 '北京（西）,乙,17,是' 乙,丙,18,否 '丙,北京（西）,19,是'
    costs 2 graph from=乙 'to=北京（西）'
    spec input a,b,3,directed b,c,4,directed c,a,1,undirected
    costs 5 graph from=b to=a
    spec input 3 '0 1 1' '1 2 2' '2 3 3'
    costs 6 graph from=3 to=0
    spec input 'A B -2' 'B C -3'
    refused 'is negative' solve graph input -o from=A -o to=C
    spec input '4 4' 'A B C D' 'A B 2' 'B C 2' 'C D 2' 'A D 9'
    costs 6 graph from=A to=D
    spec input '{"A": {"B": 2, "C": 9},' ' "B": {"A": 2, "C": 3}}'
    costs 5 graph from=A to=C
}

@test "a graph with two readings is refused" {
    spec input 0,7,2 7,0,4 2,4,0
    asks form=matrix 6 graph from=0 to=1
    spec input dock,tower,30 tower,dock,10
    asks directed=true 30 graph from=dock to=tower
    spec input '4 3' '1 2' '2 3' '3 4'
    asks form=counted-edges 3 graph from=1 to=4
    spec input '1: 2 8 3 1' '3: 2 4 1 1' '2: 1 8 3 4'
    asks form=weighted-neighbours 5 graph from=1 to=2
    spec input from,to,capacity A,B,100 B,C,40
    asks cost_column=none 2 graph from=A to=C
    spec input 'A,B,"1,200"' B,C,30
    asks decimal_mark=point 1230 graph from=A to=C
    spec input '[[1, 2], [0, 3], [0, 3], [1, 2]]'
    asks form=edges 1 graph from=0 to=3
}

@test "closed edges and remarks on direction are obeyed" {
    spec input from,to,cost,blocked A,B,2,0 B,C,3,no A,C,1,1
    costs 5 graph from=A to=C
    spec input from,to,open A,B,1 B,C,1 A,C,0
    costs 2 graph from=A to=C
    spec input 起点,终点,距离,状态 甲,乙,2,正常 乙,丙,3, 甲,丙,1,封闭
    costs 5 graph from=甲 to=丙
    spec input from,to,cost,closed A,B,2,winter
    refused 'does not say whether the edge can be used' solve graph input -o from=A -o to=B
    spec input from,to,cost,notes A,B,2,gravel B,C,3,no C,A,1,one-way
    costs 5 graph from=A to=C
    costs 3 graph from=C to=B
    spec input 'A directed graph' 'p q 2' 'q r 3' 'r p 1'
    costs 5 graph from=p to=r
}

@test "rows and columns that are no edges or costs are told apart" {
    spec input '1 A B' '2 B C' '3 C D' '***'
    costs 3 graph from=A to=D
    spec input '# Messages' '# SRC TGT TIMESTAMP' '1 2 1082040961' '2 3 1082155839'
    costs 2 graph from=1 to=3
    spec input '# from,to,cost' A,B,3 B,C,4 from=A to=C
    costs 7 graph
    spec input '5 4' '1 2' '2 3' '3 4' '4 5' '1 5'
    asks form=counted-edges 4 graph
    spec input road,p,q,km 1,1,2,4 2,2,3,5 3,1,3,20
    refused '-o from_column=p -o to_column=q' solve graph input -o from=1 -o to=3
    costs 9 graph from_column=p to_column=q from=1 to=3
    spec input a,b,2 b,a,2 b,c,3 c,b,3 c,a,1
    asks directed=true 5 graph from=a to=c
    spec input 1,02,4 2,3,5 1,3,20
    contains "$(searchlab solve graph input -o from=1 -o to=3 2>&1)" '"2" and "02" are spelled apart'
    spec input from,to,length ,,km A,B,3
    refused 'If this row holds units' solve graph input -o from=A -o to=B
    spec input 'Rome San Marino 3'
    refused 'double quotes around a name' solve graph input -o from=Rome
}

@test "random queries take a start with full-width marks" {
    spec roads.csv '北京（西）,乙,1' 乙,丙,2
    spec trip.yaml 'domain: {name: graph, from: 北京（西）}' 'instances: {file: roads.csv, random: 1}' 'algorithms: ucs'
    contains "$(searchlab generate trip.yaml)" '北京(西)'
}

@test "matrices and points are not taken for each other" {
    spec input 0,4,x,x,6 4,0,7,x,x x,7,0,3,x x,x,3,0,9 6,x,x,9,0
    costs 29 tsp
    spec input A 'B 3' 'C 9 4' 'D 6 9 5'
    costs 18 tsp
    spec input 0,1 10,10 13,10 13,14
    refused 'or number the columns' solve tsp input
    spec input '1 0 0 5' '2 3 0 5' '3 3 4 5' '4 0 4 5'
    refused 'may number the rows' solve tsp input
    spec input stop,stop_lat,stop_lon a,40,116 b,31,121 c,23,113 d,30,104
    refused 'may be degrees on the earth' solve tsp input
}

@test "puzzles are not misread" {
    spec input 'maze = np.array([[0., 1., 0.],' '[0., 0., 0.]])'
    costs 4 grid from=0,0 to=2,0 moves=4
    spec input '1 2 3' '4 5 6' 'b 7 8'
    refused '"b" is not a tile' solve tiles input
    spec input problem,goal '1 2 3,3 2 1'
    refused 'the goal of pancakes is fixed' solve pancakes input
}

@test "a form that is not read gets one that is" {
    spec input 'digraph G {' 'A -> B [weight=4];' '}'
    refused "Graphviz's DOT, which searchlab does not read. Write each edge on a line" solve graph input
    spec input '# written by NetworkX' 'A 2' "B {'weight': 4}" "C {'weight': 9}" 'B 0' 'C 0'
    refused 'multi-line adjacency list' solve graph input -o from=A -o to=B
    spec input 'S A 1' 'S G 9' 'A G 2' 'S 3' 'A 2' 'G 0'
    refused 'put them in a file of their own' solve graph input -o from=S -o to=G
}

@test "a TSP with two readings is refused" {
    spec input '1 0 0' '2 6 0' '3 6 8'
    asks form=coordinates 24 tsp
    spec input '3 2' '3 6' '6 6' '6 2'
    asks form=coordinates 14 tsp
    spec input 0,3,0,6 3,0,4,9 0,4,0,5 6,9,5,0
    asks zeros=no-road 18 tsp
    costs 17 tsp zeros=free
    spec input 3 '9 4' '6 9 5'
    asks form=triangle 18 tsp
    spec input 'DIMENSION: 3' 'EDGE_WEIGHT_TYPE: EUC_2D' NODE_COORD_SECTION '1 0 0' '2 0.3 0' '3 0 0.4'
    asks distances=unrounded 1.2 tsp
    spec input 'DIMENSION: 2' 'EDGE_WEIGHT_TYPE: GEO' NODE_COORD_SECTION '1 116.2 39.5' '2 121.3 31.1'
    refused 'a latitude is at most 90' solve tsp input
}

@test "a huge cost rounds no other" {
    spec input A,B,0.124 B,C,0.124 A,C,0.249 C,D,999999999999
    costs 0.248 graph from=A to=C
    spec input 0,1.001,999999999,1.003 1.001,0,1.002,1.004 999999999,1.002,0,1.001 1.003,1.004,1.001,0
    costs 4.007 tsp
    spec input 0,1.000001,1e18,1.000003 1.000001,0,1.000002,1.000004 1e18,1.000002,0,1 1.000003,1.000004,1,0
    costs 4.000006 tsp
    spec input 0,1.000001,1e18 1.000001,0,1 1e18,1,0
    refused 'too large to be added up exactly' solve tsp input
}

@test "a multigraph's keys are not taken for costs" {
    spec input 1,2,0 2,3,0 3,4,0 2,3,1
    asks cost_column=none 3 graph from=1 to=4
    costs 0 graph cost_column=3 from=1 to=4
    spec input u,v,k b,a,1 b,c,0 a,b,0
    asks cost_column=none 2 graph from=a to=c
    spec input 1,2,0 2,3,0 3,4,0 4,5,1
    asks cost_column=none 4 graph from=1 to=5
    spec input from,to,toll A,B,0 B,C,0 C,D,2 D,E,0
    costs 2 graph from=A to=E
    spec input 1,2,0 2,3,0 3,4,1
    costs 1 graph from=1 to=4
}

@test "a file that speaks of arcs is asked for its direction, unless that makes no difference" {
    spec input '# arcs: 3' 'a b 1' 'b c 1' 'c a 1'
    asks directed=true 2 graph from=b to=a
    costs 1 graph directed=false from=b to=a
    spec input '# arcs: 3' from,to,km a,b,1 b,c,1 c,a,1
    refused 'with a first line "# directed"' solve tsp input
    spec input tail,head,cost a,b,1 b,c,1 c,a,1
    asks directed=true 2 graph from=b to=a
    spec input '# 3 arcs' 'a b {}' 'b c {}' 'c a {}'
    asks directed=true 2 graph from=b to=a
    spec input '# 2 arcs' 'a b 4' 'b a 4'
    costs 4 graph from=b to=a
    for comment in 'From ArcGIS' 'Object-oriented lab 2' 'For the successor function' 后继函数的数据; do
        spec input "# $comment" 'a b 1' 'b c 1' 'c a 1'
        costs 1 graph from=b to=a
    done
    spec input '# Directed graph' a,b,1 b,c,1 c,a,1 from=b to=a
    costs 2 graph
}

@test "roads without access are neither used nor left out unasked" {
    spec input u,v,key,access,length 1,2,0,,5 2,3,0,yes,6 1,3,0,no,2 "1,3,1,\"['private', 'yes']\",3"
    refused "input:4: the column \`access\` says \"no\"" solve graph input -o from=1 -o to=3
    asks access_column=access 11 graph from=1 to=3
    asks access_column=none 2 graph from=1 to=3
    spec input u,v,access,length 1,2,permissive,5 2,3,,6
    costs 11 graph from=1 to=3
}

@test "a maze whose cells may be several characters wide is asked about" {
    spec input '##########' '##S ##  ##' '##  ## G##' '##      ##' '##########'
    asks cell_width=2 5 grid moves=4
    asks cell_width=1 8 grid moves=4
    spec input '████████' '██SS..██' '████GG██' '████████'
    asks cell_width=2 2 grid moves=4
    spec input '############' '### S    ###' '###### G ###' '############'
    asks cell_width=3 2 grid moves=4
    refused 'part wall and part floor' solve grid input -o cell_width=2
    spec input ' ########' ' ##S   ##' ' ####G ##' ' ########'
    asks cell_width=2 2 grid moves=4
    spec input S..... ..##.. .....G
    costs 7 grid moves=4
}

@test "no metric flattens small distances unasked" {
    for metric in ATT CEIL_2D; do
        spec input 'DIMENSION: 3' "EDGE_WEIGHT_TYPE: $metric" NODE_COORD_SECTION '1 0 0' '2 0.6 0' '3 0 0.8'
        asks distances=unrounded 2.4 tsp
        costs 3 tsp distances=rounded
    done
    # 0.3 minutes along the equator, there and back
    spec input 'DIMENSION: 2' 'EDGE_WEIGHT_TYPE: GEO' NODE_COORD_SECTION '1 0 10' '2 0 10.003'
    refused '-o distances=unrounded' solve tsp input
    equal "$(searchlab solve tsp input -o distances=unrounded --json | jq '.cost * 1000 | round')" 1112
}

@test "a huge cost takes no digits from long ones" {
    spec input A,B,1.0000001234567891 B,C,1.0000001234567891 A,C,2.0000003456789012 C,D,999999999 A,D,7.25
    asks no_road=999999999 2.000000246 graph from=A to=C
    refused 'no_road must be a number' solve graph input -o no_road=big
    asks decimals=6 2 graph from=A to=C
    spec input 0,1.0000001234567891,999999999 1.0000001234567891,0,2 3,2,0
    asks no_road=999999999 6.000000123 tsp
    spec input A,B,0.0012345678912345678 B,C,0.0012345678912345678
    equal "$(searchlab solve graph input -o from=A -o to=B --json | jq .cost)" 0.00123456789
}

@test "comments and fences are passed over in every form, and in the files beside a graph" {
    spec input '// exported' '{"A": {"B": 2, "C": Infinity}, "B": {"A": 2, "C": 3}}'
    costs 5 graph from=A to=C
    spec input '// roads' A,B,3 '% more' B,C,4 from=A to=C
    costs 7 graph
    spec h.csv "\`\`\`csv" node,h A,6 B,4 C,0 "\`\`\`"
    contains "$(searchlab solve graph input -o estimates=h.csv -H table)" 'initial h  6'
    spec input 'cities = {' "  'A': (0, 0),  # home" "  'B': (3, 0)," "  'C': (3, 4),  # the last" '}'
    costs 12 tsp
}

@test "values are read as NumPy prints them and as JSON escapes them" {
    spec input "[('A', 'B', np.float64(1.5)), ('B', 'C', np.int64(2))]"
    costs 3.5 graph from=A to=C
    spec input "{'A': {'B': np.float64(2.0), 'C': float('inf')}, 'B': {'A': 2, 'C': 3}}"
    costs 5 graph from=A to=C
    spec input '[np.int64(1), np.int64(2), np.int64(0), np.int64(3)]'
    costs 1 tiles
    spec input '{"\u5317\u4eac\uff08\u897f\uff09": {"Xi'\''an": 2}, "Xi'\''an": {"B": 3}}'
    spec h.json '{"\u5317\u4eac\uff08\u897f\uff09": 4, "Xi'\''an": 3, "B": 0}'
    contains "$(searchlab solve graph input -o from=北京（西） -o to=B -o directed=true -o estimates=h.json -H table)" \
        "北京(西) -> Xi'an -> B"
}

@test "no byte of a Chinese name is taken for a space" {
    spec input '张: 全(1), 内(5)' '全: 张(1), 内(2)' '内: 张(5), 全(2)'
    costs 3 graph from=张 to=内
    spec input '张家口-全州 4' '全州-内江 5'
    costs 9 graph from=张家口 to=内江
}

@test "a maze of posts is refused however narrow its cells are, unless each character is said to be a cell" {
    printf '%s\n' '+-+-+' '|S  |' '+-+ +' '|G  |' '+-+-+' >posts.txt
    refused 'posts and thin walls' solve grid posts.txt
    equal "$(searchlab solve grid posts.txt -o 'wall=+-|' -o moves=4 --json | jq .cost)" 6
}

@test "a second column of boards is passed over where the table's optima will check the reading" {
    printf '%s\n' 'board,optimal,mirrored' '123456708,1,147250368' >boards.csv
    equal "$(searchlab solve tiles boards.csv --json | jq .cost)" 1
}
