"""Turns an exception into what the page shows: a message, a line of the user's, and perhaps a hint."""

import ast
import re
import traceback
from contextlib import suppress
from types import FrameType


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
    if len(calls) == 1 and last_frame_of(error).f_globals.get("__name__") == "karst":
        return {"message": words_of(error), **misfit_in(error, file)}
    # The call of karst.play is in every trace, and says nothing.
    first, *callers = [call for call in calls if call["name"] != "<module>"] or calls or [{}]
    fault = {"message": words_of(error), "line": first.get("line"), "callers": callers}
    if isinstance(error, ModuleNotFoundError):
        return fault | {"hint": "A bot in the browser is one file, with karst and Python's standard library."}
    if isinstance(error, KeyError) and (keys := keys_near(error, file)):
        return fault | {"hint": keys}
    return fault


def last_frame_of(error: BaseException) -> FrameType:
    return list(traceback.walk_tb(error.__traceback__))[-1][0]


def misfit_in(error: BaseException, file: str) -> dict[str, object]:
    """Where karst.py itself has failed, most often since the class is not as it expects."""
    if not re.search(r"argument|attribute 'turn'", str(error)):
        return {}
    method = re.search(r"(turn|__init__)\b", str(error))
    name = method[1] if method else "__init__"
    nodes = list(ast.walk(tree_of(file)))
    places: list[ast.stmt] = [
        node
        for node in nodes
        if isinstance(node, ast.FunctionDef) and node.name.strip("_") == name.strip("_")
    ]
    places = places or [node for node in nodes if isinstance(node, ast.ClassDef)]
    signature = "def turn(self, turn):" if name == "turn" else "def __init__(self, start):"
    return {
        "line": places[-1].lineno if places else None,
        "hint": f'The class needs "{signature}", indented within it.',
    }


def tree_of(file: str) -> ast.Module:
    with open(file, "rb") as source:
        return ast.parse(source.read(), file)


def words_of(error: BaseException) -> str:
    """As the last line of a traceback, with Python's guess at a misspelt name."""
    words = traceback.TracebackException.from_exception(error, limit=0)
    words.__notes__ = None
    return "".join(words.format_exception_only()).strip()


def keys_near(error: KeyError, file: str) -> str | None:
    """What the dict does hold, where that can be told without running any more of the user's code."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    frame = last_frame_of(error)
    if place.filename != file:
        return None
    span = (place.lineno, place.colno, place.end_colno)
    for node in ast.walk(tree_of(file)):
        if isinstance(node, ast.Subscript) and (node.lineno, node.col_offset, node.end_col_offset) == span:
            if any(isinstance(part, ast.Call) for part in ast.walk(node.value)):
                return None
            with suppress(Exception):
                name = ast.unparse(node.value)
                keys = list(eval(name, frame.f_globals, dict(frame.f_locals)))
                listed = ", ".join(map(repr, keys[:20])) + (", …" if keys[20:] else "")
                return f"{name} has the keys {listed}." if keys else f"{name} is empty."
    return None
