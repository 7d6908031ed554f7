import doctest
import subprocess
import sys

from bootstrap import ROOT


def test_the_core_imports_neither_qt_nor_the_ui():
    code = """
import importlib, pkgutil, sys, boardgames
for module in pkgutil.walk_packages(boardgames.__path__, "boardgames."):
    importlib.import_module(module.name)
print(sorted({name.split(".")[0] for name in sys.modules} & {"boardgames", "PySide6", "ui"}))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "['boardgames']\n"


def test_the_examples_in_the_manual_run():
    text = (ROOT / "docs" / "python.md").read_text(encoding="utf-8").replace("```", "")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "", "", 0))
    assert result.attempted
    assert not result.failed
