"""The fields, flags and codes of EVF, which its reader and its writer share."""

import struct

VERSION = 4
# The header. Its fields: height, width, mines, a cell's pixels, the mode of play, 3BV.
BOARD_FIELDS = struct.Struct(">BBHBHH")
# Then in version 4: the duration in ms, the country, and the times of the start and the end.
PLAY_FIELDS = struct.Struct(">I2sQQ")
UNKNOWN_COUNTRY = "XX"

# The summary byte.
WON = 0x80
OFFICIAL = 0x40  # Won fairly, and in the standard mode.
FAIR = 0x20  # Won without help.
NO_FLAGS = 0x10
CONVERTED = 0x08

# The settings byte.
NO_MARKS = 0x80
SETTINGS = {0x40: "confined pointer", 0x20: "automatic restart"}

# The codes of the events.
END = 0
WAIT = 255


def bitmap_bytes(width: int, height: int) -> int:
    """The length of a board's bitmap of mines."""
    return (width * height + 7) // 8


def bit_of(x: int, y: int, width: int) -> tuple[int, int]:
    """A cell's byte and mask in the bitmap of mines, which runs row after row, high bit first."""
    index, bit = divmod(y * width + x, 8)
    return index, 0x80 >> bit
