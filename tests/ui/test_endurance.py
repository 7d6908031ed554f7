import json
import subprocess
import sys

import pytest

from tools.environment.bootstrap import ROOT


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it reads its memory from /proc")
def test_a_short_run_of_the_monkey():
    command = [sys.executable, "-m", "tests.ui.monkey", "2000", "1"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    tally = json.loads(done.stdout.splitlines()[-1])
    # How many moves it gets to make depends on how quickly the computer answers.
    assert (tally["actions"], tally["moves checked"] > 5) == (2000, True)
