"""The part of Numba that we use, for mypy, as the checks do not install it."""

from collections.abc import Callable
from typing import TypeVar

_F = TypeVar("_F")

def njit(*, fastmath: bool) -> Callable[[_F], _F]: ...
