"""Runs a Kaggle ConnectX agent file, unchanged, as a bot on any Connect Four board.

parlor match connect-four "bot:python3 examples/kaggle_bot.py submission.py" hard
"""

import argparse
import json
import operator
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TextIO

Agent = Callable[..., Any]
Position = dict[str, Any]

# ConnectX's defaults. Only the match's --move-time is enforced.
CONFIGURATION = {
    "inarow": 4,
    "episodeSteps": 1000,
    "actTimeout": 2,
    "timeout": 2,
    "agentTimeout": 60,
    "runTimeout": 1200,
}
OVERAGE_SECONDS = 60


class Fields(dict[str, Any]):
    """Agents read both `observation.board` and `observation["board"]`."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        self.__dict__ = self


def load(path: Path, name: str | None) -> Agent:
    """Runs the file. As on Kaggle, its last callable is the agent, unless one is named."""
    scope: dict[str, Any] = {"__file__": str(path)}
    exec(compile(path.read_bytes(), path, "exec"), scope)  # noqa: S102
    found: list[Agent] = [
        value for key, value in scope.items() if callable(value) and name in (None, key)
    ]
    if not found:
        sys.exit(f"{path} defines no function {name or 'to be the agent'}")
    return found[-1]


def ask(agent: Agent, position: Position, path: Path) -> str:
    """The agent's move. Its columns count from 0, and Parlor's from 1."""
    rows = position["board"]
    board = [int(cell or 0) for row in rows for cell in row]
    observation = Fields(
        board=board,
        mark=int(position["to_move"]),
        step=len(board) - board.count(0),
        remainingOverageTime=OVERAGE_SECONDS,
    )
    configuration = Fields(
        rows=len(rows), columns=len(rows[0]), __raw_path__=str(path), **CONFIGURATION
    )
    # An agent may take fewer than the two arguments.
    count = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    column = agent(*[observation, configuration][:count])
    try:
        return str(operator.index(column) + 1)
    except TypeError:
        sys.exit(f"the agent returned {column!r}, which is not a column")


def take_standard_output() -> TextIO:
    """Keeps it for moves. What the agent prints, even from C, goes to standard error."""
    moves = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return moves


def goes_on(before: Position, now: Position) -> bool:
    """Whether `now` is the same side's next turn in the game of `before`."""
    played: list[str] = now["played"] or []
    return len(played) >= 2 and played[:-2] == before["played"]


def main() -> None:
    """Answers each position on standard input."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the agent's file")
    parser.add_argument("function", nargs="?", help="the agent, if not the last function")
    arguments = parser.parse_args()
    path: Path = arguments.file.resolve()
    if not path.is_file():
        sys.exit(f"there is no file {arguments.file}")
    sys.path.append(str(path.parent))
    moves = take_standard_output()
    agent = load(path, arguments.function)
    before: Position | None = None
    for line in sys.stdin:
        position = json.loads(line)
        if position["game"] != "connect-four":
            sys.exit("a ConnectX agent plays only connect-four")
        # Kaggle runs the file anew for each game, and agents with globals rely on that.
        if before is not None and not goes_on(before, position):
            agent = load(path, arguments.function)
        before = position
        print(ask(agent, position, path), file=moves, flush=True)


if __name__ == "__main__":
    main()
