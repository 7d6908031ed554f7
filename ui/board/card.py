"""The card that gives an explanation, and marks its cells on the board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QWidget

from boardgames.support.language import sentences
from ui import widgets
from ui.board.area import SomeArea
from ui.board.badges import Badge
from ui.board.explanation import Explanation, Stage
from ui.widgets import speech
from ui.widgets.notice import breakable


class ExplanationCard(QFrame):
    """Gives an explanation above the notice, and marks its cells on the board.

    With `on_close`, it has a button that calls that.
    """

    stage_shown = Signal()

    def __init__(self, area: SomeArea, on_close: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setProperty("active", True)
        self._area = area
        self._badge = Badge()
        self._title = widgets.label(scale=1.15, bold=True)
        self._title.setWordWrap(True)
        self._text = widgets.paragraph()
        top = widgets.row(spacing=6)
        top.addWidget(self._badge)
        top.addWidget(self._title, stretch=1)
        if on_close is not None:
            close = widgets.action(self, self.tr("Close"), on_close, ["Esc"], "close")
            self.addAction(close)
            top.addWidget(widgets.ActionButton(close, "flat", caption=False))
        self._body = widgets.column(self, margin=12)
        self._body.addLayout(top)
        self._body.addWidget(self._text)
        self._explanation = Explanation("", "", {})
        self._stage = 0
        self._stage_text = widgets.paragraph()
        self._body.addWidget(self._make_stepper())
        self._body.addWidget(self._stage_text)
        self.hide()
        area.add_above_notice(self)

    def add_button(self, action: QAction) -> None:
        """Add a button for an action below the text."""
        self._body.addWidget(widgets.ActionButton(action, "accented"))

    def add_above_stages(self, widget: QWidget) -> None:
        """Add a widget between the text and the stages."""
        self._body.insertWidget(self._body.indexOf(self._stepper), widget)

    def add_below_stages(self, widget: QWidget) -> None:
        """Add a widget at the end."""
        self._body.addWidget(widget)

    @property
    def stage(self) -> int:
        """The index of the stage on show."""
        return self._stage

    @property
    def has_more(self) -> bool:
        """Whether a stage of the explanation is still to be shown."""
        return self._stage + 1 < len(self._explanation.stages)

    def explain(self, explanation: Explanation, stage: int = 0) -> None:
        """Show an explanation in place of the last, and read it to a screen reader."""
        self._explanation = explanation
        self._badge.show_tone(explanation.tone)
        self._title.setText(explanation.title)
        self._text.setText(breakable(explanation.text))
        self._text.setVisible(bool(explanation.text))
        self.setAccessibleName(explanation.title)
        self._show_stage(stage, f"{explanation.title}. {explanation.text}")

    def step_on(self) -> None:
        """Show the next stage of a long explanation."""
        self._show_stage(self._stage + 1)

    def dismiss(self) -> None:
        """Hide the card, and clear its marks from the board."""
        self._area.model.annotate({})
        self.hide()

    def _make_stepper(self) -> QWidget:
        make = partial(widgets.action, self)
        self._back = make(self.tr("Previous Step"), self._step_back, [","], "step-back")
        self._on = make(self.tr("Next Step"), self.step_on, ["."], "step-on")
        self.addActions([self._back, self._on])
        self._place = widgets.label(muted=True)
        self._stepper = QWidget()
        row = widgets.row(self._stepper, spacing=6)
        row.addWidget(self._place, stretch=1)
        for action in (self._back, self._on):
            row.addWidget(widgets.ActionButton(action, "square", caption=False))
        return self._stepper

    def _step_back(self) -> None:
        self._show_stage(self._stage - 1)

    def _show_stage(self, index: int, spoken_first: str = "") -> None:
        area, explanation = self._area, self._explanation
        stages = explanation.stages
        stage = stages[index] if stages else Stage("", explanation.marks, explanation.focus)
        self._stage = index
        self._back.setEnabled(index > 0)
        self._on.setEnabled(self.has_more)
        place = self.tr("Step {0} of {1}").format(index + 1, len(stages))
        self._place.setText(stage.caption or place)
        self._stage_text.setText(breakable(stage.text))
        for part in (self._stepper, self._stage_text):
            part.setVisible(bool(stages))
        self.setAccessibleDescription(sentences(explanation.text, stage.text))
        area.model.annotate(stage.marks)
        if stage.focus is not None:
            area.scene.bring_into_view(stage.focus)
        self.show()
        speech.say(self, sentences(spoken_first, stage.text))
        area.scroller.reveal(self)
        self.stage_shown.emit()
