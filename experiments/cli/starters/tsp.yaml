# Run it with: searchlab run experiment.yaml
# `searchlab list tsp` shows every algorithm, heuristic and option. An option given as a list is an axis.
title: Bounds for the travelling salesman
domain: {name: tsp, cities: [8, 10, 12]}
instances:
  - {random: 10, seed: 1}
  # - {file: distances.csv}             # or a TSPLIB file
algorithms: [astar, dfbnb]
heuristics: [zero, mst, one-tree]
limits: {time: 10s}
