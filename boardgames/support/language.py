"""The language of error messages and of the notes on a file. By default it is English."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """The text in the player's language. By this name, `pyside6-lupdate` collects it."""
    return _translate(text)


def use_translator(translate: Callable[[str], str]) -> None:
    """`translate` may be called on any thread."""
    global _translate
    _translate = translate
