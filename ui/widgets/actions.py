"""Menu actions, and the buttons that follow them."""

import re
from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication, QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QMenu,
    QPushButton,
    QWidget,
)

from ui.widgets.artwork import icon
from ui.widgets.layouts import row
from ui.widgets.overriding import override

# Where a language has no Latin letters, a menu's accelerator follows the text in brackets.
ACCELERATOR = re.compile(r"(?<=\S)\(&?[A-Z]\)|&")


def caption(text: str) -> str:
    """A menu's text as a button or a heading has it: without its accelerator."""
    return ACCELERATOR.sub("", text)


def action(
    parent: QObject,
    text: str,
    slot: Callable[[], object],
    keys: Sequence[str] = (),
    icon_name: str = "",
) -> QAction:
    """A menu action with its shortcuts, the first of which its tooltip names."""
    made = QAction(text, parent)
    made.setShortcuts([QKeySequence(key) for key in keys])
    if keys:
        shortcut = made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        made.setToolTip(f"{caption(made.iconText())} ({shortcut})")
    if icon_name:
        made.setIcon(icon(icon_name))
    made.setIconVisibleInMenu(False)
    made.triggered.connect(slot)
    return made


class ActionButton(QPushButton):
    """A button that follows an action. A click on it leaves the keyboard with the board."""

    def __init__(self, source: QAction, style: str = "", *, caption: bool = True) -> None:
        super().__init__()
        self._source = source
        self._caption = caption
        self.setObjectName(style)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(source.trigger)
        source.changed.connect(self._follow)
        source.visibleChanged.connect(self._follow_visibility)
        self._follow()
        if not source.isVisible():  # Showing a button that has no parent yet would open a window.
            self.hide()

    def show_caption(self, shown: bool) -> None:
        """Show the action's text beside its icon, or the icon alone."""
        if shown != self._caption:
            self._caption = shown
            self._follow()

    @override
    def nextCheckState(self) -> None:
        """The action alone decides whether the button is checked."""

    def _follow(self) -> None:
        source = self._source
        gap = "" if source.icon().isNull() else " "  # Qt sets the text hard against the icon.
        self.setText(gap + caption(source.iconText()) if self._caption else "")
        self.setAccessibleName(caption(source.iconText()))
        self.setIcon(source.icon())
        self.setToolTip(source.toolTip())
        self.setEnabled(source.isEnabled())
        self.setCheckable(source.isCheckable())
        self.setChecked(source.isChecked())

    def _follow_visibility(self) -> None:
        self.setVisible(self._source.isVisible())


class MenuButton(QPushButton):
    """A button that opens a menu of some actions."""

    def __init__(self, text: str, actions: Sequence[QAction]) -> None:
        super().__init__(text)
        self.setObjectName("more")
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        menu = QMenu(self)
        menu.addActions(actions)
        self.setMenu(menu)
        # A button is not told that the pointer left it for its menu, and so would stay lit.
        menu.aboutToHide.connect(self._forget_pointer)

    def _forget_pointer(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)


def tool_row(
    actions: Sequence[QAction], *, captions: bool = True, more: Sequence[QAction] = ()
) -> QWidget:
    """A row of buttons that share its width. A last one opens a menu of any `more` actions."""
    holder = QWidget()
    layout = row(holder, spacing=6)
    for source in actions:
        layout.addWidget(ActionButton(source, "tool", caption=captions))
    if more:
        layout.addWidget(MenuButton(QCoreApplication.translate("tools", "More"), more))
    return holder
