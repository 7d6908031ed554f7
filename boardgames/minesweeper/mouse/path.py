"""The length of the pointer's way, as competitors measure it."""

from array import array
from math import hypot

from boardgames.core.grid import Size
from boardgames.core.trace import Trace

PATH_PIXELS = 16  # The side of a cell in a path, whatever it was on the screen.


class Odometer:
    """Adds up the straight lines between a trace's events on the board, from the event `first` on.

    The trace may still be growing. Each event is measured once, when it is first asked about.
    """

    def __init__(self, size: Size, trace: Trace, first: int) -> None:
        self._trace = trace
        self._width, self._height = (side * trace.cell_pixels for side in size)
        self._last = trace.xs[first], trace.ys[first]
        self._pixels = array("d", [0]) * (first + 1)  # Up to each event.

    def path(self, events: int) -> float:
        """The path over the trace's first so many events."""
        trace, pixels = self._trace, self._pixels
        last_x, last_y = self._last
        total = pixels[-1]
        unmeasured = slice(len(pixels), events)
        for x, y in zip(trace.xs[unmeasured], trace.ys[unmeasured], strict=True):
            if 0 <= x < self._width and 0 <= y < self._height:
                total += hypot(x - last_x, y - last_y)
                last_x, last_y = x, y
            pixels.append(total)
        self._last = last_x, last_y
        return pixels[max(events - 1, 0)] * PATH_PIXELS / trace.cell_pixels
