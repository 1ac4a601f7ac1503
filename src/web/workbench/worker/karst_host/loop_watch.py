import ast
import time
from collections.abc import Iterator
from types import FrameType

from . import OnLine

# A longer pause between two looks means that they are of different turns.
ONE_TURN_SECONDS = 0.4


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
