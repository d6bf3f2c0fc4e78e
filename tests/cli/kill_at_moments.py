"""Kills the runner or one of its workers at 100 seeded moments, and checks that the same command then finishes the job."""
import json
import os
import random
import signal
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

ROWS = "SELECT problem, config, repeat, status, cost, solution, expanded, generated, current FROM results ORDER BY 1, 2, 3"


def command(out):
    return ["searchlab", "run", sys.argv[1], "-j", "2", "--no-report", "--out", out]


def rows(out):
    with sqlite3.connect(f"{out}/results/searchlab.db") as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
        return db.execute(ROWS).fetchall()


def start(out):
    return subprocess.Popen(command(out), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def kill_a_worker(runner, moments):
    """Waits until there is one, unless the runner ends first."""
    deadline = time.monotonic() + 60
    while runner.poll() is None:
        assert time.monotonic() < deadline, "the runner neither started a worker nor ended"
        workers = Path(f"/proc/{runner.pid}/task/{runner.pid}/children").read_text().split()
        try:
            os.kill(int(moments.choice(workers)), signal.SIGKILL)
            return True
        except (IndexError, ProcessLookupError):
            time.sleep(0.002)
    return False


began = time.monotonic()
subprocess.run(command("undisturbed"), check=True)
span = time.monotonic() - began
expected = rows("undisturbed")
moments = random.Random(7)
kills = {"runner": 0, "worker": 0, "rounds": 0}
while kills["runner"] + kills["worker"] < 100:
    kills["rounds"] += 1
    assert kills["rounds"] <= 100, f"the runs end before they can be killed: {kills}"
    out = f"round{kills['rounds']}"
    for attempt in range(10):
        runner = start(out)
        time.sleep(moments.uniform(0, span / 6))
        if attempt % 2:
            kills["worker"] += kill_a_worker(runner, moments)
            time.sleep(moments.uniform(0, span / 20))
        runner.kill()
        runner.communicate(timeout=60)  # workers hold the pipe too, so this ends only when none is left
        assert runner.returncode in (0, -signal.SIGKILL), runner.returncode
        kills["runner"] += runner.returncode != 0
    runner = start(out)
    kills["worker"] += kill_a_worker(runner, moments)
    assert runner.wait(timeout=120) == 0
    assert rows(out) == expected, f"{out} differs from the undisturbed run"
print(json.dumps({"rows": len(expected), **kills}))
