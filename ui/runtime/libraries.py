"""A plain message for a library that is not installed. Imports no Qt."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing_libraries() -> Iterator[None]:
    """Around an import that loads Qt: if that fails, exit with one line and no traceback."""
    try:
        yield
    except ImportError as error:
        sys.exit(f"boardgames: a library that the app needs is missing: {error}")
