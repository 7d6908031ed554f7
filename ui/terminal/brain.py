"""The engine's side of the Gomocup protocol: a line comes in, and its answers go out."""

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
OWN, THEIRS, BLOCKED = 1, 2, 3
EXACTLY_FIVE, RENJU, CARO = 1, 4, 8
DEFAULT_INFO = {"timeout_turn": 5000, "timeout_match": 0, "max_memory": 0, "rule": 0}
SPARE_SECONDS = 0.012  # For the answer to reach the manager.
MOVES_AHEAD = 15  # A move may take this share of the match's remaining time.
SMALL_MEMORY = 64 << 20


class Brain:
    """Keeps the manager's board. A command that is refused changes nothing."""

    def __init__(self, level: Level, seed: int | None) -> None:
        self.has_ended = False
        self._level, self._chance = level, Random(seed)
        self._info = dict(DEFAULT_INFO)
        self._size: Size | None = None
        self._fields: dict[Point, int] = {}
        self._player: LevelledSearch | None = None
        self._heard = 0.0
        self._prepared = 0.0  # The time spent on INFO, which a manager counts to the next move.
        self._listing: str | None = None  # The command whose lines are coming, until DONE.
        self._listed: dict[Point, int] | None = {}  # `None` after a line of it was refused.
        self._commands: dict[str, Callable[[str], list[str]]] = {
            "START": lambda text: self._start(*_numbers(text, "size") * 2),
            "RECTSTART": lambda text: self._start(*_numbers(text, "width,height")),
            "RESTART": lambda _: self._start(*self._board()),
            "TAKEBACK": self._take_back,
            "BEGIN": lambda _: self._move(),
            "TURN": self._turn,
            "BOARD": lambda _: self._begin_list("BOARD"),
            "SWAP2BOARD": lambda _: self._begin_list("SWAP2BOARD"),
            "INFO": self._take_info,
            "ABOUT": lambda _: [f'name="boardgames", version="{__version__}"'],
            "END": self._end,
        }

    def hear(self, line: str) -> list[str]:
        self._heard = monotonic()
        word, rest = _split(line)
        try:
            if len(line) > LONGEST_LINE:
                raise ValueError(f"a line may have at most {LONGEST_LINE} characters")
            if not word:
                return []
            if word.upper() in self._commands:
                self._listing = None
                return self._commands[word.upper()](rest)
            if self._listing is None:
                return ["UNKNOWN there is no such command"]
            return self._end_list() if word.upper() == "DONE" else self._add_to_list(line)
        except ValueError as error:
            self._listed = None
            return [f"ERROR {error}"]

    def _start(self, width: int, height: int) -> list[str]:
        self._size, self._fields, self._player = Setup(width, height).size, {}, None
        self._ready_player()
        slow = "MESSAGE this install had no C compiler, so the engine is weak"
        return ["OK"] if COMPILED else [slow, "OK"]

    def _end(self, _text: str) -> list[str]:
        self.has_ended = True
        return []

    def _take_info(self, text: str) -> list[str]:
        key, value = _split(text)
        key = key.lower()
        table = self._table_bytes()
        if key in (*DEFAULT_INFO, "time_left"):
            (self._info[key],) = _numbers(value, key)
        if table != self._table_bytes():
            self._player = None
        if self._size is not None:
            self._ready_player()
            self._prepared += monotonic() - self._heard
        return []

    def _board(self) -> Size:
        if self._size is None:
            raise ValueError("START has to come first")
        return self._size

    def _empty_point(self, x: int, y: int, fields: dict[Point, int]) -> Point:
        self._board().require_point(x, y)
        if (x, y) in fields:
            raise ValueError(f"{x},{y} is occupied")
        return x, y

    def _take_back(self, text: str) -> list[str]:
        x, y = _numbers(text, "x,y")
        self._board().require_point(x, y)
        if self._fields.pop((x, y), None) is None:
            raise ValueError(f"{x},{y} holds no stone")
        return ["OK"]

    def _turn(self, text: str) -> list[str]:
        x, y = _numbers(text, "x,y")
        return self._move(self._fields | {self._empty_point(x, y, self._fields): THEIRS})

    def _begin_list(self, command: str) -> list[str]:
        self._listing, self._listed = command, {}
        self._board()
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
            (x, y), field = _numbers(line, "x,y"), (THEIRS, OWN)[len(self._listed) % 2]
        self._listed[self._empty_point(x, y, self._listed)] = field
        return []

    def _end_list(self) -> list[str]:
        command, self._listing = self._listing, None
        if self._listed is None:
            return []
        return self._move(self._listed) if command == "BOARD" else self._swap2(self._listed)

    def _swap2(self, fields: dict[Point, int]) -> list[str]:
        """In `fields` the engine is white."""
        if len(fields) not in (0, 3, 5):
            raise ValueError(f"SWAP2BOARD takes 0, 3 or 5 stones, not {len(fields)}")
        position, player = self._position(fields), self._ready_player()
        if not fields:
            for _ in range(3):
                position = position.after(player.opening_stone(position, self._seconds()))
        else:
            thought = player.move(position, self._seconds())
            if thought.point is not None and thought.score >= 0:
                self._fields = fields | {thought.point: OWN}
                return [place(thought.point)]
        self._fields = {
            it: OWN if stone is Stone.BLACK else THEIRS for it, stone in position.stones
        }
        return ["SWAP" if fields else " ".join(map(place, self._fields))]

    def _move(self, fields: dict[Point, int] | None = None) -> list[str]:
        fields = self._fields if fields is None else fields
        thought = self._ready_player().move(self._position(fields), self._seconds())
        if thought.point is None:
            raise ValueError("no point is left to play on")
        self._fields = fields | {thought.point: OWN}
        ms = round(1000 * (monotonic() - self._heard))
        report = f"depth {thought.depth} score {thought.score} nodes {thought.nodes} ms {ms}"
        return [f"MESSAGE {report}"] * bool(thought.nodes) + [place(thought.point)]

    def _position(self, fields: dict[Point, int]) -> Position:
        """The protocol names no colours. Whoever has more stones began."""
        if self._info["rule"] & CARO:
            raise ValueError("the Caro rule is not supported")
        owners = list(fields.values())
        own = Stone.WHITE if owners.count(THEIRS) > owners.count(OWN) else Stone.BLACK
        colours = {OWN: own, THEIRS: own.other}
        stones = tuple((it, colours[field]) for it, field in fields.items() if field != BLOCKED)
        blocked = frozenset(it for it, field in fields.items() if field == BLOCKED)
        return Position(self._board(), self._rule(), stones, own, blocked)

    def _rule(self) -> Rule:
        if self._info["rule"] & RENJU:
            return Rule.RENJU
        return Rule.STANDARD if self._info["rule"] & EXACTLY_FIVE else Rule.FREESTYLE

    def _ready_player(self) -> LevelledSearch:
        if self._player is None or self._player.rule is not self._rule():
            self._player = LevelledSearch(
                self._level, self._rule(), self._chance, self._table_bytes()
            )
        return self._player

    def _table_bytes(self) -> int:
        return 1 << 20 if 0 < self._info["max_memory"] < SMALL_MEMORY else TABLE_BYTES

    def _seconds(self) -> float:
        ms: float = self._info["timeout_turn"]
        if self._info["timeout_match"] or self._info.get("time_left"):
            ms = min(ms, self._info.get("time_left", self._info["timeout_match"]) / MOVES_AHEAD)
        spent, self._prepared = self._prepared + monotonic() - self._heard, 0
        return 0.98 * ms / 1000 - SPARE_SECONDS - spent


def _split(text: str) -> tuple[str, str]:
    word, rest, *_ = [*text.split(maxsplit=1), "", ""]
    return word, rest


def _numbers(text: str, form: str) -> list[int]:
    """As many whole numbers as `form` names."""
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != len(form.split(",")) or not all(
        re.fullmatch(r"-?\d{1,19}", it) for it in parts
    ):
        raise ValueError(f"expected {form} in whole numbers")
    return [int(part) for part in parts]
