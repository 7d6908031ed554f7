"""The cards of which Learn's tabs are made."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from boardgames.support.language import sentences
from ui import widgets
from ui.board.parts import Activity
from ui.learn.course import Course


class ActivityCard(QFrame):
    """An icon and a title, some words that `tell` sets, and a row of controls below."""

    def __init__(self, icon: str, title: str) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAccessibleName(title)
        heading = widgets.label(title, scale=1.15, bold=True)
        heading.setWordWrap(True)
        top = widgets.row()
        top.addWidget(widgets.Picture(icon, 22))
        top.addWidget(heading, stretch=1)
        self._text = widgets.paragraph(muted=True)
        self.controls = widgets.row(spacing=6)
        self.whole = widgets.row(self, margin=14, spacing=12)
        self.lines = widgets.column()
        self.whole.addLayout(self.lines, stretch=1)
        self.lines.addLayout(top)
        self.lines.addWidget(self._text)
        self.lines.addStretch()
        self.lines.addLayout(self.controls)

    def tell(self, *parts: str) -> None:
        """Show some sentences. An empty one is left out."""
        self._text.setText(sentences(*parts))

    def add_button(self, text: str, slot: Callable[[], object], style: str = "") -> QAction:
        """Add a button to the row of controls, and return its action."""
        action = widgets.action(self, text, slot)
        self.controls.addWidget(widgets.ActionButton(action, style))
        return action


class LessonList(ActivityCard):
    """A button for each lesson. Those that are done are ticked, and the next one stands out."""

    def __init__(self, course: Course) -> None:
        super().__init__("learn", QCoreApplication.translate("learn", "Lessons"))
        self._buttons = {}
        rows = widgets.column(spacing=0)
        self.lines.insertLayout(2, rows)
        for name, lesson in course.trainer.lessons().items():
            begin = partial(course.context.learn, Activity.LESSON, name)
            action = widgets.action(self, lesson.title, begin)
            self._buttons[name] = action, widgets.ActionButton(action, "row")
            rows.addWidget(self._buttons[name][1])

    def show_done(self, done: Counter[str]) -> None:
        """Tick the lessons that are done."""
        to_do = [name for name in self._buttons if name not in done]
        for name, (action, button) in self._buttons.items():
            action.setIcon(widgets.icon("done" if name in done else "to-do"))
            button.setAccessibleDescription(self.tr("Done") if name in done else "")
            widgets.set_state(button, "next", [name] == to_do[:1])
        count = len(self._buttons)
        if len(to_do) == count:
            self.tell(self.tr("New here? Begin with the first."))
        else:
            self.tell(self.tr("Done: {0} of {1}.").format(count - len(to_do), count))
