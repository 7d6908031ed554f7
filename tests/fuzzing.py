"""The harness that scripts/fuzz.py runs.

A reader may raise nothing but `FormatError`, and what it reads must be readable once written.
"""

import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["boardgames.formats"]):
    from boardgames import FormatError
    from boardgames.formats import files
    from boardgames.formats.kinds import FORMATS
    from boardgames.formats.saved import SavedGame
    from boardgames.formats.source import Source
    from tests.specimens import specimens

    SUFFIX = sys.argv[1]
    SECONDS = sys.argv[2] if len(sys.argv) > 2 else "600"
    READER = FORMATS[SUFFIX].reader


def read(content):
    with suppress(FormatError):
        for found in list(READER.read(Source.of(content)))[:2]:
            if isinstance(found, SavedGame):
                write_and_read(found)


def write_and_read(saved):
    for suffix in files.written_suffixes(saved):
        try:
            written = files.serialise(saved, suffix)
        except FormatError:
            continue
        try:
            (again,) = files.parse(written.content, suffix)
        except FormatError as error:
            raise AssertionError(f"our own {suffix} is refused") from error
        assert suffix != ".json" or again[:4] == saved[:4]


if __name__ == "__main__":
    corpus = Path("build", "fuzz", SUFFIX[1:])
    corpus.mkdir(parents=True, exist_ok=True)
    for number, content in enumerate(specimens(SUFFIX)):
        (corpus / f"specimen-{number}").write_bytes(content)
    limits = [f"-max_total_time={SECONDS}", "-timeout=30", "-rss_limit_mb=1000"]
    atheris.Setup([sys.argv[0], str(corpus), f"-artifact_prefix={corpus}-", *limits], read)
    atheris.Fuzz()
