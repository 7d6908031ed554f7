"""Frees what Qt and the C library keep of closed dialogs and pages."""

import sys

from PySide6.QtWidgets import QApplication, QWidget


def free_leftovers(window: QWidget) -> None:
    """It costs a millisecond or more, so it is for a change of view and not for a move."""
    from PySide6.QtGui import QPixmapCache

    QPixmapCache.clear()  # Each file dialog adds its icons anew.
    # A style sheet never forgets the inner parts of deleted fields and scroll areas. This empties
    # its caches, which fill again as the window is painted.
    if isinstance(application := QApplication.instance(), QApplication):
        window.style().unpolish(application)
    if sys.platform == "linux":
        import ctypes

        # glibc keeps freed pages that lie below one in use. Other C libraries lack the call.
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(ctypes.c_size_t(0))
