domain: {name: grid, width: 40, moves: [4, 8]}
instances: {random: 2}
algorithms: [bfs, ucs, astar]
heuristics: [manhattan, euclidean, octile, landmarks]
