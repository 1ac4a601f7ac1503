"""Starts `karst env`, and exchanges lines of JSON with it."""

import contextlib
import json
import os
import shlex
import shutil
import subprocess
import tempfile
import weakref
from collections.abc import Mapping, Sequence
from typing import IO, NoReturn, cast

from karst_env.version import VERSION

EXIT_SECONDS = 5


class KarstError(RuntimeError):
    """Karst is missing, has another version, refuses its settings or has died."""


class Process:
    """It ends when its input is closed, which the system does too if Python is killed."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self._command = _find_karst()
        # A file, as nobody reads a pipe while all goes well.
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            self._child = subprocess.Popen(
                [*self._command, "env", *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                bufsize=2**20,
                # Ctrl-C is for Python, which may catch it and go on.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            self._log.close()
            raise KarstError(f"cannot start {self._command[0]}: {error.strerror}") from None
        self._input = cast(IO[bytes], self._child.stdin)
        self._output = cast(IO[bytes], self._child.stdout)
        self._asked = 0
        self._is_in_step = True
        self._end = weakref.finalize(self, _end, self._child, self._log, os.getpid())
        _living.add(self)

    @property
    def pid(self) -> int:
        return self._child.pid

    def ask(self, request: Mapping[str, object]) -> object:
        if not self._end.alive or self._input.closed:
            raise KarstError("this environment is closed, or was made in another process")
        line = json.dumps(request).encode() + b"\n"
        if not self._is_in_step:
            self._catch_up()
        self._is_in_step = False
        self._send(line)
        answer = json.loads(self._read())
        self._is_in_step = True
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer

    def check_version(self, version: str | None = None) -> None:
        """Asks the program, if it has not said its version."""
        if version is None:
            asked = subprocess.run([*self._command, "--version"], capture_output=True, text=True)
            version = asked.stdout.strip() if asked.returncode == 0 else VERSION
        if version != VERSION:
            self.close()
            raise KarstError(
                f"karst_env is version {VERSION}, but {' '.join(self._command)} is version {version[:40]!r}. "
                "Install the Python package from that Karst, or set KARST to the right program."
            )

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            'a Karst environment cannot be copied or pickled; to search, use "clone" of `karst env`'
        )

    def close(self) -> None:
        self._end()

    def _catch_up(self) -> None:
        """After Ctrl-C an answer may be unread. A wrong request marks where it ends."""
        self._asked += 1
        mark = f"catch-up-{self._asked}"
        self._send(b"\n" + json.dumps({"type": mark}).encode() + b"\n")
        while mark.encode() not in self._read():
            pass

    def _send(self, line: bytes) -> None:
        # If it has died, the read that follows says how.
        with contextlib.suppress(OSError):
            self._input.write(line)
            self._input.flush()

    def _read(self) -> bytes:
        line = self._output.readline()
        if line.endswith(b"\n"):
            return line
        code = self._child.wait()
        self._log.seek(0)
        said = self._log.read().decode(errors="replace").strip()[-2000:]
        if code == 2:
            raise KarstError(said.removeprefix("karst: "))
        how = f"was killed by signal {-code}" if code < 0 else f"ended with exit code {code}"
        raise KarstError(f"the Karst process {how}. {said}".strip())


def _find_karst() -> list[str]:
    named = os.environ.get("KARST", "").strip()
    words = [named] if os.path.exists(named) else _split_command(named) or ["karst"]
    if words[0].endswith(".js") and os.path.isfile(words[0]):
        words.insert(0, "node")
    program = shutil.which(words[0])
    if program:
        return [program, *words[1:]]
    if named:
        raise KarstError(f"the variable KARST is {named!r}, but there is no program {words[0]!r}")
    raise KarstError("there is no program karst on the PATH. Install Karst, or set the variable KARST to it.")


def _split_command(command: str, is_windows: bool = os.name == "nt") -> list[str]:
    """Words as a shell reads them. On Windows a backslash and an apostrophe are parts of a path."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if is_windows:
        words.escape, words.quotes = "", '"'
    try:
        return list(words)
    except ValueError as error:
        raise KarstError(f"the variable KARST is {command!r}, which is no file or command: {error}") from None


def _end(child: "subprocess.Popen[bytes]", log: IO[bytes], owner: int) -> None:
    for stream in (child.stdin, child.stdout, log):
        with contextlib.suppress(OSError):
            cast(IO[bytes], stream).close()
    if os.getpid() != owner:
        return
    try:
        child.wait(EXIT_SECONDS)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()


def _let_go() -> None:
    """A forked child that held the pipe open would keep Karst alive after its parent."""
    for process in _living:
        process.close()


_living: "weakref.WeakSet[Process]" = weakref.WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_let_go)
