title: Heuristics on grids, with and without diagonal moves
domain: {name: grid, width: 96, obstacles: 0.25, moves: [4, 8]}
instances: {random: 30, seed: 42}
algorithms: [ucs, astar]
heuristics: [euclidean, octile, manhattan, landmarks]
