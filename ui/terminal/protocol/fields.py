"""The board as the protocol tells it, and how the engine finds its own colour there."""

from boardgames.core.grid import Point
from boardgames.gomoku import Stone

# The values of a field.
OWN = 1
THEIRS = 2
BLOCKED = 3

Fields = dict[Point, int]  # In the order in which they were played or listed.


def stones_of(fields: Fields) -> Fields:
    """The fields without those that are blocked."""
    return {point: field for point, field in fields.items() if field != BLOCKED}


def is_same_game(known: Fields, stones: Fields) -> bool:
    """Whether `stones`, in any order, go on with the known game or go back to a point of it.

    The last stone of the shorter of the two may differ: a manager drops an answer that came too
    late, and a player who has gone back makes another move.
    """
    needed = max(1, min(len(known), len(stones)) - 1)
    start = list(known.items())[:needed]
    return bool(start) and all(stones.get(point) == field for point, field in start)


def inferred_colour(stones: Fields) -> Stone:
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
