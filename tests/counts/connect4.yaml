domain: connect4
instances: {random: 3, walk: 26}
algorithms: {name: alphabeta, ordering: true, transposition: [false, true], foresight: [false, true]}
heuristics: zero
