"""Our own record of a game, as JSON."""

import json
from typing import Any

from boardgames.codec import GAME_NAMES, PlainMove, codec_for
from boardgames.errors import FormatError, IllegalMoveError
from boardgames.formats.saved import LONGEST_MS, MOST_MOVES, SavedGame, Written
from boardgames.game import Record
from boardgames.text import decode, printable

SIGNATURE = "boardgames"
VERSION = 1


def write(saved: SavedGame) -> Written:
    """A move or a row to a line, so that a person can read it."""
    codec = codec_for(saved.game)
    head: dict[str, Any] = {
        "format": SIGNATURE,
        "version": VERSION,
        "game": saved.game,
        "ms": saved.ms,
    }
    head |= {"players": saved.players} if saved.players else {}
    text = json.dumps(head | {"setup": codec.write_setup(saved.record.setup)}, indent=2)
    moves = ",".join(
        f"\n    {json.dumps(codec.write_move(it)._asdict())}" for it in saved.record.moves
    )
    text = text.removesuffix("\n}") + f',\n  "moves": [{moves}\n  ]\n}}\n'
    return Written(text.encode(), [])


def read(content: bytes) -> list[SavedGame]:
    """Raises `FormatError` unless it is a whole game whose every move is legal."""
    values = _parse(content)
    name, moves, ms = values.get("game"), values.get("moves"), values.get("ms", 0)
    if name not in GAME_NAMES:
        raise FormatError(f"its game is neither {' nor '.join(GAME_NAMES)}")
    if not (isinstance(moves, list) and isinstance(values.get("setup"), dict) and _is_time(ms)):
        raise FormatError("its set-up, its time or its moves are missing or garbled")
    if len(moves) > MOST_MOVES:
        raise FormatError(f"it has more than the limit of {MOST_MOVES:,} moves")
    codec = codec_for(name)
    try:
        setup = codec.read_setup(values["setup"])
    except (ValueError, TypeError, KeyError) as error:
        raise FormatError(f"its set-up is impossible: {_cause(error)}") from error
    game = codec.replay(Record(setup))
    for number, move in enumerate(moves, start=1):
        try:
            plain = PlainMove(move["kind"], move.get("x"), move.get("y"), move.get("ms", 0))
            if not _is_time(plain.ms):
                raise ValueError("its time is no whole number of milliseconds")
            game.play(codec.read_move(plain))
        except IllegalMoveError as error:
            raise FormatError(f"move {number} is illegal: {error}") from error
        except (ValueError, TypeError, KeyError) as error:
            raise FormatError(f"move {number} is garbled: {_cause(error)}") from error
        if game.setup != setup:
            raise FormatError(f"move {number} opens a cell, but the set-up has no layout")
    names = values["players"][:2] if isinstance(values.get("players"), list) else []
    players = tuple(printable(it) for it in names if isinstance(it, str))
    return [SavedGame(name, game.record, max(ms, game.moves[-1].ms if game.moves else 0), players)]


def _parse(content: bytes) -> dict[str, Any]:
    text = decode(content).strip()
    if not text.startswith("{"):
        raise FormatError("it is not a game saved by boardgames" if text else "it is empty")
    # Parsing comes before counting the moves, and needs far more memory than the text.
    if text.count("[") + text.count("{") > 2 * MOST_MOVES or text.count(",") > 5 * MOST_MOVES:
        raise FormatError(f"it holds more than the limit of {MOST_MOVES:,} moves would need")
    try:
        values: dict[str, Any] = json.loads(text)
    except json.JSONDecodeError as error:
        raise FormatError(f"it is cut off or garbled at line {error.lineno}") from error
    except (ValueError, RecursionError) as error:
        raise FormatError("it has a number too long, or lists nested too deep") from error
    version = values.get("version")
    if values.get("format") != SIGNATURE or not isinstance(version, int) or version < 1:
        raise FormatError("it is not a game saved by boardgames")
    if version > VERSION:
        raise FormatError("it was saved by a newer version of boardgames")
    return values


def _is_time(ms: object) -> bool:
    return isinstance(ms, int) and 0 <= ms <= LONGEST_MS


def _cause(error: Exception) -> str:
    text = f"{error} is missing or unknown" if isinstance(error, KeyError) else str(error)
    return printable(text, 200)
