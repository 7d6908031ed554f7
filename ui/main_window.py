"""The window: a menu bar, a row of buttons, and the page that is shown."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from boardgames.core.grid import Size
from boardgames.support import language
from ui import widgets, worker
from ui.game_page import GamePage
from ui.games import GAMES
from ui.header import Header
from ui.options import Launch
from ui.page import Page
from ui.pages import Pages
from ui.scroller import reveal_focus
from ui.settings import LAST_GAME, MAXIMIZED, RECENT_FILES, WINDOW_SIZE, Settings
from ui.theme import Theme
from ui.upkeep import free_leftovers

if TYPE_CHECKING:
    from ui.game_files import GameFiles

SMALLEST = QSize(740, 540)


class MainWindow(QMainWindow):
    """The frame around the pages. It knows no game itself."""

    def __init__(self, settings: Settings, launch: Launch) -> None:
        super().__init__()
        language.use_translator(partial(QApplication.translate, ""))
        self._settings = settings
        self._blocked = False
        self._pages = Pages(settings, launch)
        self._make_actions()
        self._make_menus()
        self._make_body()
        self._restore_size()
        settings.not_saved.connect(self._warn_not_saved)
        self._pages.switched.connect(self._follow_page)
        self._pages.title_changed.connect(self._show_title)
        self._pages.exit_requested.connect(self.close)
        self._pages.settings_requested.connect(self._open_settings)
        self._pages.show_game(self._pages.game)
        Theme(self, settings)  # Last, or each widget is styled again as it joins the window.
        self.setAcceptDrops(True)
        if launch.file is not None:
            self._files.read(launch.file)

    @property
    def page(self) -> Page:
        """The page that is shown."""
        return self._pages.page

    def _make_actions(self) -> None:
        make = partial(widgets.action, self)
        self._new = make(self.tr("&New Game"), self._pages.new_game, ["Ctrl+N", "F2"])
        self._open = make(self.tr("&Open…"), lambda: self._files.open(), ["Ctrl+O"])
        self._save = make(self.tr("Sa&ve As…"), lambda: self._files.save(), ["Ctrl+S"])
        self._import = make(self.tr("&Import Folder…"), lambda: self._files.import_folder())
        self._copy = make(self.tr("&Copy as Text"), lambda: self._files.copy(), ["Ctrl+C"])
        self._paste = make(self.tr("Pas&te a Game"), self._take_clipboard, ["Ctrl+V"])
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
        self._history = make(self.tr("&History"), self._pages.show_history, keys, "history")
        keys = [f"Ctrl+{len(GAMES) + 2}"]
        self._practice = make(self.tr("&Practice"), self._pages.show_practice, keys, "practice")
        self._tabs = [*self._switches.values(), self._history, self._practice]
        group = QActionGroup(self)
        for tab in self._tabs:
            group.addAction(tab).setCheckable(True)

    def _make_menus(self) -> None:
        bar = self.menuBar()
        game = bar.addMenu(self.tr("&Game"))
        self._recent = QMenu(self.tr("Open &Recent"), self)
        self._recent.aboutToShow.connect(self._list_recent)
        for section in (
            [self._new, self._open, self._recent.menuAction(), self._save, self._import],
            [self._copy, self._paste],
            self._tabs,
            [self._configure, self._exit],
        ):
            game.addSeparator()
            game.addActions(section)
        self._play_menu = bar.addMenu(self.tr("&Play"))
        self._view_menu = bar.addMenu(self.tr("&View"))
        bar.addMenu(self.tr("&Help")).addActions([self._help, self._about])

    def _make_body(self) -> None:
        body = QWidget()
        layout = widgets.column(body, spacing=12)
        layout.setContentsMargins(16, 6, 16, 16)
        layout.addWidget(Header(self._tabs, self._new, self._configure, self._exit))
        layout.addWidget(self._pages, stretch=1)
        self.setCentralWidget(body)

    def _restore_size(self) -> None:
        room = widgets.room_on_screen(self)
        self.setMinimumSize(SMALLEST.boundedTo(room))
        self.resize(QSize(*self._settings[WINDOW_SIZE]).boundedTo(room))
        if self._settings[MAXIMIZED]:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _switch_game(self) -> None:
        self._pages.show_game(next(game for game, it in self._switches.items() if it.isChecked()))

    def _follow_page(self) -> None:
        page = self.page
        for menu, actions in (
            (self._play_menu, page.play_actions),
            (self._view_menu, page.view_actions),
        ):
            for action in menu.actions():  # PySide's `clear` would disown them.
                menu.removeAction(action)
            menu.addActions(actions)
            menu.setEnabled(bool(actions))
        if isinstance(page, GamePage):
            self._switches[page.entry].setChecked(True)
        elif page.is_history:
            self._history.setChecked(True)
        elif page.is_practice:
            self._practice.setChecked(True)
        self._save.setEnabled(page.has_game)
        self._copy.setEnabled(page.has_game)
        self._show_title()

    def _show_title(self) -> None:
        self.setWindowTitle(self.page.title())

    @cached_property
    def _files(self) -> "GameFiles":
        from ui.game_files import GameFiles

        return GameFiles(self, self._pages, self._settings)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in self._settings[RECENT_FILES]:
            self._recent.addAction(path.name.replace("&", "&&"), partial(self._files.read, path))
        if self._recent.isEmpty():
            promise = self._recent.addAction(self.tr("Files that you open will appear here"))
            promise.setEnabled(False)

    def _take_clipboard(self) -> None:
        self._files.take(QApplication.clipboard().mimeData())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # After a move, the source deletes its file.
        event.accept()
        self._files.take(event.mimeData())

    def _open_settings(self) -> None:
        from ui.settings_dialog import SettingsDialog

        dialog = SettingsDialog(self, self._settings, list(GAMES.values()), self._pages.game)
        widgets.open_dialog(dialog, self)

    def _open_help(self) -> None:
        from ui.help_dialogs import HowToPlayDialog

        widgets.open_dialog(HowToPlayDialog(self, list(GAMES.values()), self._pages.game), self)

    def _open_about(self) -> None:
        from ui.help_dialogs import AboutDialog

        widgets.open_dialog(AboutDialog(self), self)

    def _warn_not_saved(self, path: str) -> None:
        text = self.tr("Your settings hold until you exit, but could not be saved to {0}")
        self.page.notice.tell(text.format(path), warning=True)

    def focusNextPrevChild(self, forward: bool) -> bool:
        moved = super().focusNextPrevChild(forward)
        reveal_focus(self)
        return moved

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._blocked = kind is QEvent.Type.WindowBlocked
            self._pages.set_away(self._blocked or self.isMinimized())
            if self._blocked:
                free_leftovers(self)
        elif kind is QEvent.Type.WindowStateChange:
            self._pages.set_away(self._blocked or self.isMinimized())
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._pages.close_down()
        worker.cancel_all()
        size = self.normalGeometry().size()
        self._settings.store(
            {
                LAST_GAME: self._pages.game.name,
                WINDOW_SIZE: Size(size.width(), size.height()),
                MAXIMIZED: self.isMaximized(),
            }
        )
        super().closeEvent(event)
