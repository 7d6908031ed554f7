"""Searches fixed positions to a fixed depth. The nodes are the same on every machine.

So a change that should only make the engine quicker, or its code plainer, can show that it did.
"""

from collections.abc import Iterator
from random import Random
from time import perf_counter

from boardgames.core.grid import Size
from boardgames.gomoku.engine.deepening import IterativeDeepening, SearchResult
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.setup import Rule

DEPTH = 18
# The rule, the board's side, and the stones as pairs of letters from `a`: x and then y.
POSITIONS = (
    (Rule.FREESTYLE, 20, "te mh lj sk pi ng oj li kj nk mj nj nh mi ki kg lh"),
    (Rule.FREESTYLE, 15, "nj nl nk ll kk kj"),
    (Rule.FREESTYLE, 20, "nr or mp lt kt np pp mo oo oq ln os op qq pr pq nq qp ns ro sn"),
    (Rule.FREESTYLE, 20, "dr es ao cs co fr fp eo ep gp gq"),
    (Rule.STANDARD, 20, "tt to ts rq ps rs rp po pq pp on qn op oo qo mn nn"),
    (Rule.STANDARD, 15, "oc mb nc nd nf mc"),
    (Rule.RENJU, 15, "ad ca ae af ea cc ff ef fg fh eh di dg gg eg ei hf"),
    (Rule.RENJU, 15, "ab ac ae bc ec ef"),
)


def positions() -> Iterator[Position]:
    """The positions of the bench: openings and middle games from self-play, under each rule."""
    for rule, side, stones in POSITIONS:
        position = Position(Size(side, side), rule)
        for x, y in stones.encode().split():
            position = position.after((x - ord("a"), y - ord("a")))
        yield position


def run() -> Iterator[tuple[SearchResult, float]]:
    """The result of each search, and the seconds that it took."""
    for position in positions():
        deepening = IterativeDeepening(position.rule, Random(0))
        start = perf_counter()
        result = deepening.think(position, Limits(depth=DEPTH))
        yield result, perf_counter() - start
