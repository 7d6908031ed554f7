import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication, QComboBox, QTableView

from boardgames.minesweeper import Reveal
from tests.boards import game_from, gomoku_from
from tests.histories import add_file, keep, opened, stored_games
from tests.ui.player import LEFT, settle
from ui.history.chart import Chart, scale_marks
from ui.runtime import folders


@pytest.fixture
def player(launch):
    won, lost = game_from("*1. .1."), game_from("*1. ...")
    won.play(Reveal(2, 0, 3000))
    won.play(Reveal(0, 1, 75_000))
    lost.play(Reveal(0, 0, 2000))
    with opened() as store:
        keep(store, won)
        keep(store, gomoku_from("OOOOO ..... ..... ..... ....."), ms=9000)
        keep(store, lost, assisted=True)
    made = launch()
    made.window.resize(980, 720)
    made.push("History")
    return made


def table(player):
    return player.page.findChild(QTableView)


def headings(player):
    view = table(player)
    sections = [one for one in range(view.model().columnCount()) if not view.isColumnHidden(one)]
    return {view.model().headerData(one, Qt.Orientation.Horizontal): one for one in sections}


def column(player, heading):
    model, number = table(player).model(), headings(player)[heading]
    return [model.index(row, number).data() for row in range(model.rowCount())]


def choose(player, name, text):
    (box,) = [box for box in player.page.findChildren(QComboBox) if box.accessibleName() == name]
    box.setCurrentText(text)
    settle()


def test_an_empty_history_says_what_will_appear(launch):
    player = launch()
    player.keys("Ctrl+H")
    for _ in range(3):
        (text,) = player.reads(player.page)
        assert "will appear here" in text
        player.page.tabs.setCurrentIndex(player.page.tabs.currentIndex() + 1)


def test_games_are_listed_newest_first_each_with_its_own_thumbnail(player, qtbot):
    model = table(player).model()
    QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, model)
    assert column(player, "Game") == [
        "Minesweeper\nCustom  3×2\u00a0/\u00a01",
        "Gomoku\n5×5",
        column(player, "Game")[0],
    ]
    assert column(player, "Result") == ["Lost\nAssisted", "White won", "Won"]
    assert column(player, "Time") == ["0:02", "0:09", "1:15"]

    def pictures():
        images = [
            model.index(row, 0).data(Qt.DecorationRole).pixmap(48).toImage() for row in range(3)
        ]
        return {bytes(image.constBits()) for image in images if image.pixelColor(12, 16).alpha()}

    qtbot.waitUntil(lambda: len(pictures()) == 3)


def test_filters(player):
    choose(player, "Game", "Minesweeper")
    assert column(player, "Result") == ["Lost\nAssisted", "Won"]
    choose(player, "Assistance", "Unassisted")
    assert column(player, "Result") == ["Won"]
    choose(player, "Result", "Lost")
    assert "No game fits these filters." in player.reads()


def test_a_click_on_a_heading_sorts(player):
    header = table(player).horizontalHeader()
    for expected in (["2", "4", "5"], ["5", "4", "2"]):
        QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.length() - 20, 10))
        assert column(player, "Moves") == expected


def test_deleting_asks_first(player):
    player.keys("Down Del Return")
    assert (player.dialog, len(stored_games())) == (None, 3)
    player.push("Delete")
    player.push("Delete", player.dialog)
    assert column(player, "Result") == ["Lost\nAssisted", "Won"]
    player.push("Delete All")
    player.push("Delete", player.dialog)
    assert stored_games() == []
    assert "will appear here" in player.reads(player.page)[0]


@pytest.mark.parametrize("height", [340, 720])
def test_the_list_has_the_same_buttons_after_a_visit_to_another_tab(player, height):
    player.window.setFixedSize(980, height)
    settle()
    before = player.buttons()
    assert ("Delete All" in before) == (height == 720)
    for index in (1, 0):
        player.page.tabs.setCurrentIndex(index)
        settle()
    assert player.buttons() == before


def test_a_game_whose_moves_are_damaged_says_so(player):
    with closing(sqlite3.connect(folders.history_file())) as connection, connection:
        connection.execute("UPDATE moves SET kind = 'dance'")
    player.keys("Return")
    assert "damaged" in player.notice


def test_the_statistics_tabs(player):
    player.page.tabs.setCurrentIndex(1)
    texts = player.reads()
    figures = {name: texts[texts.index(name) + 1] for name in texts[:-1]}
    assert [
        figures[caption] for caption in ("Games", "Win rate", "Streak", "Best time", "Best 3BV/s")
    ] == [*("1", "100%", "1", "75.00 s", "0.03")]
    assert "Assisted games, left out: 1" in texts
    choose(player, "Chart of", "Efficiency")
    assert player.page.findChild(Chart).accessibleDescription() == "50%"
    player.page.tabs.setCurrentIndex(2)
    settle()
    assert player.reads(player.page)[2:6] == ["Black wins", "0 (0%)", "White wins", "1 (100%)"]


@pytest.mark.parametrize("highest", [0, 0.04, 0.5, 1, 2.49, 75_000, 3_600_001])
def test_the_chart_scale_holds_the_highest_value_in_few_steps(highest):
    marks = scale_marks(highest)
    assert marks[0] == 0 <= highest <= marks[-1]
    assert 3 <= len(marks) <= 6


def test_the_list_follows_play_and_a_clock_stops_meanwhile(player, let_pass):
    player.keys("Ctrl+2 Space Ctrl+3")
    let_pass(player, 100)
    assert (column(player, "Result")[0], column(player, "Moves")[0]) == ("In progress", "1")


def test_the_view_menu_sorts_too(player):
    for expected in (["2", "4", "5"], ["5", "4", "2"]):
        player.choose("View", "Sort by Moves")
        assert column(player, "Moves") == expected


@pytest.fixture
def collector(player, home):
    games = "(;SZ[9]PB[Ann]PW[<b>]EV[Cup]DT[2024-03-09]RE[B+R];B[aa])(;SZ[9]PB[Zoë]DT[1999];B[bb])"
    with opened() as store:
        add_file(store, home / "a.sgf", games)
    player.keys("Ctrl+1 Ctrl+H")
    return player


def search(player, text):
    player.keys("Ctrl+F")
    QTest.keyClicks(QApplication.focusWidget(), text)
    player.keys("Return")


def test_imported_games_bring_their_players_and_stand_by_their_dates(collector):
    assert column(collector, "Players")[3:] == ["Ann\n<b>", "Zoë\n?"]
    assert column(collector, "Date")[3:] == ["9 Mar 2024", "1999"]
    assert column(collector, "Result")[3:] == ["Black won\nBy resignation", "Unfinished\nImported"]
    choose(collector, "Whose games", "Mine")
    assert collector.sees("Games: 3")


def test_a_search_leads_to_the_replay_with_the_games_facts(collector):
    search(collector, "ann black won")
    assert collector.sees("Games: 1")
    collector.keys("Return")
    assert {"Ann – <b>", "Cup\n9 Mar 2024", "Black won\nBy resignation"} <= set(collector.reads())


def test_the_chosen_columns_are_remembered(collector, launch):
    collector.choose("View", "Columns", "Added")
    collector.choose("View", "Columns", "Time")
    shown = list(headings(collector))
    assert ("Added" in shown, "Time" in shown) == (True, False)
    collector.window.close()
    player = launch()
    player.push("History")
    assert list(headings(player)) == shown


def test_games_can_be_claimed_one_at_a_time_or_all_that_are_listed(collector):
    search(collector, "ann")
    collector.push("Mark as Mine")
    assert [game.own for game, _ in stored_games()][3:] == [True, False]
    search(collector, "9x9")
    collector.choose("Play", "Mark All Listed as Mine")
    assert collector.notice == "Games that now count as yours: 1"
    collector.push("Mark as Not Mine")
    assert [game.own for game, _ in stored_games()] == [True, True, True, False, True]


def test_the_list_is_exported_as_it_is_shown(collector, home):
    search(collector, "9x9")
    collector.push("Export as CSV")
    collector.name_file(home / "list")
    lines = (home / "list.csv").read_text("utf-8-sig").splitlines()
    assert [line.split(",")[1:4] for line in lines[1:]] == [
        ["2024-03-09", "Ann", "'<b>"],
        ["1999", "Zoë", ""],
    ]
    assert collector.notice == "Games written to list.csv: 2"


def test_the_rule_that_is_chosen_for_a_stored_game_is_kept(collector):
    search(collector, "ann")
    collector.keys("Return")
    collector.pick("Assumed rule", "Renju")
    collector.keys("Esc")
    assert column(collector, "Game") == ["Gomoku\n9×9, Renju"]
    assert column(collector, "Result") == ["Black won\nBy resignation"]
