"""Runs a user's Python file for searchlab: python3 -c THIS FILE.

Requests come on standard input, which is a socket, as lines `[name, argument...]` of JSON. Each gets one line back:
its result as JSON, or `!` and the cause of a failure.
"""

import sys

if sys.path[0] == "":  # or a user's random.py or numbers.py would take the place of the modules below
    del sys.path[0]

import ast
import hashlib
import importlib.machinery
import json
import math
import numbers
import os
import random
import traceback
import types
from typing import Any, Callable, Dict, Hashable, List, Optional, Set

PATH = os.path.abspath(sys.argv[1])
NAME = os.path.basename(PATH)
FOLDER = os.path.dirname(PATH)
LIBRARIES = tuple({sys.base_prefix + "/lib", sys.prefix + "/lib", os.path.dirname(os.__file__)})
READERS = {"open", "read_text", "read_bytes", "load", "loadtxt", "genfromtxt", "read_csv", "import_module", "__import__"}
NOT_INPUT = (".yaml", ".db", "-journal", ".log")
ENTRY_BYTES = 120  # of a state's places in `states` and `ids`


class Mistake(Exception):
    """The file does not keep to the contract."""


def is_users(path: str) -> bool:
    readable = os.path.isfile(path) and os.access(path, os.R_OK)
    return readable and "-packages/" not in path and not path.startswith(LIBRARIES)


def files_below(folder: str) -> List[str]:
    return [os.path.join(at, name) for at, _, names in os.walk(folder) for name in names if name.endswith(".py")]


def imported_files(node: ast.AST, search_path: List[str]) -> List[str]:
    names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
    if isinstance(node, ast.ImportFrom) and node.module and not node.level:
        names = [node.module]
    paths: List[str] = []
    for name in {name.split(".")[0] for name in names} - set(sys.builtin_module_names):
        found = importlib.machinery.PathFinder.find_spec(name, search_path)
        if found and (found.origin is None or is_users(found.origin)):
            for folder in found.submodule_search_locations or []:
                paths += files_below(folder)
            paths += [found.origin] if found.origin else []
    return paths


def called_name(node: ast.AST) -> str:
    return getattr(node.func, "attr", getattr(node.func, "id", "")) if isinstance(node, ast.Call) else ""


def opens_to_write(node: ast.AST) -> bool:
    mode = getattr(node, "args")[1:2] if called_name(node) == "open" else []
    return bool(mode) and isinstance(mode[0], ast.Constant) and str(mode[0].value).startswith(("w", "a"))


def used_files(source: bytes) -> List[str]:
    """The modules that the source imports and the files that it names. If it reads a file whose name it works out,
    that could be any in its folder, or in one below it that it names."""
    nodes = list(ast.walk(ast.parse(source)))
    output = {part for node in filter(opens_to_write, nodes) for part in ast.walk(node)}
    nodes = [node for node in nodes if node not in output]
    values = [node.value for node in nodes if isinstance(node, ast.Constant)]
    texts = {value for value in values if isinstance(value, str) and "\0" not in value}
    search_path = list(sys.path)
    if b"sys.path" in source:  # it may add the folder above, or one that it names
        named = [os.path.join(base, text) for base in (".", "..") for text in ["", *sorted(texts)]]
        search_path += map(os.path.abspath, filter(os.path.isdir, named))
    paths = list(texts) + [path for node in nodes for path in imported_files(node, search_path)]
    arguments = [getattr(node, "args") for node in nodes if called_name(node) in READERS]
    if not all(given and isinstance(given[0], ast.Constant) for given in arguments):
        for folder in filter(os.path.isdir, map(os.path.abspath, {".", *texts})):
            if os.path.commonpath([folder, os.getcwd()]) == os.getcwd():
                paths += [os.path.join(folder, name) for name in os.listdir(folder) if not name.endswith(NOT_INPUT)]
    return paths


def hash_of_files(ending: str) -> str:
    """Of all the files with that ending that the user's file is made of, found without running it."""
    digests: Dict[str, str] = {}
    waiting = [PATH]
    while waiting:
        path = os.path.abspath(waiting.pop())
        if path in digests or not path.endswith(ending) or not (path == PATH or is_users(path)):
            continue
        with open(path, "rb") as file:
            content = file.read()
        digests[path] = hashlib.sha256(content).hexdigest()
        try:
            waiting += used_files(content) if path.endswith(".py") else []
        except (SyntaxError, ValueError):
            if path == PATH:
                compile(content, PATH, "exec")
    return hashlib.sha256(" ".join(sorted(digests.values())).encode()).hexdigest()[:16]


def as_tuples(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    return tuple(map(as_tuples, value)) if value and isinstance(value[0], list) else tuple(value)


def as_number(value: Any, what: str) -> float:
    if type(value) is not int and not isinstance(value, numbers.Real):
        raise Mistake(f"{what} must be a number, not {value!r:.80}")
    if math.isnan(value):
        raise Mistake(f"{what} is nan")
    return max(-1e300, min(float(value), 1e300))


class Requests:
    """A method for each request. States are known to searchlab by their index in `states`."""

    def __init__(self) -> None:
        self.module = types.ModuleType(os.path.splitext(NAME)[0])
        self.states: List[Hashable] = []
        self.ids: Dict[Hashable, int] = {}
        self.held = 0
        self.goals: Dict[bool, List[Any]] = {}  # by whether the search runs backward
        self.warns = False  # only in the process that asks to `describe`, so that a warning comes once

    def function(self, name: str, parameters: str) -> Callable[..., Any]:
        found = getattr(self.module, name, None)
        if not callable(found):
            raise Mistake(f"it must have `def {name}({parameters}):`")
        return found

    def identify(self) -> str:
        return hash_of_files(".py") + hash_of_files("")

    def load(self) -> str:
        """Returns the first half of the identity. The other may change, as the file can keep a log or a cache."""
        identity = hash_of_files(".py")
        self.module.__file__ = PATH
        sys.modules.setdefault(self.module.__name__, self.module)
        with open(PATH, "rb") as file:
            exec(compile(file.read(), PATH, "exec"), self.module.__dict__)
        return identity

    def promise(self, name: str) -> int:
        """2 for consistent, 1 for admissible, and 0 for nothing."""
        for level, variable in (2, "CONSISTENT"), (1, "ADMISSIBLE"):
            said = getattr(self.module, variable, False)
            listed = [said] if isinstance(said, (str, int)) or callable(said) else said or []
            if True in listed or name in [getattr(one, "__name__", one) for one in listed]:
                return level
        return 0

    # A heuristic for another domain.

    def set_goals(self, backward: bool, *arguments: Any) -> int:
        self.function("estimate", "state, goal")
        self.goals[backward] = [as_tuples(argument) for argument in arguments]
        return self.promise("estimate")

    def estimate(self, backward: bool, *arguments: Any) -> float:
        state = [as_tuples(argument) for argument in arguments]
        return min(as_number(self.module.estimate(*state, goal), "an estimate") for goal in self.goals[backward])

    # A domain.

    def describe(self) -> Dict[str, Any]:
        for name, parameters in ("start", "problem"), ("is_goal", "state"), ("successors", "state"):
            self.function(name, parameters)
        self.warns = True
        names = [name[2:] for name, value in vars(self.module).items() if name.startswith("h_") and callable(value)]
        return {
            "heuristics": {name: max(self.promise(name), self.promise("h_" + name)) for name in names},
            "example": str(getattr(self.module, "EXAMPLE", "")),
            "uniform": bool(getattr(self.module, "UNIFORM_COSTS", False)),
        }

    def draw(self, seed: int) -> str:
        problem = self.function("random_problem", "rng")(random.Random(seed))
        if not isinstance(problem, str):
            raise Mistake(f"random_problem must return a problem's text, not {problem!r:.80}")
        return problem

    def number(self, state: Any) -> int:
        try:
            found = self.ids.setdefault(state, len(self.states))
        except TypeError:
            raise Mistake(f"a state must be hashable, but {state!r:.80} is not; use tuples in place of lists") from None
        if found == len(self.states):
            self.states.append(state)
            self.held += sys.getsizeof(state) + ENTRY_BYTES
        return found

    def start(self, problem: str) -> bool:
        self.states, self.ids, self.held = [], {}, 0
        self.number(self.module.start(problem))
        kind = type(self.states[0])
        if self.warns and kind.__eq__ is object.__eq__ and kind.__hash__ is object.__hash__:
            self.warns = False
            print(f"warning: {NAME}: the class {kind.__name__} has no __eq__ and __hash__, so two of its objects never "
                  "count as the same state; use a tuple, or @dataclass(frozen=True)")
        return bool(self.module.is_goal(self.states[0]))

    def successors(self, index: int) -> List[Any]:
        """The bytes that the states take, and then [name, state, cost, whether it is a goal] for each move."""
        moves: List[Any] = []
        made = self.module.successors(self.states[index])
        if made is None:
            raise Mistake("successors must yield its moves, or return a list of them")
        for move in made:
            if not isinstance(move, (tuple, list)) or len(move) != 3:
                raise Mistake(f"successors must yield (the move's name, the next state, its cost), not {move!r:.80}")
            name, state, cost = move
            moves.append([str(name), self.number(state), as_number(cost, "a cost"), bool(self.module.is_goal(state))])
        return [self.held, *moves]

    def h(self, name: str, index: int) -> float:
        return as_number(getattr(self.module, "h_" + name)(self.states[index]), f"the estimate of h_{name}")

    def show(self, index: int) -> str:
        state = self.states[index]
        return str(getattr(self.module, "show", str)(state))


def explain(error: BaseException, told: Set[str]) -> str:
    """One line with the user's file and line. The whole traceback goes to standard error, once."""
    if isinstance(error, Mistake):
        return f"{NAME}: {error}"
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != "<string>"]
    own = [frame for frame in frames if is_users(frame.filename)]
    place: Optional[str] = f"{os.path.basename(own[-1].filename)}:{own[-1].lineno}" if own else None
    cause = traceback.format_exception_only(type(error), error)
    if isinstance(error, SyntaxError) and error.filename:
        place = f"{os.path.basename(error.filename)}:{error.lineno}"
    line = f"{place or NAME}: {cause[-1].strip()}"
    if place and place not in told:
        told.add(place)
        heading = ["Traceback (most recent call last):\n"] if frames else []
        print("".join(heading + traceback.format_list(frames) + cause), end="", file=sys.stderr, flush=True)
    return line


def main() -> None:
    channel = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    os.chdir(FOLDER)
    sys.path.insert(0, FOLDER)
    sys.argv = [PATH]
    requests = Requests()
    told: Set[str] = set()
    decode = json.JSONDecoder().raw_decode
    with open(channel, "r", encoding="utf-8", errors="replace", newline="\n") as lines:
        for line in lines:
            name, *arguments = decode(line)[0]
            try:
                result = getattr(requests, name)(*arguments)
                answer = repr(result) if type(result) is float else json.dumps(result)
            except BaseException as error:  # sys.exit too
                answer = "!" + " ".join(explain(error, told).split())
            reply = (answer + "\n").encode(errors="replace")
            while reply:
                reply = reply[os.write(channel, reply) :]


main()
