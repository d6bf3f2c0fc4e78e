title: Heuristics on road networks, by distance and by travel time
domain: {name: graph, junctions: 2000, cost: [distance, time]}
instances: {random: 25, seed: 42}
algorithms: [ucs, astar]
heuristics: [euclidean, {name: abstraction, regions: 256}, landmarks, highways]

tables: {kind: summary, by: set}
charts: {kind: by-set, measure: nodes}
claims:
  - claim: Distance over the highways alone is a lower bound
    source: &book the textbook section
    id: highways
    note: Dropping roads can only lengthen a path.
    what: queries of 50 that it overestimates
    printed: 0
    sql: |
      SELECT sum(a.initial_h > b.cost) FROM results a JOIN results b USING (problem_hash)
      WHERE a.heuristic = 'highways' AND b.algorithm = 'ucs'
  - claim: Distance in a coarser map is one, if nodes are merged into regions
    source: *book
    what: the same
    printed: 0
    sql: |
      SELECT sum(a.initial_h > b.cost) FROM results a JOIN results b USING (problem_hash)
      WHERE a.heuristic = 'abstraction' AND b.algorithm = 'ucs'
