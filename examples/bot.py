"""A bot for any game: it plays a legal move at random.

parlor match connect-four "bot:python3 examples/bot.py" easy
"""

import json
import random
import sys
from typing import Any


def choose(position: dict[str, Any]) -> str:
    """The move to make in `position`, an object as `parlor show --json` prints it."""
    legal: list[str] = position["legal"]
    return random.choice(legal)


if __name__ == "__main__":
    for line in sys.stdin:
        print(choose(json.loads(line)), flush=True)
