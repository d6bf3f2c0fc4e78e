title: BFS against A* on the 8-puzzle
domain: tiles
instances: {random: 100, seed: 42}
algorithms: [bfs, ucs, astar]
heuristics: [misplaced, manhattan]
weights: [1, 1.5, 2]
