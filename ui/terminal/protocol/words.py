"""Cuts the manager's lines into words and numbers."""

import re


def split(text: str) -> tuple[str, str]:
    """The first word and the rest, of which either may be empty."""
    words = text.split(maxsplit=1)
    first = words[0] if words else ""
    rest = words[1] if len(words) > 1 else ""
    return first, rest


def numbers(text: str, form: str) -> list[int]:
    """As many whole numbers as `form` names, or a `ValueError`."""
    parts = [part.strip() for part in text.split(",")]
    are_whole = all(re.fullmatch(r"-?\d{1,19}", part) for part in parts)
    if len(parts) != len(form.split(",")) or not are_whole:
        raise ValueError(f"expected {form} in whole numbers")
    return [int(part) for part in parts]
