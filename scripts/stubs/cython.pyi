"""The part of Cython's pure Python mode that we use, for mypy."""

from contextlib import AbstractContextManager
from typing import Any

compiled: bool
nogil: AbstractContextManager[None]
p_uchar: object
p_int: object
p_longlong: object
p_double: object

def cast(kind: object, value: object) -> Any: ...
