"""What a played game's record tells beyond its stones, as details beside those of its header."""

from boardgames import Record
from boardgames.gomoku import Gomoku, Move, Offer, Setup, TakeColour
from boardgames.gomoku.board import point_name
from boardgames.support.language import enumeration, tr
from ui import widgets
from ui.gomoku import openings


def play_details(record: Record[Setup, Move]) -> dict[str, str]:
    """The opening rule, its swaps and its other fifth moves, and the clock, where there are any."""
    if not record.moves:
        return {}
    setup = record.setup
    game = Gomoku.from_record(Record(setup))
    swaps = []
    for move in record.moves:
        if isinstance(move, TakeColour) and move.stone is not game.actor:
            swaps.append(str(len(game.stones)))
        game.play(move, allow_foul=True)
    offers = [(move.x, move.y) for move in record.moves if isinstance(move, Offer)]
    fifth = list(game.stones)[4:5]
    opening: openings.OpeningChoice = "swap2" if setup.swap2 else setup.renju_opening
    #: When the players swapped colours, by the numbers of the stones.
    after = tr("After stones {0}") if len(swaps) > 1 else tr("After stone {0}")
    details = {
        "opening": openings.names()[opening] if opening else "",
        "swaps": after.format(enumeration(swaps)) if swaps else "",
        "other fifth moves": enumeration(
            point_name(p, setup.size) for p in offers if p not in fifth
        ),
    }
    if clock := setup.clock:
        time = widgets.clock_text(clock.seconds)
        details["time limit"] = tr("{0} + {1} s").format(time, clock.increment)
    return {name: text for name, text in details.items() if text}
