# shellcheck disable=SC2016 # dollar signs are the reports' formulas
load ../support/cli

textbook() {
    spec s.yaml 'domain: {name: tiles, goal: "123804765"}' 'instances: "283164705"' 'algorithms: [bfs, astar]' \
        'heuristics: [misplaced, manhattan]' "$@"
}

csv() {
    sqlite3 :memory: ".import --csv results/s/$1.csv t" "$2"
}

# The words of the report and of its pictures that are in small Latin letters, but for code, formulas and the machine.
latin_words() {
    sed '/^```/,/^```/d; /^- \(实验环境\|程序\)/d; s/\$\$*[^$]*\$\$*//g; s/(\.\.[^)]*)//' "results/$1/report.md" |
        cat - <(sed 's/<title>[^<]*//g; s/<desc>[^<]*//g' "plots/$1"/*.svg | grep -o '>[^<>]*</t\(ext\|span\)>' | sed 's/<.*//') |
        grep -oE '[A-Za-z]*[a-z]{3,}' | grep -vxE 'Wilcoxon|Holm' | sort -u | xargs
}

@test "every message has a translation" {
    "$SOURCE/scripts/translations" --check
}

@test "the lab report is all in Chinese with no locale, and is the bundled one" {
    export LC_ALL=C LANG=C LANGUAGE=
    searchlab init --report lab --language zh
    cmp experiment.yaml "$SOURCE/experiments/specs/lab-report-zh.yaml"
    searchlab init --report lab en.yaml
    cmp en.yaml "$SOURCE/experiments/specs/lab-report.yaml"
    sed -i 's/^  # - /  - /; s/random: 20/random: 7/; s/^repeats.*//; s/^  - trace/&\n  - auto/; s/^  - tree/&\n  - auto/' experiment.yaml
    searchlab run experiment.yaml
    equal "$(latin_words experiment)" ""
    for term in 扩展节点数 启发函数 曼哈顿距离 OPEN表 学号 五、结果分析; do
        contains "$(<results/experiment/report.md)" "$term"
    done
    contains "$(<results/experiment/summary.csv)" $'\nastar manhattan,'
    contains "$(<results/experiment/trace-bfs.csv)" $'step,action,node,state,g,h,f,successors,open,closed\n0,start,S0,'
    rm experiment.yaml
    searchlab report experiment --language en
    contains "$(<results/experiment/report.md)" 'The search tree of A\* (Manhattan distance)'
    contains "$(<plots/experiment/problem.svg)" '>goal<'
    refused 'the languages are en, zh' report --language fr
}

@test "the table and the tree are the textbook's, under the same names" {
    textbook 'tables: {kind: trace, configs: misplaced}' 'charts: [problem, path, {kind: tree, configs: misplaced}]'
    searchlab run s.yaml
    equal "$(csv trace "SELECT group_concat(state || '=' || f, ' ') FROM t WHERE action <> 'start'")" \
        '283/164/705=4 283/104/765=4 283/014/765=5 203/184/765=5 023/184/765=5 123/084/765=5 123/804/765=5'
    equal "$(csv trace "SELECT successors, open, closed FROM t WHERE step = '1'")" 'S1(1+3=4), S2(1+5=6), S3(1+5=6)|S1(4), S3(6), S2(6)|S0'
    while IFS='|' read -r step node state; do
        label=$(grep "^  $node \[" plots/s/tree.dot | sed 's/<[^<>]*>//g')
        contains "$label" "${state//[0\/]/}$node&#160;#$step"
    done < <(csv trace "SELECT step, node, state FROM t WHERE action <> 'start'")
    equal "$(grep -e '->.*penwidth' plots/s/tree.dot | sed 's/.*<&#160;\(.\).*/\1/' | xargs)" 'U U L D R'
    equal "$(grep -o '>[^<]*</text>' plots/s/problem.svg | sed 's/<.*//' | tr -d '>\n')" start28316475goal12384765
    contains "$(<results/s/report.md)" 'The solution of bfs, astar misplaced and astar manhattan'
}

@test "a long search shows its first steps, also from a merged shard, and its counts stay" {
    spec s.yaml 'domain: tiles' 'instances: ["123456708", {problem: "867254301", name: hard}]' 'algorithms: bfs' \
        'tables: {kind: trace, instance: hard, steps: 20}' 'charts: {kind: tree, instance: hard}'
    for shard in 1 2; do
        searchlab run s.yaml --shard "$shard/2" --db "$shard.db"
    done
    rm s.yaml
    searchlab merge 1.db 2.db
    searchlab report s
    equal "$(csv trace 'SELECT count(*) FROM t') $(sql 'SELECT count(*) FROM results')" '20 2'
    expanded=$(sql "SELECT printf('%,d', expanded) FROM results WHERE instance = 'hard'")
    contains "$(<results/s/report.md)" "stops after 20 steps; the search went on. Result: solved, cost 31; $expanded expanded"
    (($(grep -c '^  S[0-9]* \[' plots/s/tree.dot) < 80))
}

@test "the lab report of every domain runs, and draws its search" {
    for domain in $(searchlab list domains | grep -o '^  [a-z0-9]*' | grep -vw 'tiles\|any'); do
        searchlab init "$domain" --report lab "$domain.yaml"
        sed -i 's/random: [0-9]*/random: 1/; s/auto, //' "$domain.yaml"
        searchlab run "$domain.yaml" --no-report
        equal "$domain $(sql "SELECT count(*) > 1, sum(text LIKE '%\"failure\"%' AND a.name NOT LIKE 'path%' AND text NOT LIKE '%nothing to search%')
            FROM attachments a JOIN experiments e USING (plan_id) WHERE e.name = '$domain'")" "$domain 1|0"
    done
}

@test "prose goes between the results, and what it leaves out follows it" {
    textbook 'tables: [summary, {kind: trace, configs: astar manhattan}]' 'charts: path' 'cover: {name: 张三, 学院: , heading: 作业}' \
        'claims: {id: fewer, claim: c, of: manhattan, against: bfs, printed: under 1}' \
        'report: |' '  {{tables}}' '' '  Between, it {{verdict fewer}}.' '' '  {{table trace}}' '' '  {{findings}}' '' '  After.'
    searchlab run s.yaml
    equal "$(grep -oE '^(作业|- \*\*.*|\*\*Table.*|Between.*|After.|##.*)' results/s/report.md | cut -c1-21 | paste -sd '|')" \
        '作业|- **Name** 张三|- **学院**|**Table 1.** Summary|Between, it holds.|**Table 2.** OPEN and|After.|## Claims|**Table 3.** The clai|## Other charts'
    sed -i 's/{{findings}}/{{finding}}/' s.yaml
    refused 's.yaml:16:1: unknown directive "finding"' run s.yaml --dry-run
}

@test "stars, formulas and pictures survive in Word and HTML, and the spec's folder is all that prose can reach" {
    mkdir lab && searchlab solve tiles 123456708 --trace 'lab/搜索 树.png' && cp lab/*.png secret.png && ln -s ../secret.png lab/link.png
    prose() {
        spec lab/s.yaml 'title: 实验一 八数码问题' 'domain: tiles' 'instances: "123456708"' 'algorithms: bfs' 'charts: none' 'about: |' \
            '  A*算法比BFS快，A*算法是最优的，$f(n)=g(n)+h^*(n)$。' '' "  ![搜索树]($1)" "${@:2}"
    }
    for path in ../secret.png link.png "$PWD/secret.png"; do
        prose "$path"
        refused 'is not a file in this folder' run lab/s.yaml
    done
    prose missing.png
    refused 's.yaml:9:' run lab/s.yaml
    prose '搜索%20树.png'
    searchlab run lab/s.yaml --format docx,html
    python3 -m zipfile -e results/s/report.docx word
    for part in '实验一 八数码问题' 'A*算法比BFS快，A*算法是最优的' '<m:oMath>' '<w:tbl>' 'SEQ Figure' 'w:w="11906"'; do
        contains "$(<word/word/document.xml)" "$part"
    done
    grep -Eq '<m:nor ?/>(<m:sty [^>]*>)?</m:rPr><m:t>∗' word/word/document.xml # LibreOffice shows a star only as text
    cmp secret.png word/word/media/*
    for part in 'A*算法比BFS快，A*算法是最优的' '<math' "$(base64 -w0 secret.png)"; do
        contains "$(<results/s/report.html)" "$part"
    done

    sed -i 's/Times New Roman/My Own Font/g' word/word/styles.xml
    (cd word && python3 -m zipfile -c ../lab/mine.docx ./*)
    prose '搜索%20树.png' 'reference_doc: mine.docx' 'tables: trace'
    searchlab report lab/s.yaml
    rm -r lab word
    searchlab report s
    python3 -m zipfile -e results/s/report.docx word
    contains "$(<word/word/styles.xml)" 'My Own Font'
    contains "$(<word/word/document.xml)" CLOSED
    equal "$(sql 'SELECT count(*) FROM results')" 1
}

@test "figures are named after a heuristic in any script, and a caption stays with its note in Word" {
    echo 'def estimate(board, goal): return 0' | tee 行列.py >零值.py
    spec s.yaml 'domain: tiles' 'instances: "123456708"' 'algorithms: astar' 'heuristics: [行列.py, 零值.py]' \
        'tables: trace' 'charts: tree' 'report: "{{chart tree-astar_零值_py}}"'
    LC_ALL=C searchlab run s.yaml --format docx,html
    test -s results/s/trace-astar_行列_py.csv
    equal "$(grep -o 'tree-astar.*svg' results/s/report.md | xargs)" 'tree-astar_零值_py.svg tree-astar_行列_py.svg'
    equal "$(grep -o 'src="data:' results/s/report.html | wc -l)" 2
    python3 -m zipfile -e results/s/report.docx word
    equal "$(grep -o '<pic:pic[ >]' word/word/document.xml | wc -l)" 2
    equal "$(grep -o '"ImageCaption"' word/word/document.xml | wc -l)" 2
    contains "$(tr -d '\n' <word/word/styles.xml | sed 's/.*"ImageCaption"//; s|</w:style>.*||')" keepNext
}

@test "a spec with parts keeps the pictures of its own prose, and its language" {
    searchlab solve tiles 123456708 --draw mine.svg
    spec s.yaml 'language: zh' 'about: "![我的图](mine.svg)"' 'algorithms: bfs' 'charts: none' \
        'parts: [{domain: tiles, instances: "123456708"}, {domain: river, instances: farmer}]'
    searchlab run s.yaml
    contains "$(<results/s/report.md)" '**图 1** 我的图'
    cmp mine.svg plots/s/picture.svg
}

@test "a view that cannot be had is refused, or says why" {
    spec s.yaml 'domain: tictactoe' 'instances: [""]' 'algorithms: minimax' 'charts: path'
    refused 's.yaml:4:9: tictactoe is a game' run s.yaml
    spec s.yaml 'domain: tiles' 'instances: "213456780"' 'algorithms: {name: mine, command: [echo]}' 'tables: trace'
    refused 'outside solver cannot be seen' run s.yaml
    spec s.yaml 'domain: tiles' 'instances: "213456780"' 'algorithms: bfs' 'charts: {kind: tree, instance: "list#2"}'
    refused 'unknown instance' run s.yaml
    spec s.yaml 'domain: tiles' 'instances: "213456780"' 'algorithms: bfs' 'charts: [tree, path]' 'tables: trace'
    searchlab run s.yaml
    contains "$(<results/s/report.md)" 'The solution of bfs is not shown: no solution was found.'
}
