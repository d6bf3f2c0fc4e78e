domain: {name: sudoku, clues: 28, cell_choice: [in-order, fewest-candidates], propagation: [false, true]}
instances: {random: 2}
algorithms: backtrack
