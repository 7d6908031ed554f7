"""The part of Cython's pure Python mode that we use, for mypy."""

from contextlib import AbstractContextManager
from typing import Any, TypeVar

_T = TypeVar("_T")

compiled: bool
gil: AbstractContextManager[None]
nogil: AbstractContextManager[None]
p_uchar: type[list[int]]
p_short: type[list[int]]
p_int: type[list[int]]
p_longlong: type[list[int]]
p_double: type[list[float]]
pp_void: Any
size_t: type[int]

def cast(kind: type[_T], value: object) -> _T: ...
def address(value: object) -> Any: ...
