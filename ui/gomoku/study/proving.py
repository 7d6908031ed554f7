"""Find VCF, Find VCT and Show Defences: each adds what the prover finds to a study's tree."""

from functools import partial

from PySide6.QtCore import QObject

from boardgames.gomoku.prover import Kind, Result
from boardgames.gomoku.study import findings
from boardgames.gomoku.study.editor import Variation
from boardgames.gomoku.study.findings import Defences, Finding
from boardgames.support.language import sentences
from ui import widgets
from ui.gomoku.names import player_name
from ui.gomoku.study.desk import Desk
from ui.runtime.progress_card import ProgressCard
from ui.runtime.worker import Worker


class Proving(QObject):
    """The three actions, and a `progress` card for the page to place."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._worker = Worker(self)
        self.progress = ProgressCard(self._worker, self.tr("Looking for a proof…"), can_cancel=True)
        make = partial(widgets.action, self)
        vcf = make(self.tr("Find VCF"), lambda: self._find(Kind.VCF), ["F"])
        vct = make(self.tr("Find VCT"), lambda: self._find(Kind.VCT), ["V"])
        defences = make(self.tr("Show Defe&nces"), self._find_defences, ["Shift+D"])
        vcf.setToolTip(self.tr("Find a win in which every move makes a four (F)"))
        vct.setToolTip(self.tr("Find a win in which every move makes a threat (V)"))
        self.actions = [vcf, vct, defences]
        captions = self.tr("VCF"), self.tr("VCT"), self.tr("Defences")
        for action, caption in zip(self.actions, captions, strict=True):
            action.setIconText(caption)
        desk.position_changed.connect(self._follow_position)

    def _follow_position(self) -> None:
        self._worker.cancel()
        for action in self.actions:
            action.setEnabled(not self._desk.game.is_over and self._desk.trouble is None)

    def _find(self, kind: Kind) -> None:
        self._desk.area.notice.hide()
        work = partial(findings.find_win, self._desk.game.record, kind)
        self._worker.start(work, partial(self._show_win, kind))

    def _find_defences(self) -> None:
        self._desk.area.notice.hide()
        work = partial(findings.find_defences, self._desk.game.record)
        self._worker.start(work, self._show_defences)

    def _show_win(self, kind: Kind, found: Finding) -> None:
        mover, name = player_name(self._desk.game.turn), kind.upper()
        if found.proof is None:
            text = self.tr("{0} has no {1} here.")
            if found.result is Result.UNKNOWN:
                text = self.tr(
                    "No {1} was found for {0} in %n seconds. There may still be one.",
                    "",
                    findings.WIN_SECONDS,
                )
            self._desk.area.notice.tell(text.format(mover, name))
            return
        verdict = self.tr("{1}: {0} wins within %n moves.", "", found.moves).format(mover, name)
        if found.moves == 1:
            #: {0} is Black or White.
            verdict = self.tr("{0} makes five.").format(mover)
        self._desk.add([found.proof._replace(comment=verdict)], enter=True)
        self._desk.area.notice.tell(sentences(verdict, self._about_tree(found)))

    def _about_tree(self, found: Finding) -> str:
        if found.is_whole:
            return self.tr("The proof is now among the moves.")
        return self.tr(
            "The proof is large, so its later forks have only the most stubborn defence. "
            "Try another there, and ask again."
        )

    def _show_defences(self, found: Defences) -> None:
        threat, (defences, delays), own = found
        if own is not None:
            self._show_win(Kind.VCF, own)
            return
        opponent = player_name(self._desk.game.turn.other)
        if threat.proof is None:
            text = self.tr("No threat of {0}'s was found, so there is nothing to defend against.")
            self._desk.area.notice.tell(text.format(opponent))
            return
        warning = self.tr("{0} threatens to win within %n moves.", "", threat.moves).format(
            opponent
        )
        if threat.moves == 1:
            warning = self.tr("{0} threatens to make five.").format(opponent)
        holds, puts_off = (
            self.tr("No win is found for {0}.").format(opponent),
            self.tr("It only puts the threat off."),
        )
        lines = [Variation(point, comment=holds) for point in defences]
        lines += [Variation(point, comment=puts_off) for point in delays]
        self._desk.add([*lines, Variation(None, [threat.proof], warning)], enter=False)
        others = self.tr("Every move loses by force.")
        if lines:
            others = self.tr("Moves that are not proven to lose: {0}.").format(len(lines))
        where = self.tr("The move list shows the threat, after a pass.")
        self._desk.area.notice.tell(sentences(warning, others, where))
