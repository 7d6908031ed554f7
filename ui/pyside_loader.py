"""Imports PySide6 without the costs that slow the app's launch.

At every start PySide compiles, from source, the modules that word its error messages and write its
.pyi files. Here they wait until they are used. It also makes thousands of enum members, which here
take the short cut that the standard library takes for its own. If PySide or Python changes its
insides, nothing matches, and it merely loads at its usual pace.
"""

import builtins
import enum
import sys
from collections.abc import Mapping, Sequence
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any

DEFERRED = {
    "shibokensupport.signature": ("errorhandler", "layout", "mapping", "parser"),
    "shibokensupport.signature.lib": ("enum_sig", "pyi_generator"),
}
_CREATE_ENUM: Any = getattr(enum.EnumType, "_create_", None)
_SIMPLE_ENUM: Any = getattr(enum, "_simple_enum", None)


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

    _create_enums_with(_create_enum_quickly)
    builtins.__import__ = deferring_import
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        # This also drops PySide's own hook, which reads the source of every module
        # imported later in search of `from __feature__ import`.
        builtins.__import__ = plain_import


def finish() -> None:
    """Give `enum` its own ways back, and run the one module that cannot wait until it is used.

    To word a `TypeError`, PySide's C code reads its dictionary directly, and aborts if it is empty.
    """
    _create_enums_with(_CREATE_ENUM)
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


def _create_enum_quickly(base: type, class_name: str, names: Any, **options: Any) -> Any:
    """Stands in for the way in which `Enum(class_name, names)` makes a class, in half the time."""
    is_plain = base in (enum.Enum, enum.IntEnum) and options.get("type") is None
    if is_plain and isinstance(names, list) and all(isinstance(it, tuple) for it in names):
        return _SIMPLE_ENUM(base)(type(class_name, (), dict(names)))
    return _CREATE_ENUM(base, class_name, names, **options)


def _create_enums_with(create: object) -> None:
    if _CREATE_ENUM and _SIMPLE_ENUM:
        enum.EnumType._create_ = create  # type: ignore[attr-defined]
