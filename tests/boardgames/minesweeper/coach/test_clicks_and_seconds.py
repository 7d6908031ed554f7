from dataclasses import replace

import pytest

from boardgames import Record
from boardgames.formats.files import read_games
from boardgames.minesweeper import Chord, Flag, Minesweeper, Reveal
from boardgames.minesweeper.coach.hesitations import hesitations
from boardgames.minesweeper.coach.waste import Fault, find_waste
from boardgames.minesweeper.zini.plan import fewest_clicks
from tests.boards import game_from
from tests.samples import shared


def after(picture, *moves):
    game = game_from(picture)
    for move in moves:
        game.play(move)
    return game.record


@pytest.mark.parametrize(
    ("record", "faults"),
    [
        (after("F1* ...", Reveal(0, 1), Reveal(1, 1), Reveal(2, 1)), [("UNUSED_FLAG", (0, 0), 1)]),
        (after("*1* ...", Flag(0, 1), Flag(0, 1)), [("UNUSED_FLAG", (0, 1), 2)]),
        (after("F1* ..."), []),  # It could still serve.
        (after("*1* ...", Chord(1, 0)), [("EMPTY_CHORD", (1, 0), 1)]),
        (after("*1* ...", Reveal(1, 0), Flag(1, 0)), [("IDLE_CLICK", (1, 0), 1)] * 2),
        (after("F1F ...", Chord(1, 0)), []),
        (after("*1* ...", Reveal(0, 1), Reveal(1, 1), Reveal(2, 1)), []),  # No mine was known.
    ],
)
def test_each_fault_is_found_where_it_is_one(record, faults):
    assert [(one.fault.name, one.cell, one.clicks) for one in find_waste(record)] == faults


def test_a_chord_is_missed_once_for_all_its_cells():
    record = after("F1F ...", Reveal(0, 1), Reveal(1, 1), Reveal(2, 1))
    (missed,) = [one for one in find_waste(record) if one.fault is Fault.MISSED_CHORD]
    assert (missed.number, missed.cell, missed.clicks, len(missed.clicked)) == (4, (1, 0), 2, 3)


@pytest.mark.parametrize("seed", range(5))
def test_the_shortest_sequence_has_no_fault(seed):
    game = Minesweeper(16, 16, mines=40, seed=seed)
    game.play(Reveal(0, 0))
    assert find_waste(Record(game.setup, tuple(fewest_clicks(game.setup)))) == []


@pytest.mark.parametrize("name", ["avf-03.avf", "evf-02.evf", "mvf-01.mvf", "rmv-02.rmv"])
def test_each_remark_on_a_real_game_is_true_when_it_is_played_out(name):
    record = read_games(shared(f"minesweeper/replays/{name}"))[0].record
    found = find_waste(record)
    assert found
    for waste in found:
        before = Minesweeper.from_record(replace(record, moves=record.moves[: waste.number - 1]))
        if waste.fault is Fault.MISSED_CHORD:
            for move in (*(Flag(*cell) for cell in waste.flags), Chord(*waste.cell)):
                before.play(move)
            assert before.outcome != "lost"
            assert all(before.cell(*cell).is_revealed for cell in waste.clicked)
        elif waste.clicks == 1:
            rest = record.moves[: waste.number - 1] + record.moves[waste.number :]
            assert Minesweeper.from_record(replace(record, moves=rest)).outcome == "won"


def test_a_hesitation_runs_past_idle_clicks_and_has_the_simplest_deduction():
    cells = [(1, 0), (1, 1), (0, 1)]
    moves = [Reveal(*cell, 200 * index) for index, cell in enumerate(cells)]
    moves += [Flag(0, 0, 600), Chord(3, 3, 2000), Reveal(2, 0, 4600), Reveal(2, 1, 4800)]
    (wait,) = hesitations(after("*... ...* .... ..**", *moves))
    assert (wait.number, wait.ms, wait.usual_ms) == (6, 4000, 200)
    assert (wait.hint.proof.clues, wait.hint.given) == (((1, 1),), ((0, 0),))


def test_an_even_pace_has_no_hesitation_and_a_forced_guess_no_deduction():
    cells = [(0, 0), (0, 1), (0, 2), (1, 2)]
    picture = ".* .. .. *."
    even = [Reveal(*cell, 3000 * index) for index, cell in enumerate(cells)]
    assert list(hesitations(after(picture, *even))) == []
    moves = [Reveal(0, 0), Flag(1, 1, 100), Flag(1, 1, 200), Reveal(0, 1, 9000)]
    (wait,) = hesitations(after(".* ..", *moves))
    assert (wait.ms, wait.hint) == (8800, None)
