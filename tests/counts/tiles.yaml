domain: tiles
instances: {random: 2, depth: 18}
algorithms:
  - {name: bfs, duplicates: [exact, bloom]}
  - bidirectional-bfs
  - dfs
  - iddfs
  - ucs
  - {name: greedy, heuristics: manhattan}
  - {name: astar, heuristics: [misplaced, linear-conflict, walking-distance, pdb, exact, manhattan-with-blank]}
  - {name: astar, heuristics: manhattan, tie_break: [high-g, low-g, fifo, lifo], weights: [1, 1.5]}
  - {name: anytime-astar, heuristics: manhattan, weights: 3}
