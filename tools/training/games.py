"""Games of self-play as they are kept on disk: a shard is a gzipped file with one game a line."""

import gzip
import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from boardgames.gomoku.setup import Rule

SUFFIX = ".jsonl.gz"


class Game(NamedTuple):
    """A game in the engine's cells, with the search's `best` move and score before each move.

    The first of `moves` are a random opening, which has neither.
    """

    rule: Rule
    side: int
    moves: list[int]
    best: list[int]
    scores: list[int]


def write_shard(path: Path, games: Iterable[Game]) -> None:
    """Write the file whole or not at all, so that training can be stopped at any moment."""
    lines = "".join(json.dumps(game, separators=(",", ":")) + "\n" for game in games)
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(gzip.compress(lines.encode()))
    unfinished.replace(path)


def read_shard(path: Path) -> list[Game]:
    """The games of a file that `write_shard` wrote."""
    rows = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    return [Game(Rule(rule), *rest) for rule, *rest in rows]
