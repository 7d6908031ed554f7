"""`boardgames-cli history`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from typing import Any

from boardgames.gomoku.codec import HUMAN, turns
from boardgames.gomoku.setup import Rule
from boardgames.history.database import Database
from boardgames.history.errors import Rescue
from boardgames.history.store import Store
from boardgames.history.summary import Summary
from boardgames.support.text import printable
from ui.runtime import folders
from ui.terminal.output import warn

PURPOSE = "list the stored games, newest first"
WAIT_SECONDS = 5
LINE = "{:<16}  {:<11}  {:<13}  {:<10}  {:>9}  {:>5}  {}"


@contextmanager
def opened_store() -> Iterator[Store]:
    def tell(rescue: Rescue) -> None:
        warn(
            f"the history was damaged, and is now {rescue.aside}; "
            f"games recovered: {rescue.whole} whole, {rescue.in_part} in part"
        )

    with closing(Database(folders.history_file(), tell, WAIT_SECONDS)) as database:
        yield Store(database)


def run(options: Namespace) -> None:
    """Print a line for each game."""
    listed = 0
    with opened_store() as store:
        for listed, game in enumerate(store.newest_first(), start=1):
            if listed == 1 and not options.json:
                print(
                    LINE.format("Started", "Game", "Board", "Outcome", "Seconds", "Moves", "Notes")
                )
            print(
                json.dumps(_fields(store, game)) if options.json else _for_people(game), flush=True
            )
    if not listed and not options.json:
        print("No games yet. Each is stored from its first move.", flush=True)


def _fields(store: Store, game: Summary) -> dict[str, Any]:
    fields = {
        "game": game.game,
        "width": game.width,
        "height": game.height,
        "outcome": game.outcome,
        "seconds": game.ms / 1000,
        "started": _started(game).isoformat(timespec="seconds"),
        "assisted": game.assisted,
    }
    if game.game == "minesweeper":
        return fields | {"mines": game.mines, "bbbv": game.bbbv, "no_guess": game.no_guess}
    moves = store.moves(game)
    return fields | {
        "rule": game.rule,
        "moves": turns(moves),
        "complete": len(moves) == game.move_count,
        "opponent": game.opponent,
        "side": game.side,
    }


def _for_people(game: Summary) -> str:
    notes = [f"3BV {game.bbbv}"] if game.bbbv else []
    notes += [game.rule] if game.rule in (Rule.STANDARD, Rule.RENJU) else []
    notes += [f"against {printable(game.opponent or '')}"] * (game.opponent not in (None, HUMAN))
    notes += (
        ["no-guess"] * bool(game.no_guess)
        + ["in progress"] * game.open
        + ["assisted"] * game.assisted
    )
    return LINE.format(
        _started(game).astimezone().strftime("%Y-%m-%d %H:%M"),
        game.game,
        f"{game.width}x{game.height}" + (f"/{game.mines}" if game.mines else ""),
        game.outcome,
        f"{game.ms / 1000:.2f}",
        game.move_count,
        ", ".join(notes),
    ).rstrip()


def _started(game: Summary) -> datetime:
    return datetime.fromtimestamp(game.started / 1e6, UTC)
