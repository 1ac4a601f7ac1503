"""Runs the user's file in Pyodide as `python FILE` would, any number of times in one interpreter."""

import ast
import io
import json
import linecache
import os
import signal
import sys
from contextlib import suppress
from random import seed
from types import ModuleType
from typing import TextIO

from . import OnLine
from .faults import calls_in, fault_of, tree_of
from .loop_watch import LoopWatch
from .set_order import SetMarker, reordered

RECURSION_LIMIT = sys.getrecursionlimit()


def run(file: str, is_reordered: bool, on_loop: OnLine, on_reordered: OnLine) -> str | None:
    """Returns when the program has ended, with its fault as JSON if it had one."""
    main = ModuleType("__main__")
    main.__file__ = file
    streams = start_process(file, main)
    try:
        tree = tree_of(file)
        signal.signal(signal.SIGUSR1, LoopWatch(file, tree, on_loop).look)
        if is_reordered:
            ast.fix_missing_locations(SetMarker().visit(tree))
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
    seed()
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


MODULES = [
    (module, dict(vars(module)))
    for name, module in sys.modules.items()
    if type(module) is ModuleType and not name.startswith("karst_host")
]
AT_START = set(sys.modules)
