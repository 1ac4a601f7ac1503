"""Speaks Karst's bot protocol: one JSON object a line, on stdin and stdout."""

import json
import os
import random
import sys
from typing import Any, Callable, Dict, Optional, Protocol

Message = Dict[str, Any]


class Player(Protocol):
    def turn(self, turn: Message) -> object: ...


# The real stdout is kept for answers. From here on, whatever is printed goes to stderr, the log.
_answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(2, 1)
sys.stdout = sys.stderr


def play(
    new_bot: Callable[[Message], Player], on_end: Optional[Callable[[Any, Message], object]] = None
) -> None:
    """Calls new_bot(start) for each game, that bot's turn(turn) for each action, and on_end(bot, end)."""
    for line in sys.stdin.buffer:
        message = json.loads(line)
        if message["type"] == "start":
            random.seed(message["botSeed"])
            bot = new_bot(message)
            _send({"type": "ready", "reusable": True})
        elif message["type"] == "turn":
            if "error" in message:
                print("refused:", message["error"])
            _send(bot.turn(message))
        elif message["type"] == "end" and on_end:
            on_end(bot, message)


def _plain(value: object) -> object:
    """The numbers, booleans and arrays of numpy and its like know their plain form."""
    convert = getattr(value, "tolist", None)
    plain = convert() if callable(convert) else value
    if type(plain) is not type(value):
        return plain
    if hasattr(value, "dtype") and hasattr(value, "is_integer"):
        return float(str(value))  # A long double has none.
    raise TypeError(f"it holds a value of type {type(value).__name__}")


_encoder = json.JSONEncoder(default=_plain, allow_nan=False)


def _send(answer: object) -> None:
    try:
        line = _encoder.encode(answer)
    except (TypeError, ValueError) as error:
        cause = "it holds NaN or an infinity" if "Out of range float" in str(error) else error
        sys.exit(
            f"Cannot send the answer {answer!r:.300}: {cause}.\n"
            "An answer is made of dicts, lists, text, finite numbers, True, False and None."
        )
    _answers.write(line + "\n")
    _answers.flush()
