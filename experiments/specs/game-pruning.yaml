title: Pruning, move ordering and a table in Connect Four
domain: connect4
instances: {random: 40, seed: 1, walk: 30}
algorithms:
  - minimax
  - {name: alphabeta, ordering: [false, true], transposition: [false, true]}
  - {name: alphabeta, ordering: true, transposition: true, foresight: true, null_window: [false, true]}
heuristics: zero
