import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from itertools import product
from random import Random

import pytest

from boardgames.core.clocks import Clocks
from boardgames.games import GAMES
from boardgames.gomoku import Gomoku, LostTurn, Place
from boardgames.history.errors import Cause, HistoryError
from boardgames.history.journal import Journal
from boardgames.minesweeper import Chord, Flag, Minesweeper, Question, Reveal
from tests.histories import full_disk, keep, opened, play, stored_games
from ui.runtime import folders


def gomoku(*points):
    game = Gomoku()
    for point in points:
        game.play(Place(*point))
    return game


def random_move(game, chance):
    ms = chance.randrange(10**6)
    if isinstance(game, Minesweeper):
        kind = chance.choice([Reveal, Chord, Flag, Question])
        return kind(chance.randrange(6), chance.randrange(5), ms)
    free = [point for point in product(range(5), repeat=2) if not game.stone(*point)]
    return Place(*chance.choice(free), ms) if chance.random() < 0.9 else LostTurn(ms)


@pytest.mark.parametrize("seed", range(30))
def test_what_is_read_back_is_the_game_whatever_was_undone_or_not_written(seed):
    chance = Random(seed)
    game = Gomoku(5) if seed % 2 else Minesweeper(6, 5, mines=4, seed=seed * 10**20)
    journal = Journal(GAMES[type(game).__name__.lower()], game, assisted=False)
    with opened() as store:
        for _ in range(40):
            if game.is_over or (game.moves and chance.random() < 0.3):
                game.undo()
            else:
                game.play(random_move(game, chance))
            journal.note_moves()
            if chance.random() < 0.6:
                journal.write(store.database)
                expected = [(game.outcome, game.record)] if game.moves else []
                assert [(row.outcome, record) for row, record in stored_games()] == expected


def test_reading_creates_nothing():
    assert stored_games() == []
    assert not folders.data_folder().exists()


def test_a_late_move_on_a_large_board_runs_the_same_sql_as_an_early_one_on_a_small():
    def changes(side, earlier):
        game = Minesweeper(side, side, seed=1)
        for move in [Reveal(0, 0)] + [Chord(0, 0)] * earlier:
            game.play(move)
        with opened() as store:
            journal, statements = keep(store, game), []
            store.database.read(lambda connection: connection.set_trace_callback(statements.append))
            play(store, journal, Chord(0, 0))
        return len(statements), max(map(len, statements)) < 300

    assert changes(255, 3000) == changes(9, 0)


def test_the_game_to_resume_is_the_one_not_left_with_its_clocks():
    with opened() as store:
        journal = keep(store, gomoku((1, 1)), left=False, assisted=True)
        keep(store, gomoku((2, 2)))
        journal.clocks = Clocks(9000, 4000, 30)
        journal.write(store.database)
        resumed = store.resume("gomoku")
        assert (resumed.game.moves, resumed.clocks) == ([Place(1, 1)], Clocks(9000, 4000, 30))
        assert resumed.assisted
        assert store.resume("minesweeper") is None
        store.leave("gomoku")
        assert store.resume("gomoku") is None


def test_two_writers_of_one_game_each_keep_their_own_and_neither_sets_a_record():
    with opened() as first, opened() as second:
        mine = keep(first, gomoku((1, 1)), left=False)
        theirs = second.resume("gomoku")
        for step in range(2):
            play(first, mine, Place(2, step))
            play(second, theirs, Place(3, step))
    assert [record for _, record in stored_games()] == [mine.game.record, theirs.game.record]
    assert [game.assisted for game, _ in stored_games()] == [True, True]


def test_two_processes_that_write_at_once_lose_nothing():
    code = """
import sys
from boardgames.gomoku import Gomoku, Place
from boardgames.history.errors import Cause, HistoryError
from boardgames.history.journal import Journal
from boardgames.games import GAMES
from tests.histories import opened
sys.stdin.read()
with opened() as store:
    for _ in range(20):
        journal = Journal(GAMES["gomoku"], Gomoku(), assisted=False)
        for x in range(20):
            journal.game.play(Place(x, int(sys.argv[1])))
            journal.note_moves()
            for attempt in range(100):
                try:
                    journal.write(store.database)
                    break
                except HistoryError as error:
                    assert error.cause is Cause.BUSY, error
"""
    writers = [
        subprocess.Popen([sys.executable, "-c", code, row], stdin=subprocess.PIPE) for row in "01"
    ]
    for writer in writers:
        writer.stdin.close()
    assert [writer.wait(120) for writer in writers] == [0, 0]
    rows = sorted([(move.x, move.y) for move in record.moves] for _, record in stored_games())
    assert rows == [[(x, y) for x in range(20)] for y in (0, 1) for _ in range(20)]


def test_a_deleted_game_comes_back_only_with_its_next_move():
    with opened() as store:
        journal = keep(store, gomoku((1, 1)), left=False)
        store.delete_all()
        journal.write(store.database)
        assert stored_games() == []
        play(store, journal, Place(2, 2))
    assert [record for _, record in stored_games()] == [journal.game.record]


def test_a_lock_is_given_up_on_and_harms_nothing():
    with opened() as store:
        journal = keep(store, gomoku((1, 1)))
        with closing(sqlite3.connect(folders.history_file())) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(HistoryError) as failure:
                play(store, journal, Place(2, 2))
        assert failure.value.cause is Cause.BUSY
        journal.write(store.database)
    assert [record for _, record in stored_games()] == [journal.game.record]


def test_on_a_full_disk_the_history_can_be_read_and_writing_catches_up_later():
    with opened() as store:
        keep(store, gomoku((1, 1)), left=False)
    with opened() as store:
        with full_disk():
            journal = store.resume("gomoku")
            for step in range(3):
                with suppress(HistoryError):
                    play(store, journal, Place(5, step))
                    pytest.fail("the disk was not full")
        journal.write(store.database)
    ((_, record),) = stored_games()
    assert len(record.moves) == 4


def test_games_are_deleted_even_where_the_file_cannot_shrink(monkeypatch):
    def no_room():
        raise HistoryError(folders.history_file(), Cause.FULL)

    with opened() as store:
        keep(store, gomoku((1, 1)))
        monkeypatch.setattr(store.database, "shrink", no_room)
        store.delete_all()
    assert stored_games() == []
