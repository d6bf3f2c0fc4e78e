title: Missionaries and cannibals, by their number and the size of the boat
domain: {name: river, missionaries: [3, 4, 5, 6, 10, 20, 40], boat: [2, 3, 4, 6]}
instances: missionaries
algorithms: [bfs, dfs, astar]
heuristics: remaining
