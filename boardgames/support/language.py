"""The language of error messages and of the notes on a file. By default it is English."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """Translate a text into the player's language. `pyside6-lupdate` looks for this name."""
    return _translate(text)


def use_translator(translate: Callable[[str], str]) -> None:
    """Make `tr` translate with this function from now on. It may be called on any thread."""
    global _translate
    _translate = translate
