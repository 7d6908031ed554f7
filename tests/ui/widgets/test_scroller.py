import gc
import weakref

from PySide6.QtWidgets import QWidget
from shiboken6 import delete

from tests.ui.player import settle
from ui.widgets.scroller import Scroller


def test_a_column_that_is_closed_before_it_has_scrolled_is_freed(qapp):
    page, content = QWidget(), QWidget()
    scroller = weakref.ref(Scroller(page, content))
    scroller().reveal(content)
    delete(page)
    settle()
    gc.collect()
    assert scroller() is None
