"""Usage: load.py PORT PID. 16 clients post 10,000 boards, whose distances come from a search of this file's own."""
import http.client
import json
import os
import random
import sys
from concurrent.futures import ThreadPoolExecutor

port, server = int(sys.argv[1]), sys.argv[2]
distances = {"123456780": 0}
layer = ["123456780"]
for depth in range(1, 15):
    before, layer = layer, []
    for board in before:
        blank = board.index("0")
        for cell in range(9):
            if abs(cell // 3 - blank // 3) + abs(cell % 3 - blank % 3) == 1:
                moved = board.translate(str.maketrans("0" + board[cell], board[cell] + "0"))
                if distances.setdefault(moved, depth) == depth:
                    layer.append(moved)
boards = list(distances)


def client(seed, requests):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    for board in random.Random(seed).choices(boards, k=requests):
        connection.request("POST", "/solve", json.dumps({"domain": "tiles", "problem": board}).encode())
        answer = json.load(connection.getresponse())
        assert (answer.get("cost"), answer["problem"]) == (distances[board], " ".join(board)), answer
        if seed % 2:
            connection.close()
    connection.close()


def held_after(requests, first_seed):
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(client, range(first_seed, first_seed + 16), [requests // 16] * 16))
    with open(f"/proc/{server}/status") as status:
        kib = next(int(line.split()[1]) for line in status if line.startswith("VmRSS"))
    return kib, len(os.listdir(f"/proc/{server}/fd"))


early, late = held_after(1008, 0), held_after(10000, 16)
print(f"KiB and descriptors: {early} after 1,008 requests, and {late} after 10,000 more")
assert late[0] < early[0] + 400 and late[1] <= early[1] + 16
