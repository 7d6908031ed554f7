"""The window: a menu bar, a row of buttons, and the page of the game that is being played."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedWidget, QWidget

from boardgames.grid import Size
from ui import widgets
from ui.board.model import Hold
from ui.entry import GameEntry
from ui.games import GAMES
from ui.options import Launch
from ui.page import GamePage
from ui.settings import LAST_GAME, MAXIMIZED, WINDOW_SIZE, Settings
from ui.theme import Theme

SMALLEST = QSize(740, 540)


class MainWindow(QMainWindow):
    """Hosts a page for each game, made when it is first shown, and knows no game itself."""

    def __init__(self, settings: Settings, launch: Launch) -> None:
        self._pages: dict[GameEntry, GamePage] = {}
        self._blocked = False
        super().__init__()
        self._settings = settings
        self._game = launch.game
        self._stack = QStackedWidget()
        self.setWindowIcon(widgets.icon("boardgames"))
        self._make_actions()
        self._make_menus()
        self._make_body()
        self._restore_size()
        settings.not_saved.connect(self._warn_not_saved)
        self.show_game(launch.game, launch.seed)
        Theme(self, settings)  # Last, or each widget is styled again as it joins the window.

    @property
    def page(self) -> GamePage:
        """The page that is shown."""
        return self._pages[self._game]

    def show_game(self, game: GameEntry, seed: int | None = None) -> None:
        """Switch to a game. The others stay as they are, with their clocks stopped."""
        if game not in self._pages:
            self._add_page(game, seed)
        self._game = game
        self._stack.setCurrentWidget(self.page)
        self._switches[game].setChecked(True)
        for menu, actions in (
            (self._play_menu, self.page.play_actions),
            (self._view_menu, self.page.view_actions),
        ):
            menu.clear()
            menu.addActions(actions)
        self._hold_clocks()
        self._show_title()
        self.page.setFocus()

    def _add_page(self, game: GameEntry, seed: int | None) -> None:
        page = game.create_page(self._settings)
        page.first_game(seed)
        page.exit_requested.connect(self.close)
        page.settings_requested.connect(self._open_settings)
        page.panel.headline_changed.connect(self._show_title)
        self._stack.addWidget(page)
        self._pages[game] = page

    def _make_actions(self) -> None:
        make = partial(widgets.action, self)
        self._new = make(self.tr("&New Game"), self._new_game, ["Ctrl+N", "F2"])
        self._exit = make(self.tr("E&xit"), self.close, ["Ctrl+Q"])
        self._configure = make(self.tr("&Settings…"), self._open_settings, ["Ctrl+,"], "settings")
        self._help = make(self.tr("&How to Play"), self._open_help, ["F1"])
        self._about = make(self.tr("&About boardgames"), self._open_about)
        self._exit.setMenuRole(QAction.MenuRole.QuitRole)
        self._configure.setMenuRole(QAction.MenuRole.PreferencesRole)
        self._about.setMenuRole(QAction.MenuRole.AboutRole)

        group = QActionGroup(self)
        self._switches: dict[GameEntry, QAction] = {}
        for number, game in enumerate(GAMES.values(), start=1):
            switch = make(game.title(), self._switch_game, [f"Ctrl+{number}"], game.icon)
            switch.setCheckable(True)
            self._switches[game] = group.addAction(switch)

    def _make_menus(self) -> None:
        bar = self.menuBar()
        game = bar.addMenu(self.tr("&Game"))
        for section in ([self._new], list(self._switches.values()), [self._configure, self._exit]):
            game.addSeparator()
            game.addActions(section)
        self._play_menu = bar.addMenu(self.tr("&Play"))
        self._view_menu = bar.addMenu(self.tr("&View"))
        bar.addMenu(self.tr("&Help")).addActions([self._help, self._about])

    def _make_body(self) -> None:
        header = widgets.row(spacing=6)
        for switch in self._switches.values():
            header.addWidget(widgets.ActionButton(switch, "tab"))
        header.addStretch()
        header.addWidget(widgets.ActionButton(self._new, "primary"))
        header.addWidget(widgets.ActionButton(self._configure, "square", caption=False))
        header.addWidget(widgets.ActionButton(self._exit))
        body = QWidget()
        layout = widgets.column(body, spacing=12)
        layout.setContentsMargins(16, 6, 16, 16)
        layout.addLayout(header)
        layout.addWidget(self._stack)
        self.setCentralWidget(body)

    def _restore_size(self) -> None:
        self.setMinimumSize(SMALLEST)
        room = self.screen().availableSize() * 0.92
        self.resize(QSize(*self._settings[WINDOW_SIZE]).boundedTo(room))
        if self._settings[MAXIMIZED]:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _new_game(self) -> None:
        self.page.new_game()
        self.page.setFocus()

    def _switch_game(self) -> None:
        self.show_game(next(game for game, switch in self._switches.items() if switch.isChecked()))

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self._game.title()}: {self.page.panel.headline}")

    def _open_settings(self) -> None:
        from ui.settings_dialog import SettingsDialog

        self._open(SettingsDialog(self, self._settings, list(GAMES.values()), self._game))

    def _open_help(self) -> None:
        from ui.help_dialogs import HowToPlayDialog

        self._open(HowToPlayDialog(self, list(GAMES.values()), self._game))

    def _open_about(self) -> None:
        from ui.help_dialogs import AboutDialog

        self._open(AboutDialog(self))

    def _open(self, dialog: QDialog) -> None:
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Without a window manager, nothing else hands the keyboard there and back.
        dialog.finished.connect(self.activateWindow)
        dialog.open()
        dialog.activateWindow()

    def _warn_not_saved(self, path: str) -> None:
        text = self.tr("Your settings hold until you exit, but could not be saved to {0}")
        self.page.notice.tell(text.format(path), warning=True)

    def _hold_clocks(self) -> None:
        for game, page in self._pages.items():
            page.model.hold(
                Hold.AWAY, game is not self._game or self._blocked or self.isMinimized()
            )

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._blocked = kind is QEvent.Type.WindowBlocked
            self._hold_clocks()
        elif kind is QEvent.Type.WindowStateChange:
            self._hold_clocks()
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        size = self.normalGeometry().size()
        self._settings.store(
            {
                LAST_GAME: self._game.name,
                WINDOW_SIZE: Size(size.width(), size.height()),
                MAXIMIZED: self.isMaximized(),
            }
        )
        super().closeEvent(event)
