"""The engine's side of the Gomocup protocol: a line comes in, and its answers go out.

The protocol calls an engine a brain, the program that runs it a manager, and what a point holds
a field.
"""

import re
from collections.abc import Callable
from random import Random
from time import monotonic

from boardgames import __version__
from boardgames.core.grid import Point, Size
from boardgames.gomoku import Level, Rule, Setup, Stone
from boardgames.gomoku.engine.deepening import TABLE_BYTES
from boardgames.gomoku.engine.levels import LevelledSearch
from boardgames.gomoku.engine.position import Position
from boardgames.support.memory import COMPILED
from ui.terminal.output import place

LONGEST_LINE = 4096
# The values of a field.
OWN = 1
THEIRS = 2
BLOCKED = 3
# The bits of `INFO rule`.
EXACTLY_FIVE = 1
RENJU = 4
CARO = 8
COLOURS = {1: Stone.BLACK, 2: Stone.WHITE}  # Of `INFO colour`, which is our own addition.
DEFAULT_INFO = {"timeout_turn": 5000, "timeout_match": 0, "max_memory": 0, "rule": 0}
SWAP2_OPENING_STONES = 3
SWAP2_LIST_LENGTHS = (0, 3, 5)
# A little of a move's time is left for the answer to reach the manager.
USABLE_SHARE = 0.98
SPARE_SECONDS = 0.012
MOVES_AHEAD = 15  # The match's remaining time is shared among so many moves.
SMALL_MEMORY = 64 << 20
SMALL_TABLE_BYTES = 1 << 20

Fields = dict[Point, int]  # In the order in which they were played or listed.


class Brain:
    """Plays for a manager, whose lines go to `hear`. A command that is refused changes nothing."""

    def __init__(self, level: Level, seed: int | None) -> None:
        self.has_ended = False
        self._level = level
        self._chance = Random(seed)
        self._info = dict(DEFAULT_INFO)
        self._search: LevelledSearch | None = None
        self._size: Size | None = None
        self._fields: Fields = {}
        self._colour = Stone.BLACK  # Of the engine's own stones in `_fields`.
        self._stated_colour: Stone | None = None
        self._heard_at = 0.0
        self._info_seconds = 0.0  # The time spent on INFO, which a manager counts to the next move.
        self._listing: str | None = None  # The command whose lines are coming, until DONE.
        self._listed: Fields | None = {}  # `None` after a line of it was refused.
        self._commands: dict[str, Callable[[str], list[str]]] = {
            "START": self._start_square,
            "RECTSTART": lambda text: self._start(*_numbers(text, "width,height")),
            "RESTART": lambda _: self._start(*self._require_size()),
            "TAKEBACK": self._take_back,
            "BEGIN": lambda _: self._move(self._fields),
            "TURN": self._turn,
            "BOARD": lambda _: self._begin_list("BOARD"),
            "SWAP2BOARD": lambda _: self._begin_list("SWAP2BOARD"),
            "INFO": self._take_info,
            "ABOUT": lambda _: [f'name="boardgames", version="{__version__}"'],
            "END": self._end,
        }

    def hear(self, line: str) -> list[str]:
        """Carry out one line from the manager, and return the lines to answer with."""
        self._heard_at = monotonic()
        word, rest = _split(line)
        command = word.upper()
        try:
            if len(line) > LONGEST_LINE:
                raise ValueError(f"a line may have at most {LONGEST_LINE} characters")
            if not command:
                return []
            if command in self._commands:
                self._listing = None
                return self._commands[command](rest)
            if self._listing is None:
                return ["UNKNOWN there is no such command"]
            return self._end_list() if command == "DONE" else self._add_to_list(line)
        except ValueError as error:
            self._listed = None
            return [f"ERROR {error}"]

    def _start_square(self, text: str) -> list[str]:
        (side,) = _numbers(text, "size")
        return self._start(side, side)

    def _start(self, width: int, height: int) -> list[str]:
        self._size = Setup(width, height).size
        self._fields = {}
        self._stated_colour = None
        self._search = None
        self._ready_search()
        if COMPILED:
            return ["OK"]
        return ["MESSAGE this install had no C compiler, so the engine is weak", "OK"]

    def _end(self, _text: str) -> list[str]:
        self.has_ended = True
        return []

    def _take_info(self, text: str) -> list[str]:
        key, value = _split(text)
        key = key.lower()
        table_bytes = self._table_bytes()
        if key in (*DEFAULT_INFO, "time_left"):
            (self._info[key],) = _numbers(value, key)
        elif key == "colour":
            (number,) = _numbers(value, key)
            if number not in COLOURS:
                raise ValueError(f"a colour is 1 or 2, not {number}")
            self._stated_colour = COLOURS[number]
        if table_bytes != self._table_bytes():
            self._search = None
        if self._size is not None:
            self._ready_search()
            self._info_seconds += monotonic() - self._heard_at
        return []

    def _require_size(self) -> Size:
        if self._size is None:
            raise ValueError("START has to come first")
        return self._size

    def _empty_point(self, x: int, y: int, fields: Fields) -> Point:
        self._require_size().require_point(x, y)
        if (x, y) in fields:
            raise ValueError(f"{x},{y} is occupied")
        return x, y

    def _take_back(self, text: str) -> list[str]:
        x, y = _numbers(text, "x,y")
        self._require_size().require_point(x, y)
        if self._fields.pop((x, y), None) is None:
            raise ValueError(f"{x},{y} holds no stone")
        return ["OK"]

    def _turn(self, text: str) -> list[str]:
        x, y = _numbers(text, "x,y")
        point = self._empty_point(x, y, self._fields)
        return self._move(self._fields | {point: THEIRS})

    def _begin_list(self, command: str) -> list[str]:
        self._listing = command
        self._listed = {}
        self._require_size()
        return []

    def _add_to_list(self, line: str) -> list[str]:
        """A list gets one answer, so after an error its remaining lines are passed over."""
        if self._listed is None:
            return []
        if self._listing == "BOARD":
            x, y, field = _numbers(line, "x,y,field")
            if field not in (OWN, THEIRS, BLOCKED):
                raise ValueError(f"a field is 1, 2 or 3, not {field}")
        else:
            x, y = _numbers(line, "x,y")
            field = OWN if len(self._listed) % 2 else THEIRS
        self._listed[self._empty_point(x, y, self._listed)] = field
        return []

    def _end_list(self) -> list[str]:
        command = self._listing
        self._listing = None
        if self._listed is None:
            return []
        if command == "BOARD":
            return self._move(self._listed)
        if len(self._listed) not in SWAP2_LIST_LENGTHS:
            raise ValueError(f"SWAP2BOARD takes 0, 3 or 5 stones, not {len(self._listed)}")
        return self._answer_swap2(self._listed) if self._listed else self._open_swap2()

    def _open_swap2(self) -> list[str]:
        position = self._position({}, Stone.BLACK)
        search = self._ready_search()
        for _ in range(SWAP2_OPENING_STONES):
            position = position.after(search.opening_stone(position, self._seconds()))
        self._take_black(position)
        return [" ".join(map(place, self._fields))]

    def _answer_swap2(self, fields: Fields) -> list[str]:
        """Play on as White, which the engine is in `fields`, or take Black if that is ahead."""
        position = self._position(fields, Stone.WHITE)
        result = self._ready_search().move(position, self._seconds())
        if result.point is None or result.score < 0:
            self._take_black(position)
            return ["SWAP"]
        self._fields = fields | {result.point: OWN}
        self._colour = Stone.WHITE
        return [place(result.point)]

    def _take_black(self, position: Position) -> None:
        self._fields = {
            point: OWN if stone is Stone.BLACK else THEIRS for point, stone in position.stones
        }
        self._colour = Stone.BLACK

    def _move(self, fields: Fields) -> list[str]:
        colour = self._colour_in(fields)
        result = self._ready_search().move(self._position(fields, colour), self._seconds())
        if result.point is None:
            raise ValueError("no point is left to play on")
        self._fields = fields | {result.point: OWN}
        self._colour = colour
        if not result.nodes:
            return [place(result.point)]
        ms = round(1000 * (monotonic() - self._heard_at))
        report = f"depth {result.depth} score {result.score} nodes {result.nodes} ms {ms}"
        return [f"MESSAGE {report}", place(result.point)]

    def _colour_in(self, fields: Fields) -> Stone:
        """The engine's colour, which matters under Renju, and which the protocol does not name."""
        if self._stated_colour is not None:
            return self._stated_colour
        stones = _stones(fields)
        if _is_same_game(_stones(self._fields), stones):
            return self._colour
        return _inferred_colour(stones)

    def _position(self, fields: Fields, own: Stone) -> Position:
        if self._info["rule"] & CARO:
            raise ValueError("the Caro rule is not supported")
        colours = {OWN: own, THEIRS: own.other}
        stones = tuple((point, colours[field]) for point, field in _stones(fields).items())
        blocked = frozenset(point for point, field in fields.items() if field == BLOCKED)
        return Position(self._require_size(), self._rule(), stones, own, blocked)

    def _rule(self) -> Rule:
        if self._info["rule"] & RENJU:
            return Rule.RENJU
        return Rule.STANDARD if self._info["rule"] & EXACTLY_FIVE else Rule.FREESTYLE

    def _ready_search(self) -> LevelledSearch:
        if self._search is None or self._search.rule is not self._rule():
            self._search = LevelledSearch(
                self._level, self._rule(), self._chance, self._table_bytes()
            )
        return self._search

    def _table_bytes(self) -> int:
        return SMALL_TABLE_BYTES if 0 < self._info["max_memory"] < SMALL_MEMORY else TABLE_BYTES

    def _seconds(self) -> float:
        """The time that is left for the search of this move."""
        ms: float = self._info["timeout_turn"]
        if self._info["timeout_match"] or self._info.get("time_left"):
            match_ms = self._info.get("time_left", self._info["timeout_match"])
            ms = min(ms, match_ms / MOVES_AHEAD)
        spent = self._info_seconds + monotonic() - self._heard_at
        self._info_seconds = 0.0
        return USABLE_SHARE * ms / 1000 - SPARE_SECONDS - spent


def _stones(fields: Fields) -> Fields:
    return {point: field for point, field in fields.items() if field != BLOCKED}


def _is_same_game(known: Fields, stones: Fields) -> bool:
    """Whether `stones`, in any order, go on with the known game or go back to a point of it.

    The last stone of the shorter of the two may differ: a manager drops an answer that came too
    late, and a player who has gone back makes another move.
    """
    needed = max(1, min(len(known), len(stones)) - 1)
    start = list(known.items())[:needed]
    return bool(start) and all(stones.get(point) == field for point, field in start)


def _inferred_colour(stones: Fields) -> Stone:
    """The colour of the player to move, in a position whose game the engine has not followed."""
    owners = list(stones.values())
    their_lead = owners.count(THEIRS) - owners.count(OWN)
    # A manager may list the stones in any order, so the counts decide where they fit a normal game.
    if their_lead == 0:
        return Stone.BLACK
    if their_lead == 1:
        return Stone.WHITE
    # A turn was lost. Under Renju the protocol asks for the order of play, and Black began.
    return Stone.BLACK if owners[0] == OWN else Stone.WHITE


def _split(text: str) -> tuple[str, str]:
    """The first word and the rest, of which either may be empty."""
    words = text.split(maxsplit=1)
    first = words[0] if words else ""
    rest = words[1] if len(words) > 1 else ""
    return first, rest


def _numbers(text: str, form: str) -> list[int]:
    """As many whole numbers as `form` names."""
    parts = [part.strip() for part in text.split(",")]
    are_whole = all(re.fullmatch(r"-?\d{1,19}", part) for part in parts)
    if len(parts) != len(form.split(",")) or not are_whole:
        raise ValueError(f"expected {form} in whole numbers")
    return [int(part) for part in parts]
