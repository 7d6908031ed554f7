"""Brings a watched board to any move of a record."""

from boardgames.core.events import Hold
from boardgames.core.game import SomeRecord, up_to
from boardgames.core.kind import SomeKind
from ui.board.model import SomeModel

MOST_PLAYED = 20  # To go further, it is quicker to set the position up than to show each move.


class Seeker:
    """Plays the few moves that lie ahead, and otherwise starts the game anew."""

    def __init__(self, model: SomeModel, kind: SomeKind) -> None:
        self._model = model
        self._kind = kind
        self._record: SomeRecord | None = None

    def seek(self, record: SomeRecord, count: int) -> None:
        """Show a record's first so many moves."""
        session = self._model.session
        shown = len(session.game.moves)
        if record is self._record and shown <= count <= shown + MOST_PLAYED:
            for move in record.moves[shown:count]:
                session.play(move)
        else:
            self._record = record
            self._model.study(self._kind.replay(up_to(record, count)), Hold.WATCHING)
