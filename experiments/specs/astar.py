"""A* with Manhattan distance for square sliding-tile puzzles, as an outside solver for searchlab.

Usage: python3 astar.py "2 8 3 1 0 5 4 7 6" blank-last
"""
import heapq
import json
import math
import sys
import time

Board = tuple[int, ...]
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
UNDO = {"U": "D", "D": "U", "L": "R", "R": "L"}


def solve(start: Board, goal: Board) -> dict[str, object]:
    side = math.isqrt(len(start))
    home = {tile: divmod(cell, side) for cell, tile in enumerate(goal)}

    def manhattan(board: Board) -> int:
        return sum(abs(c // side - home[t][0]) + abs(c % side - home[t][1]) for c, t in enumerate(board) if t)

    expanded = generated = 0
    frontier = [(manhattan(start), 0, start, "")]
    closed: set[Board] = set()
    while frontier:
        _, _, board, path = heapq.heappop(frontier)
        if board == goal:
            return {"cost": len(path), "solution": path, "expanded": expanded, "generated": generated}
        if board in closed:
            continue
        closed.add(board)
        expanded += 1
        blank = board.index(0)
        for move, (down, right) in MOVES.items():
            row, column = blank // side + down, blank % side + right
            if 0 <= row < side and 0 <= column < side and not path.endswith(UNDO[move]):
                cells = list(board)
                cells[blank], cells[row * side + column] = cells[row * side + column], 0
                child = tuple(cells)
                generated += 1
                heapq.heappush(frontier, (len(path) + 1 + manhattan(child), generated, child, path + move))
    return {"status": "unsolvable", "expanded": expanded, "generated": generated}


def read_board(text: str) -> Board:
    return tuple(map(int, text.replace("/", " ").split()))


def main(problem: str, goal: str) -> None:
    start = read_board(problem)
    tiles = range(1, len(start))
    named = {"blank-last": (*tiles, 0), "blank-first": (0, *tiles)}
    began = time.perf_counter()
    answer = solve(start, named.get(goal) or read_board(goal))
    print(json.dumps({**answer, "seconds": time.perf_counter() - began}))


if __name__ == "__main__":
    main(*sys.argv[1:])
