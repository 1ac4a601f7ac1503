"""Speaks Karst's bot protocol: one JSON object a line, on stdin and stdout."""

import json
import os
import random
import sys

# The real stdout is kept for answers. From here on, whatever is printed goes to stderr, the log.
_answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(2, 1)
sys.stdout = sys.stderr


def play(new_bot):
    """Calls new_bot(start) for each game, and that bot's turn(turn) for each action."""
    bot = None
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


def _send(answer):
    _answers.write(json.dumps(answer) + "\n")
    _answers.flush()
