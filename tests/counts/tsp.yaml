domain: {name: tsp, cities: 9}
instances: {random: 2}
algorithms: [backtrack, ucs, bnb, dfbnb, astar, idastar, {name: dfbnb, heuristics: one-tree, branching: edge}]
heuristics: [mst, one-tree]
