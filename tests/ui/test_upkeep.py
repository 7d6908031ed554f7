import pytest
from PySide6.QtGui import QPixmap, QPixmapCache


@pytest.mark.parametrize("visit", ["Ctrl+, Esc", "Ctrl+E Esc"])
def test_a_dialog_or_a_page_leaves_no_cached_picture_and_the_window_looks_as_before(launch, visit):
    player = launch("--game gomoku")
    before = player.window.grab().toImage()
    assert QPixmapCache.insert("leftover", QPixmap(8, 8))
    player.keys(visit)
    player.wait()
    assert not QPixmapCache.find("leftover", QPixmap())
    assert player.window.grab().toImage() == before
