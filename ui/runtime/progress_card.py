"""Shows a worker's progress, once its work has turned out slow."""

from PySide6.QtWidgets import QFrame

from boardgames.support.memory import COMPILED
from ui import widgets
from ui.runtime.worker import Worker

STEPS = 1000


class ProgressCard(QFrame):
    """A caption and a bar, which sweeps to and fro until the work tells how far it is."""

    def __init__(self, worker: Worker, caption: str, *, can_cancel: bool = False) -> None:
        super().__init__()
        self.setObjectName("card")
        self._bar = widgets.bar()
        self._bar.setAccessibleName(caption)
        top = widgets.row()
        top.addWidget(widgets.paragraph(caption), stretch=1)
        if can_cancel:
            cancel = widgets.action(self, self.tr("Cancel"), worker.cancel, icon_name="close")
            top.addWidget(widgets.ActionButton(cancel, "flat", caption=False))
        lines = widgets.column(self, margin=11)
        lines.addLayout(top)
        lines.addWidget(self._bar)
        if not COMPILED:
            excuse = self.tr("This install had no C compiler, which makes it slow.")
            lines.addWidget(widgets.paragraph(excuse, muted=True))
        self._show(False)
        worker.slow.connect(self._show)
        worker.progressed.connect(self._advance)

    def _show(self, slow: bool) -> None:
        self.setVisible(slow)
        if not slow:
            self._bar.setRange(0, 0)

    def _advance(self, share: float) -> None:
        self._bar.setRange(0, STEPS)
        self._bar.setValue(round(share * STEPS))
