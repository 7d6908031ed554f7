"""The window: a menu bar, a row of buttons, and the page that is shown."""

from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from boardgames import Record
from boardgames.grid import Size
from ui import paths, widgets
from ui.archive import Archive
from ui.entry import GameEntry
from ui.game_page import GamePage
from ui.games import GAMES
from ui.options import Launch
from ui.page import Page
from ui.settings import LAST_GAME, MAXIMIZED, WINDOW_SIZE, Settings
from ui.theme import Theme

SMALLEST = QSize(740, 540)


class MainWindow(QMainWindow):
    """Hosts the pages, each made when it is first shown, and knows no game itself."""

    def __init__(self, settings: Settings, launch: Launch) -> None:
        self._pages: list[Page] = []
        self._blocked = False
        super().__init__()
        self._settings = settings
        self._archive = Archive(self, paths.history_file())
        if not launch.named:
            launch = launch._replace(game=self._unfinished_game(launch.game))
        self._games: dict[GameEntry, GamePage] = {}
        self._game = launch.game  # The one last shown.
        self._history: Page | None = None
        self._replay: Page | None = None
        self._stack = QStackedWidget()
        self._make_actions()
        self._make_menus()
        self._make_body()
        self._restore_size()
        settings.not_saved.connect(self._warn_not_saved)
        self._add_game(launch)
        self.page: Page = self._games[launch.game]
        self._show_game(launch.game)
        Theme(self, settings)  # Last, or each widget is styled again as it joins the window.

    # The pages

    def _unfinished_game(self, last: GameEntry) -> GameEntry:
        games = (
            game for game in (last, *GAMES.values()) if self._archive.store.has_open(game.name)
        )
        return self._archive.attempt(lambda: next(games, None)) or last

    def _remember_game(self) -> None:
        """Ahead of the exit, so that the start after a crash opens the same game too."""
        if self._settings[LAST_GAME] != self._game.name:
            self._settings.store({LAST_GAME: self._game.name}, quietly=True)

    def _add(self, page: Page) -> None:
        page.title_changed.connect(self._show_title)
        self._stack.addWidget(page)
        self._pages.append(page)

    def _add_game(self, launch: Launch) -> None:
        page = launch.game.create_page(self._settings, self._archive)
        page.open(resume=launch.resume, seed=launch.seed)
        page.exit_requested.connect(self.close)
        page.settings_requested.connect(self._open_settings)
        page.replay_requested.connect(self._show_replay)
        page.model.moved.connect(self._remember_game)
        self._games[launch.game] = page
        self._add(page)

    def _show(self, page: Page) -> None:
        """The other pages stay as they are, with their clocks stopped. Only a replay ends."""
        self.page = page
        self._stack.setCurrentWidget(page)
        for menu, actions in (
            (self._play_menu, page.play_actions),
            (self._view_menu, page.view_actions),
        ):
            menu.clear()
            menu.addActions(actions)
            menu.setEnabled(bool(actions))
        self._tell_who_is_away()
        self._show_title()
        page.setFocus()
        if self._replay not in (page, None):
            self._pages.remove(self._replay)
            self._replay.deleteLater()
            self._replay = None

    def _show_game(self, game: GameEntry) -> GamePage:
        if game not in self._games:
            self._add_game(Launch(game))
        self._game = game
        self._switches[game].setChecked(True)
        self._show(self._games[game])
        return self._games[game]

    def _show_history(self) -> None:
        if self._history is None:
            from ui.history.page import HistoryPage

            self._history = HistoryPage(self._archive)
            self._history.replay_requested.connect(self._show_replay)
            self._add(self._history)
        self._show(self._history)

    def _show_replay(self, game: GameEntry, record: Record[Any, Any]) -> None:
        from ui.history.replay import ReplayPage

        replay = self._replay = ReplayPage(game, record)
        replay.back_requested.connect(partial(self._show, self.page))
        replay.play_on_requested.connect(self._play_on)
        replay.retry_requested.connect(self._retry)
        self._add(replay)
        self._show(replay)

    def _play_on(self, game: GameEntry, record: Record[Any, Any]) -> None:
        self._show_game(game).play_on(record)

    def _retry(self, game: GameEntry, record: Record[Any, Any]) -> None:
        self._show_game(game).retry(record)

    def _new_game(self) -> None:
        self._show_game(self._game).new_game()

    def _switch_game(self) -> None:
        self._show_game(next(game for game, switch in self._switches.items() if switch.isChecked()))

    def _show_title(self) -> None:
        self.setWindowTitle(self.page.title())

    def _tell_who_is_away(self) -> None:
        for page in self._pages:
            page.set_away(page is not self.page or self._blocked or self.isMinimized())

    # The frame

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

        self._switches = {
            game: make(game.title(), self._switch_game, [f"Ctrl+{number}"], game.icon)
            for number, game in enumerate(GAMES.values(), start=1)
        }
        keys = [f"Ctrl+{len(GAMES) + 1}", "Ctrl+H"]
        history = make(self.tr("&History"), self._show_history, keys, "history")
        self._tabs = [*self._switches.values(), history]
        group = QActionGroup(self)
        for tab in self._tabs:
            group.addAction(tab).setCheckable(True)

    def _make_menus(self) -> None:
        bar = self.menuBar()
        game = bar.addMenu(self.tr("&Game"))
        for section in ([self._new], self._tabs, [self._configure, self._exit]):
            game.addSeparator()
            game.addActions(section)
        self._play_menu = bar.addMenu(self.tr("&Play"))
        self._view_menu = bar.addMenu(self.tr("&View"))
        bar.addMenu(self.tr("&Help")).addActions([self._help, self._about])

    def _make_body(self) -> None:
        header = widgets.row(spacing=6)
        for tab in self._tabs:
            header.addWidget(widgets.ActionButton(tab, "tab"))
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

    def _open_settings(self) -> None:
        from ui.settings_dialog import SettingsDialog

        dialog = SettingsDialog(self, self._settings, list(GAMES.values()), self._game)
        widgets.open_dialog(dialog, self)

    def _open_help(self) -> None:
        from ui.help_dialogs import HowToPlayDialog

        widgets.open_dialog(HowToPlayDialog(self, list(GAMES.values()), self._game), self)

    def _open_about(self) -> None:
        from ui.help_dialogs import AboutDialog

        widgets.open_dialog(AboutDialog(self), self)

    def _warn_not_saved(self, path: str) -> None:
        text = self.tr("Your settings hold until you exit, but could not be saved to {0}")
        self.page.notice.tell(text.format(path), warning=True)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._blocked = kind is QEvent.Type.WindowBlocked
            self._tell_who_is_away()
        elif kind is QEvent.Type.WindowStateChange:
            self._tell_who_is_away()
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        for page in self._games.values():
            page.set_away(True)
            page.autosave.store_clocks()
        self._archive.close()
        size = self.normalGeometry().size()
        self._settings.store(
            {
                LAST_GAME: self._game.name,
                WINDOW_SIZE: Size(size.width(), size.height()),
                MAXIMIZED: self.isMaximized(),
            }
        )
        super().closeEvent(event)
