"""A virtual X11 screen on which a program is played with a real pointer and real keys.

The tests, the benchmarks and the demo share it. It needs Linux, Xvfb and xdotool, and it sees
only what a player would: the pixels and the window's title.
"""

import mmap
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from PIL import Image, ImageChops

T = TypeVar("T")
PATIENCE_SECONDS = 30
# Variables that would lead a program to the user's own screen, files or modules.
PRIVATE_VARIABLES = ("QT_", "WAYLAND_", "XDG_", "DBUS_", "PYTHON")

# Xvfb keeps its screen as an XWD file: a header, a table of colours, and then the pixels.
# Of the header we need its own length, the width, the height and the number of colours.
XWD_HEADER = struct.Struct(">I 12x I I 52x I")
XWD_COLOUR_BYTES = 12
PIXEL_BYTES = 4  # Blue, green, red and one unused.

# Below the menus and the buttons, and left of the panel, the app shows only the board.
TOOLBAR_HEIGHT = 70
PANEL_WIDTH = 275
PAINT_SECONDS = 0.3


def wait_for(probe: Callable[[], T | None], what: str, pause: float = 0.02) -> T:
    """Poll until `probe` gives something true, and return that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(pause)
    return found


class Desktop:
    """A running Xvfb, with an empty home for the programs that are started on it."""

    def __init__(self, display: str, folder: Path, screen: Path, stack: ExitStack) -> None:
        self._stack = stack
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(PRIVATE_VARIABLES)
        } | {
            "DISPLAY": display,
            "XDG_CONFIG_HOME": str(folder / "config"),
            "XDG_DATA_HOME": str(folder / "data"),
            "LC_ALL": "C.UTF-8",
        }
        with screen.open("rb") as file:
            frame = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._frame = stack.enter_context(frame)
        header_bytes, width, height, colours = XWD_HEADER.unpack_from(frame)
        self.size: tuple[int, int] = (width, height)
        self._pixels_start = header_bytes + XWD_COLOUR_BYTES * colours

    def start(
        self,
        command: Sequence[str | Path],
        *,
        environment: Mapping[str, str] | None = None,
        folder: Path | None = None,
    ) -> subprocess.Popen[str]:
        """Start a program, with its standard error piped. It is killed when the screen closes."""
        process = subprocess.Popen(
            command,
            env={**self.environment, **(environment or {})},
            cwd=folder,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def xdotool(self, *arguments: object) -> str:
        """Run xdotool on this screen, and return what it printed."""
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(command, env=self.environment, capture_output=True, check=False)
        return done.stdout.decode().strip()

    def window(self, title: str) -> "Window":
        """Wait for a window whose title matches a pattern, and give it the focus."""
        search = ("search", "--onlyvisible", "--name", title)
        identities = wait_for(lambda: self.xdotool(*search), repr(title)).split()
        # With no window manager, a window is on the screen a moment before it takes the focus.
        self.xdotool("windowfocus", "--sync", identities[0])
        return Window(self, identities[0])

    def is_painted(self, x: int, y: int) -> bool:
        """Whether a pixel differs from the bare black screen. Quick enough to time a launch."""
        width, _ = self.size
        start = self._pixels_start + PIXEL_BYTES * (y * width + x)
        blue, green, red, _ = self._frame[start : start + PIXEL_BYTES]
        return any((blue, green, red))

    def screenshot(self) -> Image.Image:
        """A picture of the whole screen."""
        return Image.frombytes("RGB", self.size, self._frame[self._pixels_start :], "raw", "BGRX")


class Window:
    """One window on a desktop. Positions count from its top left corner."""

    def __init__(self, desktop: Desktop, identity: str) -> None:
        self.desktop = desktop
        self.identity = identity
        wait_for(lambda: self.screenshot().getbbox(), "the first paint")

    @property
    def title(self) -> str:
        """The window's title, which is empty once the window has gone."""
        return self.desktop.xdotool("getwindowname", self.identity)

    @property
    def box(self) -> tuple[int, int, int, int]:
        """The window's left, top, right and bottom on the screen."""
        lines = self.desktop.xdotool("getwindowgeometry", "--shell", self.identity).split()
        geometry = {name: int(value) for name, value in (line.split("=") for line in lines)}
        left, top = geometry["X"], geometry["Y"]
        return left, top, left + geometry["WIDTH"], top + geometry["HEIGHT"]

    def expect(self, words: str) -> None:
        """Wait until the title holds these words."""
        wait_for(lambda: words in self.title, f"{words!r} in the title {self.title!r}")

    def keys(self, *names: str) -> None:
        """Press keys one after another, by xdotool's names, such as `ctrl+q`."""
        self.desktop.xdotool("key", *names)

    def close(self) -> None:
        """Dismiss a dialog, and wait until it has gone."""
        self.keys("Escape")
        wait_for(lambda: not self.title, "the dialog to close")

    def point(self, x: float, y: float) -> None:
        """Move the pointer to a position in the window."""
        self.desktop.xdotool("mousemove", "--window", self.identity, round(x), round(y))

    def click(self, x: float, y: float, button: int = 1) -> None:
        """Click at a position in the window. Button 1 is the left, and 3 the right."""
        self.point(x, y)
        self.desktop.xdotool("click", "--delay", 0, button)

    def screenshot(self) -> Image.Image:
        """A picture of the window, with whatever covers it."""
        return self.desktop.screenshot().crop(self.box)

    def find_board(
        self, width: int, height: int, margin: float = 0
    ) -> Callable[[int, int], tuple[float, float]]:
        """Find a fitted board by its pixels, and return a map from a cell to its centre."""
        time.sleep(PAINT_SECONDS)  # A title changes ahead of the paint.
        picture = self.screenshot()
        area = picture.crop((0, TOOLBAR_HEIGHT, picture.width - PANEL_WIDTH, picture.height))
        bottom_left = (1, area.height - 2)
        backdrop = Image.new("RGB", area.size, area.getpixel(bottom_left))
        box = ImageChops.difference(area, backdrop).getbbox()
        if box is None:
            raise LookupError("the window shows no board")
        left, top, right, bottom = box
        pitch = (right - left) / (width + 2 * margin)
        centre_x = (left + right) / 2
        centre_y = TOOLBAR_HEIGHT + (top + bottom) / 2
        return lambda x, y: (
            centre_x + (x + 0.5 - width / 2) * pitch,
            centre_y + (y + 0.5 - height / 2) * pitch,
        )


@contextmanager
def virtual_desktop(
    width: int = 1280, height: int = 800, *, pointer: bool = False
) -> Iterator[Desktop]:
    """Run an Xvfb on a free display, and end it and its programs afterwards."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # Xvfb syncs its screen to this file as it draws, which a disk would slow.
        memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
        frames = stack.enter_context(tempfile.TemporaryDirectory(dir=memory))
        screen = ["-screen", "0", f"{width}x{height}x24", "-dpi", "96", "-fbdir", frames]
        if not pointer:
            screen.append("-nocursor")  # Xvfb draws it among the pixels.
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        stack.enter_context(server)
        stack.callback(server.terminate)
        number = server.stdout.readline().strip() if server.stdout else ""
        if not number:
            raise RuntimeError("Xvfb did not start")
        yield Desktop(f":{number}", folder, Path(frames, "Xvfb_screen0"), stack)
