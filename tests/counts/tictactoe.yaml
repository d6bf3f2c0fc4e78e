domain: tictactoe
instances: ["", "52"]
algorithms: [minimax, {name: alphabeta, ordering: [false, true]}]
heuristics: zero
