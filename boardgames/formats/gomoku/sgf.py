"""`.sgf`, by sgfmill's parser. Its higher layers assume a square Go board."""

import re
from collections.abc import Iterator
from typing import Any

from sgfmill import sgf_grammar

from boardgames import __version__
from boardgames.core.grid import Size
from boardgames.errors import FormatError
from boardgames.formats.gomoku.stones import assemble, require_few_turns, unheld
from boardgames.formats.saved import SavedGame, Written, require_few_games
from boardgames.gomoku import LostTurn, Move, Place, Rule
from boardgames.support.language import tr
from boardgames.support.text import decode

MOST_PARTS = 1_000_000
DEEPEST = 2000
GAMES = (b"1", b"4", b"5")  # Gomoku is 4, but programs write the others too.
COLOURS = ("B", "W")
OLD_PASS, LARGEST_WITH_OLD_PASS = b"tt", 19

_Node = dict[str, list[bytes]]


def read(content: bytes) -> list[SavedGame]:
    # Taken for GBK, a Western letter can swallow the bracket after it.
    texts = (decode(content), content.decode("latin-1"))
    text = min(texts[: 1 if 0 in content else 2], key=lambda it: abs(it.count("[") - it.count("]")))
    if sum(map(text.count, "(;[\\")) > MOST_PARTS:
        raise FormatError(
            tr("it has more than the limit of {0:,} nodes, values and escapes").format(MOST_PARTS)
        )
    try:
        trees = sgf_grammar.parse_sgf_collection(text.encode(errors="replace"))
    except ValueError as error:
        cause = str(error).rpartition(": ")[2]
        raise FormatError(tr("it is cut off, or is no SGF record ({0})").format(cause)) from error
    require_few_games(len(trees))
    return [_game(tree) for tree in trees]


def _game(tree: Any) -> SavedGame:
    root, nodes, notes = tree.sequence[0], list(tree.sequence), list[str]()
    if root.get("GM", [b"4"])[0].strip() not in GAMES:
        raise FormatError(tr("it is a record of another game than Gomoku"))
    for _ in range(DEEPEST):
        if not tree.children:
            break
        if len(tree.children) > 1:
            notes = [tr("it has variations, and only its main line is read")]
        tree = tree.children[0]
        nodes += tree.sequence
    else:
        raise FormatError(tr("its variations nest deeper than the limit of {0:,}").format(DEEPEST))
    sides = re.fullmatch(rb"\s*(\d{1,4})(?::(\d{1,4}))?\s*", root.get("SZ", [b"15"])[0])
    if sides is None:
        raise FormatError(tr("its size is no number"))
    size = Size(int(sides[1]), int(sides[2] or sides[1]))
    notes += [tr("it states no size, so 15x15 is assumed")] * ("SZ" not in root)
    if any("AB" in node or "AW" in node for node in nodes):
        notes.append(tr("its set-up stones are read as moves, with lost turns between them"))
    if any("AE" in node for node in nodes):
        raise FormatError(tr("it takes stones off the board, which no game of Gomoku does"))
    rule = next((it for it in Rule if it in _text(root, "RU").lower()), None)
    return assemble(size, _moves(nodes, size), notes, [_text(root, "PB"), _text(root, "PW")], rule)


def _text(node: _Node, key: str) -> str:
    value: bytes = sgf_grammar.simpletext_value(node.get(key, [b""])[0][:1000])
    return value.decode(errors="replace").strip()


def _moves(nodes: list[_Node], size: Size) -> list[Move]:
    moves: list[Move] = []
    for node in nodes:
        black, white = (_set_up(node.get(f"A{colour}", [])) for colour in COLOURS)
        turns = [(at, 0, it) for at, it in enumerate(black)]
        turns = sorted(turns + [(at, 1, it) for at, it in enumerate(white)], key=lambda it: it[:2])
        played = [(COLOURS.index(it), _move(node[it][0], size)) for it in COLOURS if it in node]
        for colour, move in [*(turn[1:] for turn in turns), *played]:
            moves += [LostTurn()] * (len(moves) % 2 != colour) + [move]
        require_few_turns(len(moves))
    return moves


def _set_up(values: list[bytes]) -> Iterator[Move]:
    count = 0
    for value in values:
        first, last = _place(value[:2]), _place(value[3:] or value)
        for y in range(first.y, last.y + 1):
            require_few_turns(count := count + max(0, last.x + 1 - first.x))
            yield from (Place(x, y) for x in range(first.x, last.x + 1))


def _move(value: bytes, size: Size) -> Move:
    value = value.strip()
    is_pass = not value or (value == OLD_PASS and max(size) <= LARGEST_WITH_OLD_PASS)
    return LostTurn() if is_pass else _place(value)


def _place(value: bytes) -> Place:
    if not re.fullmatch(rb"[a-z]{2}", value := value.lower()):
        raise FormatError(tr("{0!r} is no point").format(value[:10].decode("ascii", "replace")))
    return Place(value[0] - ord("a"), value[1] - ord("a"))


def write(saved: SavedGame) -> Written:
    setup, (width, height) = saved.record.setup, saved.record.setup.size
    root = {"FF": "4", "GM": "4", "CA": "UTF-8", "RU": setup.rule.title()}
    root["SZ"] = str(width) if width == height else f"{width}:{height}"
    root |= dict(zip(("PB", "PW"), saved.players, strict=False))
    head = {key: [sgf_grammar.escape_text(value.encode())] for key, value in root.items()}
    tree = sgf_grammar.Coarse_game_tree()
    tree.sequence = [head | {"AP": [f"boardgames:{__version__}".encode()]}]
    turns = (move for move in saved.record.moves if isinstance(move, Place | LostTurn))
    for number, move in enumerate(turns):
        point = bytes([ord("a") + move.x, ord("a") + move.y]) if isinstance(move, Place) else b""
        tree.sequence.append({COLOURS[number % 2]: [point]})
    return Written(sgf_grammar.serialise_game_tree(tree), unheld(saved, rule=True, passes=True))
