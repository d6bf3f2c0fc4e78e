title: The farmer, the wolf, the goat and the cabbage
domain: river
instances: farmer
algorithms: [bfs, dfs, astar]
heuristics: remaining

charts: none
claims:
  - {claim: Search solves the farmer's river crossing, source: the tutorial, printed: at least 1, of: bfs,
     measure: length, what: crossings in the solution that BFS finds}
