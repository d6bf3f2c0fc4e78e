domain: {name: tiles, size: 4x4}
instances: {random: 2, walk: 44}
algorithms: {name: idastar, move_pruning: [false, true]}
heuristics: [manhattan, linear-conflict, {name: pdb, patterns: 5-5-5}]
