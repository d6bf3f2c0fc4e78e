# Copy this file and rows_and_columns.c, then put your own idea in the C file.
title: A heuristic of your own, between misplaced tiles and Manhattan distance
domain: tiles
instances: {random: 50, seed: 1}
algorithms: [astar]
heuristics: [misplaced, rows_and_columns.c, manhattan]
