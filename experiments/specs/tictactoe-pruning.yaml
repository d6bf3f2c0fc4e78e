title: Minimax against alpha-beta on the whole of tic-tac-toe
domain: tictactoe
instances: [""]
algorithms:
  - {name: minimax, transposition: [false, true]}
  - {name: alphabeta, ordering: [false, true], transposition: [false, true]}
heuristics: zero

charts: {kind: means, measure: generated}
claims:
  - {claim: Alpha-beta pruning cuts the search of a game, source: the tutorial, printed: under 1,
     of: alphabeta zero, against: minimax zero, measure: generated,
     what: "nodes generated on tic-tac-toe, alpha-beta over minimax"}
