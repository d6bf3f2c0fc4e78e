domain: river
instances: [farmer, missionaries]
algorithms: [bfs, dfs, astar]
heuristics: remaining
