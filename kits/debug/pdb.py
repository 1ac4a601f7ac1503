"""Stands in front of Python's own pdb, whose prompt would be lost in the pipes of the bot protocol.

Karst puts this folder on a bot's PYTHONPATH. Nothing here runs until `breakpoint()` or `import pdb` does. The
prompt goes to Karst, which has the terminal, through the socket or the named pipe in KARST_PROMPT.
"""

from __future__ import annotations

import importlib.machinery
import importlib.util
import io
import json
import os
import socket
import sys
from types import FrameType, ModuleType
from typing import BinaryIO, NoReturn, TextIO, cast

ADVICE = (
    "the debugger needs a terminal and no clock. Play with `karst run --time-limit 0` at a terminal,\n"
    "without -j or a pipe. To play on without stopping, take the breakpoint out, or set PYTHONBREAKPOINT=0."
)


class Terminal(io.TextIOBase):
    """Karst's terminal, for as long as one stop lasts."""

    pipe: BinaryIO | None = None

    def take(self, address: str) -> None:
        if sys.platform == "win32":
            self.pipe = open(address, "r+b", buffering=0)
        else:
            with socket.socket(socket.AF_UNIX) as connection:
                connection.connect(address)
                self.pipe = cast(BinaryIO, connection.makefile("rwb"))

    def give_back(self) -> None:
        if self.pipe:
            self.pipe.close()
        self.pipe = None

    def write(self, text: str) -> int:
        if self.pipe:
            self.send("print", text)
        else:
            os.write(2, text.encode(errors="replace"))
        return len(text)

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        return self.ask("read")

    def ask(self, request: str) -> str:
        self.send(request)
        line = self.pipe.readline() if self.pipe else b""
        if not line:
            os._exit(1)  # Karst has gone.
        return line.decode()

    def send(self, request: str, text: str = "") -> None:
        if self.pipe:
            self.pipe.write(json.dumps({"request": request, "text": text}).encode() + b"\n")
            self.pipe.flush()


def load_original() -> ModuleType:
    here = os.path.dirname(os.path.realpath(__file__))
    elsewhere = [folder for folder in sys.path if os.path.realpath(folder) != here]
    spec = importlib.machinery.PathFinder.find_spec("pdb", elsewhere)
    if not spec or not spec.loader:
        raise ModuleNotFoundError("No module named 'pdb'", name="pdb")
    module = importlib.util.module_from_spec(spec)
    # An import gives what it finds under this name once it is done.
    sys.modules["pdb"] = module
    spec.loader.exec_module(module)
    return module


def refuse(frame: FrameType | None) -> NoReturn:
    place = f"{frame.f_code.co_filename}, line {frame.f_lineno}: " if frame else ""
    if sys.stderr:
        sys.stderr.flush()
    os.write(2, f"{place}{ADVICE}\n".encode(errors="replace"))
    # Not by an exception, which the bot might catch.
    os._exit(1)


original = load_original()
terminal = Terminal()


class Pdb(original.Pdb):  # type: ignore[name-defined,misc]
    def is_ours(self) -> bool:
        """Other debuggers build on pdb, and bring their own input."""
        return type(self) is Pdb and self.stdin in (sys.__stdin__, terminal)

    def interaction(self, frame: FrameType | None, trouble: object) -> None:
        if not self.is_ours() or terminal.pipe:
            super().interaction(frame, trouble)
            return
        if os.path.exists(os.environ.get("KARST_PASS_OVER", "")):
            self.set_continue()  # This is one of the turns before that of `--turn`.
            return
        try:
            terminal.take(os.environ["KARST_PROMPT"])
        except (KeyError, OSError):
            refuse(frame)
        streams = sys.stdin, sys.stdout
        self.stdin: TextIO = cast(TextIO, terminal)
        self.stdout = sys.stdin = sys.stdout = self.stdin
        self.use_rawinput = False
        try:
            super().interaction(frame, trouble)
        finally:
            sys.stdin, sys.stdout = streams
            terminal.give_back()

    def do_quit(self, argument: str) -> object:
        """q(uit) | exit: ends the run, as Ctrl-C does."""
        return terminal.ask("quit") if self.is_ours() else super().do_quit(argument)

    do_q = do_exit = do_quit


setattr(original, "Pdb", Pdb)

if __name__ == "__main__":
    original.main()
