"""Writes a game as an EVF replay of version 4."""

import re
import struct
from collections.abc import Iterator, Mapping

from boardgames import __version__
from boardgames.core.game import Record
from boardgames.core.trace import Trace
from boardgames.errors import FormatError
from boardgames.formats.dates import to_timestamp
from boardgames.formats.minesweeper import evf_layout as layout
from boardgames.formats.minesweeper import modes
from boardgames.formats.minesweeper.boards import layout_of
from boardgames.formats.minesweeper.evf_events import LONGEST_STEP_MS, trace_for
from boardgames.formats.minesweeper.simulator import NUMBERED, simulate
from boardgames.formats.saved import SavedGame, Written, unheld_header
from boardgames.minesweeper import Minesweeper, Move, Outcome, Reasoning, Setup
from boardgames.minesweeper.figures import bbbv
from boardgames.support.language import tr

PROGRAM = f"boardgames {__version__}"
CODES = {action: code for code, action in NUMBERED.items()}
LONGEST_DURATION_MS = 2**32 - 1
LONGEST_WAIT_MS = 65_535
EMPTY = bytes(2)  # A length of 0.
# The details that have a field, and the values that fit there. A checksum would no longer be true.
DETAILS = {
    "program": r"[^\0]*",
    "unique id": r"[^\0]*",
    "country": r"[A-Z]{2}",
    "device id": r"(?:[0-9a-f]{2}){1,1000}",
    "mode": "|".join(modes.NUMBERS),
    "settings": rf"(?:(?:{'|'.join(layout.SETTINGS.values())})(?:, )?)+",
}


def write(saved: SavedGame) -> Written:
    """Write a game with its mouse trace, or if it has none, with a click for each move."""
    setup, header = saved.record.setup, saved.record.header
    board_bbbv = bbbv(setup.size, layout_of(setup))
    trace, losses = trace_for(saved)
    if trace.times[-1] > LONGEST_DURATION_MS:
        raise FormatError(tr("it lasts longer than the 49 days that EVF can hold"))
    playback = simulate(setup, trace)
    details = {
        name: text
        for name, text in header.details.items()
        if name in DETAILS and re.fullmatch(DETAILS[name], text)
    }
    mode = modes.mode_of(saved.record)
    start = to_timestamp(header.date)
    end = start + 1000 * playback.ms if start else 0
    country = details.get("country", layout.UNKNOWN_COUNTRY).encode()
    device_id = bytes.fromhex(details.get("device id", ""))
    parts = [
        bytes([layout.VERSION, _summary(saved.record, playback.game, mode), _settings(details)]),
        layout.BOARD_FIELDS.pack(
            setup.height, setup.width, setup.mines, trace.cell_pixels, mode, board_bbbv
        ),
        layout.PLAY_FIELDS.pack(playback.ms, country, start, end),
        *(
            text.replace("\0", "").encode(errors="replace") + b"\0"
            for text in _texts(saved, details)
        ),
        len(device_id).to_bytes(2) + device_id,
        _bitmap(setup),
        EMPTY,  # The names of metrics.
        *_packed(trace),
        bytes([layout.END]),
        EMPTY,  # The checksum.
    ]
    if setup.no_guess and mode not in modes.WITHOUT_LUCK:
        losses.append(tr("that its board needs no guess"))
    elif setup.no_guess not in (None, Reasoning.ANY):
        losses.append(tr("the level of its no-guess board"))
    holds = {"event", "date"} if start else {"event"}
    return Written(b"".join(parts), losses + unheld_header(saved, holds=holds, details=details))


def _is_converted(record: Record[Setup, Move]) -> bool:
    """Whether it was read from a replay, and not just played here."""
    header = record.header
    return bool(header.details) or (record.trace is not None and header.assisted is None)


def _summary(record: Record[Setup, Move], game: Minesweeper, mode: int) -> int:
    is_won = game.outcome is Outcome.WON
    # The bit is a guarantee, so it is not set for a game of which nobody says.
    is_fair = is_won and record.header.assisted is False
    flags = {
        layout.WON: is_won,
        layout.OFFICIAL: is_fair and mode == modes.STANDARD,
        layout.FAIR: is_fair,
        layout.NO_FLAGS: not game.has_flagged_a_mine,
        layout.CONVERTED: _is_converted(record),
    }
    return sum(flag for flag, is_set in flags.items() if is_set)


def _settings(details: Mapping[str, str]) -> int:
    chosen = details.get("settings", "")
    return layout.NO_MARKS + sum(flag for flag, name in layout.SETTINGS.items() if name in chosen)


def _texts(saved: SavedGame, details: Mapping[str, str]) -> list[str]:
    programs = [PROGRAM]
    if _is_converted(saved.record):
        programs = [details.get("program", ""), PROGRAM, "utf-8"]
    player = " ".join(saved.players)
    return [*programs, player, saved.record.header.event, details.get("unique id", "")]


def _bitmap(setup: Setup) -> bytes:
    bitmap = bytearray(layout.bitmap_bytes(*setup.size))
    for x, y in layout_of(setup):
        index, mask = layout.bit_of(x, y, setup.width)
        bitmap[index] |= mask
    return bytes(bitmap)


def _packed(trace: Trace) -> Iterator[bytes]:
    last_ms = last_x = last_y = 0
    for ms, action, x, y in trace.events():
        while ms - last_ms > LONGEST_STEP_MS:
            wait = min(ms - last_ms, LONGEST_WAIT_MS)
            last_ms += wait
            yield struct.pack(">BH", layout.WAIT, wait)
        yield struct.pack(">BBhh", CODES[action], ms - last_ms, x - last_x, y - last_y)
        last_ms, last_x, last_y = ms, x, y
