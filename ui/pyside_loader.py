"""Imports PySide6 without two costs that serve features which we do not use.

Together they are a fifth of the time that the app takes to launch. If PySide changes its
insides, nothing here matches, and it merely loads at its usual pace.
"""

import builtins
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

# PySide compiles these from source at every start. They only write its .pyi files.
STUB_WRITERS_PACKAGE = "shibokensupport.signature.lib"
STUB_WRITERS = ("enum_sig", "pyi_generator")


def load() -> None:
    """Import `PySide6.QtCore`. Raises `ImportError` if a library is missing."""
    plain_import = builtins.__import__

    def import_without_stub_writers(
        name: str,
        globals: Mapping[str, object] | None = None,  # noqa: A002 (the name is __import__'s own)
        locals: Mapping[str, object] | None = None,  # noqa: A002
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if name == STUB_WRITERS_PACKAGE and fromlist and fromlist[0] in STUB_WRITERS:
            empty = ModuleType(f"{name}.{fromlist[0]}")
            empty.__spec__ = ModuleSpec(empty.__name__, None)
            setattr(plain_import(name, fromlist=["__name__"]), fromlist[0], empty)
        return plain_import(name, globals, locals, fromlist, level)

    builtins.__import__ = import_without_stub_writers
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        # This also drops PySide's own hook, which reads the source of every module imported
        # later in search of `from __feature__ import`.
        builtins.__import__ = plain_import
