"""Runs the user's file in Pyodide as `python FILE` would, any number of times in one interpreter."""

import ast
import io
import json
import linecache
import os
import random
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import FrameType, ModuleType
from typing import TextIO

OnLine = Callable[[int], object]

RECURSION_LIMIT = sys.getrecursionlimit()
# A longer pause between two looks means that they are of different turns.
ONE_TURN_SECONDS = 0.4
# What these give may depend on the order of their arguments' items.
ORDER_READERS = {"deque", "enumerate", "filter", "iter", "list", "map", "max", "min", "sorted", "tuple", "zip"}
ORDER_READING_METHODS = {"deque", "extend", "fromkeys", "join", "nlargest", "nsmallest"}


def run(file: str, is_reordered: bool, on_loop: OnLine, on_reordered: OnLine) -> str | None:
    """Returns when the program has ended, with its fault as JSON if it had one."""
    main = ModuleType("__main__")
    main.__file__ = file
    streams = start_process(file, main)
    try:
        with open(file, "rb") as source:
            tree = ast.parse(source.read(), file)
        signal.signal(signal.SIGUSR1, LoopWatch(file, tree, on_loop).look)
        if is_reordered:
            tree = ast.fix_missing_locations(SetMarker().visit(tree))
            vars(main)["karst_reordered"] = lambda items, line: reordered(items, line, on_reordered)
        exec(compile(tree, file, "exec"), vars(main))
    except BaseException as error:
        if not isinstance(error, SystemExit) or error.code or calls_in(error, file)[1:]:
            return json.dumps(fault_of(error, file))
    finally:
        end_process(streams)
    return None


def forget() -> None:
    """Undoes the imports of the code that ran before, and its slips such as `random.seed = 1`."""
    for name in sys.modules.keys() - AT_START:
        del sys.modules[name]
    for module, members in MODULES:
        for name in vars(module).keys() - members.keys():
            del vars(module)[name]
        vars(module).update(members)
    linecache.clearcache()


def start_process(file: str, main: ModuleType) -> list[TextIO]:
    sys.modules["__main__"] = main
    sys.modules.pop("karst", None)
    sys.argv = [file]
    sys.setrecursionlimit(RECURSION_LIMIT)
    random.seed()
    # karst.py has turned the last run's stdout to the log.
    with open("/dev/stdout", "wb") as stdout:
        os.dup2(stdout.fileno(), 1)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
    log = open(2, "wb", closefd=False)  # noqa: SIM115
    sys.stderr = io.TextIOWrapper(log, "utf-8", "backslashreplace", line_buffering=True)
    return [sys.stdout, sys.stderr]


def end_process(streams: list[TextIO]) -> None:
    # The copy of stdout that karst.py made would otherwise stay open.
    for stream in [*streams, getattr(sys.modules.get("karst"), "_answers", None)]:
        with suppress(AttributeError, OSError, ValueError):
            stream.close()  # type: ignore[union-attr]


def calls_in(error: BaseException, file: str) -> list[dict[str, object]]:
    """Those in the user's file, the latest first."""
    frames = reversed(list(traceback.walk_tb(error.__traceback__)))
    return [
        {"line": line, "name": frame.f_code.co_name}
        for frame, line in frames
        if frame.f_code.co_filename == file
    ]


def fault_of(error: BaseException, file: str) -> dict[str, object]:
    if isinstance(error, SyntaxError) and error.filename == file:
        return {"message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    calls = calls_in(error, file)
    if isinstance(error, SystemExit) and isinstance(error.code, str) and len(calls) == 1:
        return {"message": error.code}  # From karst.py, of an answer that it cannot send.
    # The call of karst.play is in every trace, and says nothing.
    first, *callers = [call for call in calls if call["name"] != "<module>"] or calls or [{}]
    fault = {"message": words_of(error), "line": first.get("line"), "callers": callers}
    if isinstance(error, ModuleNotFoundError):
        return fault | {"hint": "A bot in the browser is one file, with karst and Python's standard library."}
    if isinstance(error, KeyError) and (keys := keys_near(error, file)):
        return fault | {"hint": keys}
    return fault


def words_of(error: BaseException) -> str:
    """As the last line of a traceback, with Python's guess at a misspelt name."""
    words = traceback.TracebackException.from_exception(error)
    words.__notes__ = None
    return "".join(words.format_exception_only()).strip()


def keys_near(error: KeyError, file: str) -> str | None:
    """What the dict does hold, where that can be told without running any more of the user's code."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    frame = list(traceback.walk_tb(error.__traceback__))[-1][0]
    if place.filename != file:
        return None
    with open(file, "rb") as source:
        nodes = ast.walk(ast.parse(source.read()))
    span = (place.lineno, place.colno, place.end_colno)
    for node in nodes:
        if isinstance(node, ast.Subscript) and (node.lineno, node.col_offset, node.end_col_offset) == span:
            if any(isinstance(part, ast.Call) for part in ast.walk(node.value)):
                return None
            with suppress(Exception):
                name = ast.unparse(node.value)
                keys = list(eval(name, frame.f_globals, dict(frame.f_locals)))
                listed = ", ".join(map(repr, keys[:20])) + (", …" if keys[20:] else "")
                return f"{name} has the keys {listed}." if keys else f"{name} is empty."
    return None


class LoopWatch:
    """Finds the loop in which a slow turn is stuck, from a look at the stack now and then."""

    def __init__(self, file: str, tree: ast.AST, on_loop: OnLine) -> None:
        self.file = file
        self.on_loop = on_loop
        self.loops = [node for node in ast.walk(tree) if isinstance(node, ast.While | ast.For)]
        self.looked_at = 0.0
        # The calls that were under way at every look, the latest first, with the lines that they were on.
        self.lasting: dict[FrameType, set[int]] = {}

    def look(self, _signal: int, frame: FrameType | None) -> None:
        now = {call: {call.f_lineno or 0} for call in self.calls_from(frame)}
        if time.monotonic() - self.looked_at < ONE_TURN_SECONDS:
            now = {call: lines | self.lasting[call] for call, lines in now.items() if call in self.lasting}
        self.lasting, self.looked_at = now, time.monotonic()
        if line := self.stuck_line():
            self.on_loop(line)

    def calls_from(self, frame: FrameType | None) -> Iterator[FrameType]:
        while frame:
            if frame.f_code.co_filename == self.file:
                yield frame
            frame = frame.f_back

    def stuck_line(self) -> int | None:
        """A `while` is the likelier to be endless, even if every look fell in a `for` inside it."""
        around = [
            loop
            for lines in self.lasting.values()
            for loop in reversed(self.loops)
            if loop.lineno <= min(lines) and max(lines) <= (loop.end_lineno or 0)
        ]
        around.sort(key=lambda loop: isinstance(loop, ast.For))
        return around[0].lineno if around else min(next(iter(self.lasting.values()), {0}))


class SetMarker(ast.NodeTransformer):
    """Passes all that the code goes through in order by way of `reordered`."""

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.For() | ast.comprehension():
                node.iter = marked(node.iter)
            case ast.Starred(ctx=ast.Load()):
                node.value = marked(node.value)
            case ast.Call(func=ast.Attribute(attr="pop") as method, args=[]):
                method.value = marked(method.value)
            case ast.Call(func=ast.Name(id=name)) if name in ORDER_READERS:
                node.args = [marked(argument) for argument in node.args]
            case ast.Call(func=ast.Attribute(attr=name)) if name in ORDER_READING_METHODS:
                node.args = [marked(argument) for argument in node.args]
        return node


def marked(node: ast.expr) -> ast.expr:
    if isinstance(node, ast.Starred):
        return node
    call = ast.Call(ast.Name("karst_reordered", ast.Load()), [node, ast.Constant(node.lineno)], [])
    return ast.copy_location(call, node)


def reordered(items: object, line: int, on_reordered: OnLine) -> object:
    """This Python hashes with 32 bits, so only a set of small whole numbers has the order that it has elsewhere."""
    if not isinstance(items, set | frozenset) or len(items) < 2:
        return items
    if all(isinstance(item, int) and abs(item) < 2**31 - 1 for item in items):
        return items
    on_reordered(line)
    return Backwards(items)


class Backwards:
    def __init__(self, items: set[object] | frozenset[object]) -> None:
        self.items = items

    def __iter__(self) -> Iterator[object]:
        return reversed(list(self.items))

    def pop(self) -> object:
        item = next(iter(self))
        self.items.remove(item)  # type: ignore[union-attr]
        return item


MODULES = [(module, dict(vars(module))) for module in sys.modules.values() if type(module) is ModuleType]
AT_START = set(sys.modules)
