load ../support/cli

@test "a report with Chinese and with LaTeX's special characters compiles, and keeps them" {
    # shellcheck disable=SC2016
    spec s.yaml 'title: 八数码实验 50% & $x_1^2$ \input{none} ~' "domain: tiles" "instances: {random: 8}" "algorithms: [bfs, ucs]" \
        "charts: {kind: box, x_label: 扩展节点}" "claims: {claim: '广度优先 #1', of: bfs, printed: over 1}"
    searchlab run s.yaml --format pdf,tex,png
    text=$(pdftotext results/s/report.pdf - | tr -d ' \n')
    # shellcheck disable=SC2016
    for part in 八数码实验 '50%&$x_1^2$\input{none}' 扩展节点 '广度优先#1' searchlabruns.yaml; do
        contains "$text" "$part"
    done
    [[ -s plots/s/expanded-box.png ]]
    contains "$(cat results/s/report.tex)" '\toprule'
    cd results/s && xelatex -halt-on-error -interaction=nonstopmode report.tex >/dev/null
}
