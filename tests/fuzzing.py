"""The harness that scripts/fuzz.py runs. A reader may raise nothing but `FormatError`."""

import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["boardgames.formats"]):
    from boardgames import FormatError
    from boardgames.formats.kinds import FORMATS
    from tests.specimens import specimens

    SUFFIX = sys.argv[1]
    SECONDS = sys.argv[2] if len(sys.argv) > 2 else "600"
    READER = FORMATS[SUFFIX].reader


def read(content):
    with suppress(FormatError):
        assert READER.read(content)


if __name__ == "__main__":
    corpus = Path("build", "fuzz", SUFFIX[1:])
    corpus.mkdir(parents=True, exist_ok=True)
    for number, content in enumerate(specimens(SUFFIX)):
        (corpus / f"specimen-{number}").write_bytes(content)
    limits = [f"-max_total_time={SECONDS}", "-timeout=30", "-rss_limit_mb=1000"]
    atheris.Setup([sys.argv[0], str(corpus), f"-artifact_prefix={corpus}-", *limits], read)
    atheris.Fuzz()
