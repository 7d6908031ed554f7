"""`.sgf`: Gomoku records in the Smart Game Format.

Only sgfmill's parser is used, as its higher layers assume a square Go board.
"""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from sgfmill import sgf_grammar

from boardgames import __version__
from boardgames.core.grid import Size
from boardgames.errors import FormatError
from boardgames.formats.decoding import decode
from boardgames.formats.gomoku.stones import assemble, require_few_turns, unheld
from boardgames.formats.saved import SavedGame, Written, require_few_games
from boardgames.gomoku import LostTurn, Move, Place, Rule
from boardgames.support.language import tr

MOST_PARTS = 1_000_000
DEEPEST = 2000
LONGEST_TEXT = 1000
GOMOKU = b"4"
GAME_TYPES = (b"1", GOMOKU, b"5")  # Programs write the others for Gomoku too.
COLOURS = ("B", "W")
OLD_PASS = b"tt"
LARGEST_WITH_OLD_PASS = 19
CHARSET = re.compile(rb"(?<![A-Z])CA\s*\[\s*([\w.:-]{1,40})\s*\]")
SIZE = re.compile(rb"\s*(?P<width>\d{1,4})(?::(?P<height>\d{1,4}))?\s*")

_Node = dict[str, list[bytes]]


def read(content: bytes) -> list[SavedGame]:
    """Read the main line of each game in an SGF file."""
    # Decoding comes first, as in GBK and Shift JIS the second byte of a letter can be a bracket.
    charset = CHARSET.search(content)
    text = decode(content, charset[1].decode("ascii")) if charset else decode(content)
    if sum(text.count(mark) for mark in "(;[\\") > MOST_PARTS:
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
    root: _Node = tree.sequence[0]
    if _value(root, "GM", GOMOKU).strip() not in GAME_TYPES:
        raise FormatError(tr("it is a record of another game than Gomoku"))
    nodes, has_variations = _main_line(tree)
    size = _size(root)
    if any("AE" in node for node in nodes):
        raise FormatError(tr("it takes stones off the board, which no game of Gomoku does"))
    notes = []
    if has_variations:
        notes.append(tr("it has variations, and only its main line is read"))
    if "SZ" not in root:
        notes.append(tr("it states no size, so 15x15 is assumed"))
    if any("AB" in node or "AW" in node for node in nodes):
        notes.append(tr("its set-up stones are read as moves, with lost turns between them"))
    stated_rule = _text(root, "RU").lower()
    rule = next((rule for rule in Rule if rule in stated_rule), None)
    return assemble(size, _moves(nodes, size), notes, [_text(root, "PB"), _text(root, "PW")], rule)


def _main_line(tree: Any) -> tuple[list[_Node], bool]:
    """The nodes along the first variation at each fork, and whether there was any fork."""
    nodes = list(tree.sequence)
    has_variations = False
    for _ in range(DEEPEST):
        if not tree.children:
            return nodes, has_variations
        if len(tree.children) > 1:
            has_variations = True
        tree = tree.children[0]
        nodes += tree.sequence
    raise FormatError(tr("its variations nest deeper than the limit of {0:,}").format(DEEPEST))


def _size(root: _Node) -> Size:
    sides = SIZE.fullmatch(_value(root, "SZ", b"15"))
    if sides is None:
        raise FormatError(tr("its size is no number"))
    return Size(int(sides["width"]), int(sides["height"] or sides["width"]))


def _value(node: _Node, key: str, default: bytes = b"") -> bytes:
    return node[key][0] if key in node else default


def _text(node: _Node, key: str) -> str:
    value: bytes = sgf_grammar.simpletext_value(_value(node, key)[:LONGEST_TEXT])
    return value.decode(errors="replace").strip()


def _moves(nodes: list[_Node], size: Size) -> list[Move]:
    """The moves of a line, with a lost turn wherever one colour moves twice running."""
    moves: list[Move] = []
    for node in nodes:
        for colour, move in _node_moves(node, size):
            if colour != _colour_at(len(moves)):
                moves.append(LostTurn())
            moves.append(move)
        require_few_turns(len(moves))
    return moves


def _colour_at(ply: int) -> str:
    return COLOURS[ply % 2]


def _node_moves(node: _Node, size: Size) -> Iterator[tuple[str, Move]]:
    """A node's set-up stones, black and white in turn, and then its move. Each has its colour."""
    black = _set_up_stones(node.get("AB", []))
    white = _set_up_stones(node.get("AW", []))
    for pair in zip_longest(black, white):
        for colour, stone in zip(COLOURS, pair, strict=True):
            if stone is not None:
                yield colour, stone
    for colour in COLOURS:
        if colour in node:
            yield colour, _move(_value(node, colour), size)


def _set_up_stones(values: list[bytes]) -> list[Place]:
    """Each value is a point such as `aa`, or a rectangle such as `aa:cd`."""
    stones: list[Place] = []
    for value in values:
        first = _place(value[:2])
        last = _place(value[3:] or value)
        for y in range(first.y, last.y + 1):
            stones += [Place(x, y) for x in range(first.x, last.x + 1)]
            require_few_turns(len(stones))
    return stones


def _move(value: bytes, size: Size) -> Move:
    value = value.strip()
    is_pass = not value or (value == OLD_PASS and max(size) <= LARGEST_WITH_OLD_PASS)
    return LostTurn() if is_pass else _place(value)


def _place(value: bytes) -> Place:
    letters = value.lower()
    if not re.fullmatch(rb"[a-z]{2}", letters):
        raise FormatError(tr("{0!r} is no point").format(letters[:10].decode("ascii", "replace")))
    column, row = letters
    return Place(column - ord("a"), row - ord("a"))


def write(saved: SavedGame) -> Written:
    """Write a game as SGF in UTF-8, with a pass for each lost turn."""
    setup = saved.record.setup
    width, height = setup.size
    texts = {"FF": "4", "GM": GOMOKU.decode(), "CA": "UTF-8", "RU": setup.rule.title()}
    texts["SZ"] = str(width) if width == height else f"{width}:{height}"
    texts.update(zip(("PB", "PW"), saved.players, strict=False))
    root = {key: [sgf_grammar.escape_text(text.encode())] for key, text in texts.items()}
    root["AP"] = [f"boardgames:{__version__}".encode()]
    tree = sgf_grammar.Coarse_game_tree()
    tree.sequence = [root]
    turns = (move for move in saved.record.moves if isinstance(move, Place | LostTurn))
    for ply, move in enumerate(turns):
        point = bytes([ord("a") + move.x, ord("a") + move.y]) if isinstance(move, Place) else b""
        tree.sequence.append({_colour_at(ply): [point]})
    losses = unheld(saved, holds_rule=True, holds_passes=True)
    return Written(sgf_grammar.serialise_game_tree(tree), losses)
