"""The language of error messages and of the notes on a file, and how it writes numbers.

By default it is English.
"""

from collections.abc import Callable, Iterable
from functools import reduce
from string import Formatter
from typing import NamedTuple


class Language(NamedTuple):
    """What translates a text with its disambiguation and its count, and the signs of a number."""

    translate: Callable[[str, str, int], str] = lambda text, _, n: text.replace("%n", str(n))
    decimal_point: str = "."
    group_separator: str = ","


class _LocalFormatter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        signs = {ord("."): _language.decimal_point, ord(","): _language.group_separator}
        return text.translate(signs) if isinstance(value, int | float) else text


_language = Language()


def tr(text: str, disambiguation: str = "", n: int = -1) -> str:
    """Translate a text, in which `%n` is a count. `pyside6-lupdate` looks for this name."""
    return _language.translate(text, disambiguation, n)


def fill(text: str, *values: object, **named: object) -> str:
    """As `str.format`, but with the player's decimal point and group separator in each number."""
    return _LocalFormatter().format(text, *values, **named)


def sentences(*parts: str) -> str:
    """Some translated sentences as one paragraph. An empty one is left out."""
    #: Two sentences in a row. Leave out the space if the language sets none after a full stop.
    pair = tr("{0} {1}", "sentences")
    return reduce(pair.format, [part for part in parts if part] or [""])


def enumeration(items: Iterable[str]) -> str:
    """Some words or names as a list within a sentence."""
    #: What stands between two items of a list, such as the points H8 and J9.
    return tr(", ", "enumeration").join(items)


def use(language: Language) -> None:
    """Have `tr` and `fill` follow a language from now on. They may be called on any thread."""
    global _language
    _language = language
