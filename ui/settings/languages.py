"""Puts the app, Qt's own dialogs and the core's messages into one language."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

import ui.resources_rc  # noqa: F401 (importing it registers the translations)
from boardgames.support import language
from ui.settings.general import LANGUAGES

FOLDER = ":/translations"
FALLBACK = "en"
# `findChildren` would wrap the application's style too, which takes 8 ms of the launch.
_installed: list[QTranslator] = []


def use_language(code: str) -> None:
    """Translate what is made from now on. With an empty code, the system's languages decide."""
    application = QCoreApplication.instance()
    assert application is not None, "a translator belongs to the application"
    while _installed:
        application.removeTranslator(old := _installed.pop())
        old.deleteLater()
    ours, qts = QTranslator(application), QTranslator(application)
    code = code or _system_language()
    ours.load(code, FOLDER)
    spoken = QLocale(code)
    qts.load(spoken, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for translator in (qts, ours):
        application.installTranslator(translator)
        _installed.append(translator)

    # The system's own way with dates and numbers holds where it is one of that language.
    system = QLocale.system()
    locale = system if system.language() == spoken.language() else spoken
    QLocale.setDefault(locale)
    translate = partial(QCoreApplication.translate, "")
    language.use(language.Language(translate, locale.decimalPoint(), locale.groupSeparator()))


def _system_language() -> str:
    """The first of the user's languages that we have in their script, whatever their country."""
    for wanted in map(QLocale, QLocale.system().uiLanguages()):
        for code in LANGUAGES:
            ours = QLocale(code)
            if (ours.language(), ours.script()) == (wanted.language(), wanted.script()):
                return code
    return FALLBACK
