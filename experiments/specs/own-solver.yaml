# Copy this file and astar.py, then put your own program in its place.
title: A* in Python against the built-in A*
domain: tiles
instances: {random: 20, seed: 1}
algorithms:
  - {name: astar, heuristics: manhattan, tie_break: fifo}
  - {name: python-astar, command: [python3, astar.py, "{problem}", "{goal}"], optimal: true}
limits: {time: 10s, memory: 1GiB}
