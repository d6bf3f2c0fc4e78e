title: Heuristics on road networks, by distance and by travel time
domain: {name: graph, junctions: 2000, cost: [distance, time]}
instances: {random: 25, seed: 42}
algorithms: [ucs, astar]
heuristics: [euclidean, {name: abstraction, regions: 256}, landmarks, highways]
