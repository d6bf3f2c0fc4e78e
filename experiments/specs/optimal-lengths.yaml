# For files of hard boards: searchlab run optimal-lengths --instances korf100.tsv
title: Optimal solutions of 15-puzzles whose goal has the blank first
domain: {name: tiles, size: 4x4, goal: blank-first}
instances: {random: 100, seed: 42}
algorithms: {name: idastar, heuristics: {name: pdb, patterns: 6-6-3}, move_pruning: true}
