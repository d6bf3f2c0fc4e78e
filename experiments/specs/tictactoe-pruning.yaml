title: Minimax against alpha-beta on the whole of tic-tac-toe
domain: tictactoe
instances: [""]
algorithms:
  - {name: minimax, transposition: [false, true]}
  - {name: alphabeta, ordering: [false, true], transposition: [false, true]}
heuristics: zero
