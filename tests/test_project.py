import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from boardgames.support.memory import COMPILED
from tools.environment.bootstrap import ROOT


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


@pytest.mark.slow
@pytest.mark.skipif(
    os.name == "nt" or not COMPILED, reason="they show a shell and a compiled engine"
)
def test_the_commands_in_the_manual_print_what_it_shows(tmp_path):
    text = (ROOT / "docs" / "terminal.md").read_text(encoding="utf-8")
    blocks = "".join(re.findall(r"```console\n(.*?)```", text, re.DOTALL))
    examples = re.findall(r"^\$ (.*)\n((?:[^$\n].*\n)*)", blocks, re.MULTILINE)
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    assert len(examples) > 5
    for command, shown in examples:
        options = {"cwd": tmp_path, "env": os.environ | {"PATH": path}, "text": True}
        done = subprocess.run(command, shell=True, capture_output=True, **options)
        pattern = re.escape(shown).replace(re.escape(", ...}"), ", .*}")
        assert re.fullmatch(pattern, done.stdout + done.stderr), done
