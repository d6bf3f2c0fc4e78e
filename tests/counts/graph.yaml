domain: graph
instances: {random: 2}
algorithms: [ucs, astar]
heuristics: [euclidean, landmarks, abstraction, highways]
