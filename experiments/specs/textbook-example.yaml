title: The textbook section's worked example
about: >
  Four cities, with AB 10, AC 15, AD 20, BC 35, BD 25 and CD 30. A path's bound is its cost, a spanning tree of the
  other cities, and the cheapest edges from its end to them and from them to A. To have the engine compute it, each
  path is posed as an instance of its own: the path becomes one city, left from its end at the path's cost and entered
  at A. `searchlab solve tsp --trace` shows the same bounds in one search.
domain: tsp
instances:
  - {name: A, problem: "A,B,C,D / 0,10,15,20 / 10,0,35,25 / 15,35,0,30 / 20,25,30,0"}
  - {name: A B, problem: "AB,C,D / 0,45,35 / 15,0,30 / 20,30,0"}
  - {name: A C, problem: "AC,B,D / 0,50,45 / 10,0,25 / 20,25,0"}
  - {name: A D, problem: "AD,B,C / 0,45,50 / 10,0,35 / 15,35,0"}
  - {name: A B C, problem: "ABC,D / 0,75 / 20,0"}
  - {name: A B D, problem: "ABD,C / 0,65 / 15,0"}
algorithms: {name: bnb, heuristics: mst}

tables:
  - id: bounds
    caption: The bounds of the worked example, printed against its own formula
    sql: |
      WITH printed (instance, printed) AS (
        VALUES ('A', 35), ('A B', 70), ('A C', 75), ('A D', 80), ('A B C', 65), ('A B D', 50))
      SELECT instance AS Path, printed AS Printed, initial_h AS "By its formula", cost AS "Best tour that starts so"
      FROM printed JOIN results USING (instance) ORDER BY length(instance), instance
charts: none

claims:
  - {claim: The best tour of the worked example costs 80, source: &book the textbook section, printed: 80,
     measure: cost, instance: A, what: its cost}
  - claim: Its paths have the bounds 35, 70, 75, 80, 65 and 50
    source: *book
    id: bounds
    what: printed bounds that follow from its formula
    printed: 6
    sql: |
      SELECT count(*) FROM results WHERE (instance, initial_h)
      IN (VALUES ('A', 35), ('A B', 70), ('A C', 75), ('A D', 80), ('A B C', 65), ('A B D', 50))
