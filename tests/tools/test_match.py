import os
import shlex
import subprocess
import sys

import pytest

from tools.environment.bootstrap import ROOT

OLD_ENGINE = """
import pathlib, sys, boardgames
pathlib.Path(sys.argv[1]).write_text(boardgames.__version__)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks need Linux")
def test_an_older_version_of_our_engine_plays_with_its_own_code(tmp_path):
    (tmp_path / "boardgames.py").write_text("__version__ = 'old'")
    # As in an installed program, its packages come after those of PYTHONPATH.
    source = f"import sys; sys.path.append({str(tmp_path)!r}){OLD_ENGINE}"
    version = tmp_path / "version.txt"
    command = shlex.join([sys.executable, "-S", "-P", "-c", source, str(version)])
    subprocess.run(
        [sys.executable, ROOT / "benchmarks/match.py", command, command, "--games", tmp_path],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        check=False,
    )
    assert version.read_text() == "old"
