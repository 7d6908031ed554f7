"""Imports PySide6 without two costs that slow the app's launch.

At every start PySide compiles, from source, the modules that word its error messages and write its
.pyi files. Here they wait until they are used. If PySide changes its insides, nothing matches, and
it merely loads at its usual pace.
"""

import builtins
import sys
from collections.abc import Mapping, Sequence
from importlib.util import find_spec, module_from_spec
from types import ModuleType

DEFERRED = {
    "shibokensupport.signature": ("errorhandler", "layout", "mapping", "parser"),
    "shibokensupport.signature.lib": ("enum_sig", "pyi_generator"),
}


def load() -> None:
    """Import `PySide6.QtCore`. Raises `ImportError` if a library is missing. Call `finish` soon."""
    plain_import = builtins.__import__

    def deferring_import(
        name: str,
        globals: Mapping[str, object] | None = None,  # noqa: A002 (the name is __import__'s own)
        locals: Mapping[str, object] | None = None,  # noqa: A002
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if fromlist and fromlist[0] in DEFERRED.get(name, ()):
            _defer(name, fromlist[0])
        return plain_import(name, globals, locals, fromlist, level)

    builtins.__import__ = deferring_import
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        # This also drops the second cost: PySide's own hook, which reads the source of every
        # module imported later in search of `from __feature__ import`.
        builtins.__import__ = plain_import


def finish() -> None:
    """Run the one deferred module that cannot wait until it is used.

    To word a `TypeError`, PySide's C code reads its dictionary directly, and aborts if it is empty.
    """
    getattr(sys.modules.get("shibokensupport.signature.mapping"), "update_mapping", None)


def _defer(package: str, child: str) -> None:
    """Enter a module that runs when something in it is first asked for.

    importlib's LazyLoader would run it at once, as PySide renames the module through its spec.
    """
    name = f"{package}.{child}"
    spec = None if name in sys.modules else find_spec(name)
    if spec is None or spec.loader is None:
        return
    module, loader = module_from_spec(spec), spec.loader

    def run_and_get(attribute: str) -> object:
        del module.__dict__["__getattr__"]
        spec.name = name
        loader.exec_module(module)
        return getattr(module, attribute)

    module.__dict__["__getattr__"] = run_and_get
    sys.modules[name] = module
    setattr(sys.modules[package], child, module)
