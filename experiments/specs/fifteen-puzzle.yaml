title: Every heuristic for the 15-puzzle
about: >
  IDA* on boards of three optimal depths, which are random walks whose length was verified. A run may expand 50 million
  nodes; misplaced tiles seldom gets by on that.
domain: {name: tiles, size: 4x4}
instances: {random: 10, seed: 42, depth: [30, 36, 42]}
algorithms: idastar
heuristics:
  - misplaced
  - manhattan
  - linear-conflict
  - walking-distance
  - {name: pdb, patterns: 5-5-5, combine: max}
  - {name: pdb, patterns: [5-5-5, 6-6-3]}
limits: {nodes: 5e7}
baseline: manhattan
