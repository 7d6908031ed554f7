"""The figures of Minesweeper games, in words."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from boardgames.history.journal import Journal
from boardgames.history.statistics import BoardType, best_times
from boardgames.minesweeper import Minesweeper, Outcome
from boardgames.minesweeper.figures import bbbv, bbbv_per_second, efficiency
from ui.play.end_dialog import Figures
from ui.runtime.archive import Archive

NONE = "–"


def seconds_text(ms: float) -> str:
    """A time to a hundredth of a second, as records are compared."""
    return QCoreApplication.translate("figures", "{0:.2f} s").format(ms / 1000)


def rate_text(rate: float | None) -> str:
    """A 3BV/s to two decimals, or a dash where there is none."""
    return NONE if rate is None else f"{rate:.2f}"


def share_text(share: float | None) -> str:
    """A share as a percentage, or a dash where there is none."""
    return NONE if share is None else f"{share:.0%}"


def game_figures(game: Minesweeper, journal: Journal, archive: Archive) -> Figures:
    """A finished game's figures. A rate and an efficiency mean something only for a win."""
    setup, moves = game.setup, game.moves
    least_clicks = bbbv(setup.size, setup.layout or ())
    values = {QCoreApplication.translate("figures", "3BV"): str(least_clicks)}
    if game.outcome is not Outcome.WON:
        return Figures(values | {QCoreApplication.translate("figures", "Clicks"): str(len(moves))})
    values |= {
        QCoreApplication.translate("figures", "3BV/s"): rate_text(
            bbbv_per_second(least_clicks, moves[-1].ms)
        ),
        QCoreApplication.translate("figures", "Efficiency"): share_text(
            efficiency(least_clicks, len(moves))
        ),
    }
    if journal.assisted:
        return Figures(values, QCoreApplication.translate("figures", "Assisted, so no record."))

    board = BoardType(journal.kind.name, setup.width, setup.height, setup.mines, setup.no_guess)
    times = archive.attempt(lambda: archive.database.read(partial(best_times, board=board)))
    if times is None:
        return Figures(values)
    others = [win.ms for win in times if journal.row is None or win.id != journal.row.id]
    is_record = not others or moves[-1].ms < others[0]
    if not others:
        remark = QCoreApplication.translate("figures", "New record: your first win on this board!")
    elif is_record:
        remark = QCoreApplication.translate("figures", "New record! The old one was {0}.")
    else:
        remark = QCoreApplication.translate("figures", "Your record is {0}.")
    return Figures(values, remark.format(*map(seconds_text, others[:1])), is_record)
