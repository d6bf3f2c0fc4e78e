title: Moves that differ in cost, and the order of moves
about: >
  Under `cost: heavy` a move costs its tile's number. A* with the exact heuristic gives the optimum to compare with.
domain: {name: tiles, cost: heavy, move_order: [UDLR, RLDU]}
instances: {random: 40, seed: 42}
algorithms: [bfs, ucs, {name: astar, heuristics: exact}]

tables: summary
charts: none

claims:
  - claim: UCS stays optimal when moves differ in cost
    source: &tutorial the tutorial
    what: runs in which it misses the optimum
    printed: 0
    sql: |
      SELECT sum(a.cost > b.cost) FROM results a JOIN results b USING (problem_hash)
      WHERE a.algorithm = 'ucs' AND b.config = 'astar exact'
  - claim: BFS does not
    source: *tutorial
    what: boards of 40 on which it misses the optimum
    printed: at least 1
    sql: |
      SELECT sum(a.cost > b.cost) FROM results a JOIN results b USING (problem_hash)
      WHERE a.config = 'bfs' AND b.config = 'astar exact'
  - claim: The order of moves changes the path found
    source: *tutorial
    what: boards of 40 on which reversing the order changes the path of BFS
    printed: at least 1
    sql: |
      SELECT sum(paths > 1)
      FROM (SELECT count(DISTINCT solution) AS paths FROM results WHERE algorithm = 'bfs' GROUP BY problem_hash)
  - claim: It does not change its optimality
    source: *tutorial
    what: boards on which it changes the length of BFS or the cost of UCS
    printed: 0
    sql: |
      SELECT sum(answers > 1) FROM (SELECT count(DISTINCT iif(algorithm = 'bfs', length, cost)) AS answers
                                    FROM results GROUP BY problem_hash, algorithm)
