"""How a game of Gomoku stands, in words: whose turn or choice it is, or how it ended."""

from boardgames.core.header import Ending
from boardgames.gomoku import Foul, Stage, Stone
from boardgames.support.language import sentences
from ui.gomoku.model import Standing
from ui.gomoku.names import opening_name, player_name, rule_summary, seat_name
from ui.widgets.wording import Wording


class Headlines(Wording):
    """Words one `Standing`."""

    def __init__(self, standing: Standing) -> None:
        self._standing = standing
        self._computer = standing.setup.computer

    def name(self, player: Stone) -> str:
        """A player's own name, or else their colour's."""
        return self._standing.names.get(player) or player_name(player)

    def _to_move(self, player: Stone) -> str:
        texts = self.tr("{0} to move"), self.tr("Black to move"), self.tr("White to move")
        return self._about(player, *texts)

    def heading(self, *, is_paused: bool) -> tuple[str, str]:
        """The headline, and the line below it."""
        standing, computer = self._standing, self._computer
        if standing.winner is not None:
            #: Here and below, {0} is a person's name.
            wins = self.tr("{0} wins"), self.tr("Black wins"), self.tr("White wins")
            headline = self._about(standing.winner, *wins)
            if computer:
                lost = standing.seat_of(standing.winner) is computer.seat
                headline = self.tr("The computer wins") if lost else self.tr("You win")
            return headline, self._loss(standing.winner.other)
        if standing.turn is None:
            is_agreed = standing.ending is Ending.AGREEMENT
            return self.tr("Draw"), self.ending() if is_agreed else self.tr("No move is left.")
        if is_paused:
            return self.tr("Paused"), self._to_move(standing.actor)
        subline = rule_summary(standing.setup.rule)
        if computer and standing.seat is computer.seat:
            return self.tr("Thinking…"), subline
        if standing.stage is not None:
            return self._in_opening(standing.stage), self._task(standing.stage)
        if computer:
            return self.tr("Your move"), subline
        if standing.setup.swap2 and not standing.names:
            subline = f"{seat_name(standing.seat)}. {subline}"
        return self._to_move(standing.turn), subline

    def ending(self) -> str:
        """How the game ended, in full."""
        standing = self._standing
        winner = standing.winner
        if standing.ending is Ending.AGREEMENT:
            passed = self.tr("Both players passed.")
            return passed if standing.has_passed else self.tr("The players agreed to a draw.")
        if winner is None and not standing.is_full:
            return self.tr("Every empty point is forbidden to Black.")
        if winner is None:
            return self.tr("The board is full, and neither player made five in a row.")
        if standing.foul is not None:
            return {
                Foul.OVERLINE: self.tr(
                    "Black made six or more in a row, which Renju forbids, and so loses."
                ),
                Foul.DOUBLE_FOUR: self.tr(
                    "Black made two fours at once, which Renju forbids, and so loses."
                ),
                Foul.DOUBLE_THREE: self.tr(
                    "Black made two open threes at once, which Renju forbids, and so loses."
                ),
            }[standing.foul]
        if standing.ending is not Ending.FIVE:
            return self._loss(winner.other)
        moves = standing.moves[winner]
        row = self._about(
            winner,
            #: {1} is the row's length.
            self.tr("{0} made {1} in a row in %n moves.", "", moves),
            self.tr("Black made {1} in a row in %n moves.", "", moves),
            self.tr("White made {1} in a row in %n moves.", "", moves),
            standing.longest[winner],
        )
        return sentences(row, self._loss(winner.other))

    def _about(self, player: Stone, named: str, black: str, white: str, *more: object) -> str:
        """A colour has sentences of its own, as some languages make it a plural, or decline it."""
        name = self._standing.names.get(player)
        return (named if name else black if player is Stone.BLACK else white).format(name, *more)

    def _loss(self, loser: Stone) -> str:
        match self._standing.ending:
            case Ending.RESIGNATION:
                texts = (
                    self.tr("{0} resigned."),
                    self.tr("Black resigned."),
                    self.tr("White resigned."),
                )
            case Ending.TIME:
                texts = (
                    self.tr("{0} ran out of time."),
                    self.tr("Black ran out of time."),
                    self.tr("White ran out of time."),
                )
            case Ending.FOUL:
                #: {0} is a person's name, or else Black.
                return self.tr("{0} played on a forbidden point.").format(self.name(loser))
            case _:
                texts = self.tr("{0} loses."), self.tr("Black loses."), self.tr("White loses.")
        return self._about(loser, *texts)

    def _in_opening(self, stage: Stage) -> str:
        standing = self._standing
        is_choice = stage in (Stage.SWAP, Stage.SWAP_OR_TEN, Stage.DECLARE, Stage.SELECT)
        if self._computer and standing.setup.swap2:
            return self.tr("Swap2 opening")
        if self._computer:
            return self.tr("Your choice") if is_choice else self.tr("Your move")
        if standing.setup.swap2:
            return standing.names.get(standing.actor) or seat_name(standing.seat)
        if not is_choice:
            return self._to_move(standing.actor)
        chooses = self.tr("{0} chooses"), self.tr("Black chooses"), self.tr("White chooses")
        return self._about(standing.actor, *chooses)

    def _task(self, stage: Stage) -> str:
        standing = self._standing
        task = {
            Stage.THREE_STONES: self.tr(
                "Place two black stones and a white one. Keep it even: the other side chooses."
            ),
            Stage.FIRST_CHOICE: self.tr(
                "Take a colour, or add two stones and let the other side choose. White is next."
            ),
            Stage.TWO_STONES: self.tr(
                "Place a white stone and a black one. Keep it even: the other side chooses."
            ),
            Stage.LAST_CHOICE: self.tr("Take a colour. White is next."),
            Stage.STONE: self._stone_task(),
            Stage.SWAP: self._swap_task(),
            Stage.SWAP_OR_TEN: self.tr(
                "You have Black. Take White, or keep Black and place the fifth stone, after which "
                "the other side may swap. Or offer ten fifth moves, of which White keeps one."
            ),
            Stage.DECLARE: self.tr(
                "Say how many fifth moves Black has to offer. The other side may then swap."
            ),
            Stage.OFFER: self.tr(
                "Offer fifth move {0} of {1}. No two may be symmetrical, and White keeps one."
            ).format(standing.offered + 1, standing.declared),
            Stage.SELECT: self.tr("Keep one of the fifth moves on offer, and then play the sixth."),
        }[stage]
        name = opening_name(standing.setup)
        return self.tr("{0}: {1}").format(name, task) if name else task

    def _stone_task(self) -> str:
        reach, is_black = self._standing.reach, self._standing.turn is Stone.BLACK
        if reach == 0:
            return self.tr("Place the first stone in the centre.")
        if reach is None:
            return self.tr("Place the fourth stone anywhere.")
        black = self.tr("Place a black stone within the central {0}×{0} points.")
        white = self.tr("Place a white stone within the central {0}×{0} points.")
        return (black if is_black else white).format(2 * reach + 1)

    def _swap_task(self) -> str:
        standing = self._standing
        task = self.tr("You have White. Keep it, or swap and take Black.")
        if standing.actor is Stone.BLACK:
            task = self.tr("You have Black. Keep it, or swap and take White.")
        if standing.declared:
            declared = self.tr("Fifth moves that Black has to offer: {0}.")
            return sentences(task, declared.format(standing.declared))
        return task
