"""The figures of Minesweeper games, in words."""

from PySide6.QtCore import QCoreApplication

from boardgames.history.journal import Journal
from boardgames.history.statistics import BoardType, best_times
from boardgames.minesweeper import Outcome
from boardgames.minesweeper.figures import bbbv, bbbv_per_second, efficiency
from ui.archive import Archive
from ui.end_dialog import Figures

NONE = "–"


def seconds_text(ms: float) -> str:
    return QCoreApplication.translate("figures", "{0:.2f} s").format(ms / 1000)


def rate_text(rate: float | None) -> str:
    return NONE if rate is None else f"{rate:.2f}"


def share_text(share: float | None) -> str:
    return NONE if share is None else f"{share:.0%}"


def game_figures(journal: Journal, archive: Archive) -> Figures:
    """A finished game's figures. A rate and an efficiency mean something only for a win."""
    setup, moves = journal.game.setup, journal.game.moves
    work = bbbv(setup.size, setup.layout)
    values = {QCoreApplication.translate("figures", "3BV"): str(work)}
    if journal.game.outcome is not Outcome.WON:
        return Figures(values | {QCoreApplication.translate("figures", "Clicks"): str(len(moves))})
    values |= {
        QCoreApplication.translate("figures", "3BV/s"): rate_text(
            bbbv_per_second(work, moves[-1].ms)
        ),
        QCoreApplication.translate("figures", "Efficiency"): share_text(
            efficiency(work, len(moves))
        ),
    }
    if journal.assisted:
        return Figures(values, QCoreApplication.translate("figures", "Assisted, so no record."))

    board = BoardType(setup.width, setup.height, setup.mines, setup.no_guess)
    times = archive.attempt(lambda: archive.database.read(lambda it: best_times(it, board)))
    if times is None:
        return Figures(values)
    others = [game.ms for game in times if journal.row is None or game.id != journal.row.id]
    is_record = not others or moves[-1].ms < others[0]
    if not others:
        remark = QCoreApplication.translate("figures", "New record: your first win on this board!")
    elif is_record:
        remark = QCoreApplication.translate("figures", "New record! The old one was {0}.")
    else:
        remark = QCoreApplication.translate("figures", "Your record is {0}.")
    return Figures(values, remark.format(*map(seconds_text, others[:1])), is_record)
