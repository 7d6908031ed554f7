"""The words of a move list: points, numbers, sides, marks, comments and other text."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from boardgames.core.grid import Size
from boardgames.core.tree import BARE, Annotation, Step
from boardgames.errors import FormatError
from boardgames.formats.gomoku.results import BLACK, WHITE, result_in
from boardgames.support.language import tr
from boardgames.support.text import printable


class Kind(StrEnum):
    """What a word of a list is. Each is the name of a group in `TOKEN`, but for the last two."""

    COMMENT = "comment"
    NUMBER = "number"
    POINT = "point"
    MARK = "mark"
    PASS = "pass"
    BLACK = "black"
    WHITE = "white"
    RESULT = "result"
    TEXT = "text"  # Words after the moves that are not set off as a comment.


class Token(NamedTuple):
    """A word of a list, and the number of its line."""

    kind: Kind
    text: str
    line: int


SIDES = (Kind.BLACK, Kind.WHITE)  # By a tree's number for the side.
TURNS = (Kind.POINT, Kind.PASS)
JUDGEMENTS = ("!", "!!", "?", "??", "!?", "?!")
POINT = r"[a-z]0?[1-9]\d?(?!\d)"
# Points may be run together, but are no part of another word.
POINTS = re.compile(rf"(?<![a-z])(?:{POINT})++(?![a-z])", re.IGNORECASE | re.ASCII)
COMMENT = r"\((?:[^()\n]|\([^()\n]*+\))*+\)|\{[^{}]*+\}|\[[^\[\]\n]*+\]|(?:#(?!\d)|(?<!:)//).*"
PASS = r"pass(?:e[sd])?\b|пас\b|虚手|停一手|パス"
SEPARATORS = r"\s,;.:()\"'|/>#、。→…–—-"
WORD_END = r"(?![a-zа-я])"  # noqa: RUF001
TOKEN = re.compile(
    rf"\(?(?P<number>\d{{1,4}})(?!\d)|(?P<comment>{COMMENT}|swap2?\b)"
    rf"|(?P<point>(?a:{POINT}(?=(?:{POINT})*+(?![a-z]))))|(?<=[\ds])(?P<mark>[!?+*]+)"
    rf"|(?P<pass>{PASS})|(?P<black>{BLACK})(?!\d){WORD_END}|(?P<white>{WHITE})(?!\d){WORD_END}"
    rf"|[{SEPARATORS}]",
    re.IGNORECASE,
)
BRACKETED_TEXT = re.compile(rf"(?!\(\d+\))(?:{COMMENT})")
# A short word among moves, or one with a digit, is more likely a slip than a remark.
SLIP = re.compile(r"[a-z?]{1,2}$|\S*\d|\?", re.IGNORECASE)
LONGEST_RESULT = 80
WIDE_FORMS = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFF01, 0xFF5F)}


def narrowed(text: str) -> str:
    """A text with the full-width letters, digits and signs of East Asian keyboards made plain."""
    return text.translate(WIDE_FORMS)


def tokens_of(text: str, line: int) -> list[Token]:
    """The words of a run of moves. Raises `FormatError` if something among them is no move."""
    tokens = []
    bare = without_comments(text)
    last_point_end = max((points.end() for points in POINTS.finditer(bare)), default=0)
    offset = 0
    while offset < len(text):
        # Past the last point, no more than a result, a mark or a pass is to come.
        if offset >= last_point_end and result_in(bare[offset : offset + LONGEST_RESULT], 0):
            tokens += [Token(Kind.COMMENT, comment, line) for comment in comments_in(text[offset:])]
            return [*tokens, Token(Kind.RESULT, bare[offset:].strip(), line)]
        found = BRACKETED_TEXT.match(text, offset) or TOKEN.match(text, offset)
        if found is None:
            return [*tokens, _remark(text, offset, line, is_last=offset >= last_point_end)]
        if found.re is BRACKETED_TEXT:
            tokens += [Token(Kind.COMMENT, comment, line) for comment in comments_in(found[0])]
        elif found.lastgroup:
            tokens.append(Token(Kind(found.lastgroup), found[found.lastgroup], line))
        offset = found.end()
    return tokens


def _remark(text: str, offset: int, line: int, *, is_last: bool) -> Token:
    rest = text[offset:].strip()
    is_apart = not text[offset - 1 : offset].isalnum()
    if is_last and (is_apart or not rest[0].isascii()) and not SLIP.match(rest):
        return Token(Kind.TEXT, rest, line)
    word = re.split(r"[\s,;]", text[:offset])[-1] + rest.split()[0]
    cause = tr("line {0} has {1!r}, which is no move like h8, nor a comment in brackets")
    raise FormatError(cause.format(line, printable(word[-20:])))


def without_comments(text: str) -> str:
    """A text with blanks in the place of its comments."""
    return BRACKETED_TEXT.sub(lambda comment: " " * len(comment[0]), text)


def comments_in(text: str) -> Iterator[str]:
    """The comments of a text, without their brackets."""
    for comment in BRACKETED_TEXT.findall(text):
        inside = comment[1:-1] if comment[0] in "([{" else comment.lstrip("#/")
        if inside.strip():
            yield inside.strip()


def column_and_row(point: str) -> tuple[int, int]:
    """The column of a point such as `h8` from 0, and its row from 1 at the bottom."""
    return ord(point[0].lower()) - ord("a"), int(point[1:])


def extent_of(tokens: Sequence[Token]) -> int:
    """How many lines a board needs for these points."""
    points = (column_and_row(token.text) for token in tokens if token.kind is Kind.POINT)
    return max((max(column + 1, row) for column, row in points), default=0)


def point_on(size: Size, point: str) -> tuple[int, int]:
    """Where a point such as `h8` lies on a board. It may lie outside."""
    column, row = column_and_row(point)
    return column, size.height - row


def require_on_board(tokens: Sequence[Token], size: Size) -> None:
    """Raise `FormatError` if a point lies outside a board, whose rows would then be misread."""
    for kind, text, line in tokens:
        if kind is Kind.POINT and not size.contains(*point_on(size, text)):
            cause = tr("{0} in line {1} is outside its {2} board")
            raise FormatError(cause.format(text, line, size))


def line_of(
    tokens: Sequence[Token], size: Size, side: int = 0
) -> tuple[list[Step], list[Annotation]]:
    """The steps that some words make, from that of a `side`, and the annotations for their tree."""
    steps: list[Step] = []
    annotations = [BARE]
    for kind, text, _ in tokens:
        if kind in SIDES:
            side = SIDES.index(kind)
        elif kind in TURNS:
            steps.append(Step(side, point_on(size, text) if kind is Kind.POINT else None))
            annotations.append(BARE)
            side = 1 - side
        elif kind is Kind.MARK and text in JUDGEMENTS:
            annotations[-1] = annotations[-1]._replace(judgement=text)
        elif kind in (Kind.MARK, Kind.COMMENT, Kind.TEXT):
            comment = f"{annotations[-1].comment}\n{text}".strip()
            annotations[-1] = annotations[-1]._replace(comment=comment)
    return steps, annotations
