title: Pattern databases on random 15-puzzles
about: >
  Felner, Korf and Hanan (2004) give the mean nodes that IDA* generates on 1,000 random boards. These are 200 others.
  The counts have a long tail and depend on the shapes of the patterns, so a claim holds here within a factor of 2.
  It takes about five minutes on two cores, nearly all of them for the heuristics without a database.
domain: {name: tiles, size: 4x4, goal: blank-first}
instances: {random: 200, seed: 42}
algorithms: idastar
heuristics: [manhattan, linear-conflict, walking-distance, {name: pdb, patterns: [5-5-5, 6-6-3, 7-8]}]
limits: {time: 5min}

claims:
  - {claim: Manhattan distance, printed: "401,189,630", tolerance: 2x, of: manhattan, measure: generated}
  - {claim: The 5-5-5 databases, printed: "3,090,405", tolerance: 2x, of: patterns=5-5-5, measure: generated}
  - {claim: The 6-6-3 databases, printed: "617,555", tolerance: 2x, of: patterns=6-6-3, measure: generated}
  - {claim: The 7-8 databases, printed: "36,710", tolerance: 2x, of: patterns=7-8, measure: generated}
