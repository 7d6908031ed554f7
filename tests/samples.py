"""Other people's sample files, which lie beside the checkout where they exist at all."""

import json

import pytest

from tools.environment.bootstrap import ROOT


def shared(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"the sample file ../shared/{name} is absent")
    return path


def shared_lines(name):
    return [json.loads(line) for line in shared(name).read_text().splitlines()]
