"""`.evfs`: Metasweeper's run of EVF replays, one after another."""

from collections.abc import Iterator

from boardgames.errors import FormatError
from boardgames.formats.binary import Cursor
from boardgames.formats.minesweeper import evf
from boardgames.formats.saved import LeftOut, SavedGame, each_game, require_few_games
from boardgames.formats.source import Source
from boardgames.support.language import tr

VERSION = 0


def read(source: Source) -> Iterator[SavedGame | LeftOut]:
    """Read each replay of the run. Those before a cut are kept."""
    cursor = Cursor(source.content)
    if cursor.number() != VERSION:
        raise FormatError(tr("it is no EVFS file of version {0}").format(VERSION))
    checksum_bytes = cursor.number(2)
    replays: list[Source] = []
    cut: list[LeftOut] = []
    while cursor.offset < source.size and not cut:
        done = cursor.offset / source.size
        try:
            _file_name = cursor.nul_terminated()
            replays.append(source.part(cursor.length_prefixed(4), done))
            cursor.skip(checksum_bytes)
        except FormatError as error:
            if not replays:
                raise
            cut.append(LeftOut(tr("all after game {0}").format(len(replays)), str(error)))
        require_few_games(len(replays))
    yield from each_game(replays, lambda replay: evf.read(replay)[0], source.progress)
    yield from cut
