"""The many names by which files call Gomoku's three rules."""

import re

from boardgames.gomoku import Rule

# An opening rule names the game that it belongs to. The first pattern that fits decides.
NAMES = {
    Rule.RENJU: (
        r"(?<![a-z])(?:renju|rif)(?![a-z])|yamaguchi|soos[oõöy]+rv|taraguchi|tarannikov|sakata"
        r"|jonsson|р[еэ]ндзю|[连連]珠|有禁|索索夫|렌주"  # noqa: RUF001
    ),
    Rule.FREESTYLE: r"free[- ]?style|fastgame|five or more|[无無]禁",
    Rule.STANDARD: r"standard|exact(?:ly)?[- ]?(?:five|5)|no[- ]overline",
}
# The Gomocup protocol's numbers. Its other bits are for rules that we do not have.
NUMBERS = {"0": Rule.FREESTYLE, "1": Rule.STANDARD, "4": Rule.RENJU, "5": Rule.RENJU}
# Tournaments play these openings under the standard rule, but nothing says that all do.
STANDARD_OPENINGS = re.compile(r"swap ?2|\bpro\b", re.IGNORECASE)


def rule_in(text: str) -> Rule | None:
    """The rule that some words of a text name, such as a title, if they name one."""
    found = (rule for rule, names in NAMES.items() if re.search(names, text, re.IGNORECASE))
    return next(found, None)


def rule_called(name: str) -> Rule | None:
    """The rule that a field for it means, by a word, a number or an opening rule."""
    return NUMBERS.get(name.strip()) or rule_in(name)
