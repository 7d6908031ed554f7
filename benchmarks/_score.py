"""The results of a match's games, and the score that they add up to."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple, Self

from _report import Z_95
from boardgames.gomoku import Gomoku, Stone


class Forfeit(NamedTuple):
    """Which side's program failed, and how."""

    colour: Stone
    reason: str


class Result(NamedTuple):
    """A finished or forfeited game, in which the match's first program had `colour`."""

    game: Gomoku
    colour: Stone
    forfeit: Forfeit | None = None


class Score(NamedTuple):
    """How a match went for its first program.

    Its own forfeits are among the losses. The other's are not among the wins.
    """

    wins: int
    draws: int
    losses: int
    forfeits: int
    forfeits_against: int

    @classmethod
    def of(cls, results: Sequence[Result]) -> Self:
        """Add up the results of a match."""
        wins = draws = losses = forfeits = forfeits_against = 0
        for game, colour, forfeit in results:
            if forfeit is not None and forfeit.colour is colour:
                forfeits += 1
                losses += 1
            elif forfeit is not None:
                forfeits_against += 1
            elif game.winner is None:
                draws += 1
            elif game.winner is colour:
                wins += 1
            else:
                losses += 1
        return cls(wins, draws, losses, forfeits, forfeits_against)

    @property
    def games(self) -> int:
        """How many games count."""
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        """The share of the points that were won, with a draw as half."""
        return (self.wins + self.draws / 2) / max(1, self.games)

    def interval(self) -> tuple[float, float]:
        """The share's 95% confidence interval: Wilson's, which keeps a width even at 100%."""
        games = max(1, self.games)
        middle = self.share + Z_95**2 / (2 * games)
        margin = Z_95 * sqrt(self.share * (1 - self.share) / games + Z_95**2 / (4 * games**2))
        scale = 1 + Z_95**2 / games
        return (middle - margin) / scale, (middle + margin) / scale

    def __str__(self) -> str:
        low, high = self.interval()
        return (
            f"{self.share:.1%} ({low:.0%} to {high:.0%}), +{self.wins} ={self.draws} "
            f"-{self.losses}; forfeits: {self.forfeits} own, {self.forfeits_against} the other's"
        )
