"""The trace that a hand records, and the counters of any trace, against ms_toollib."""

from dataclasses import replace
from random import Random

import pytest

from boardgames import Header, Record
from boardgames.formats.files import read_games, serialise
from boardgames.formats.saved import SavedGame
from boardgames.minesweeper import Chord, Flag, Minesweeper, Question, Reveal
from boardgames.minesweeper.mouse.gestures import Button
from boardgames.minesweeper.mouse.hand import Chording, Hand, MouseOptions
from boardgames.minesweeper.mouse.playback import fitted_trace
from boardgames.minesweeper.mouse.recording import Recording
from tests.boards import game_from
from tests.peer import assert_same_counters, video_of
from tests.samples import shared

READ_BY_THE_PEER = [f"avf-0{n}.avf" for n in range(1, 6)] + [f"evf-0{n}.evf" for n in (1, 2, 3)]
READ_BY_THE_PEER += [f"rmv-0{n}.rmv" for n in range(1, 5)] + ["mvf-01.mvf"]


def fumble(seed, *, question_marks=False, steps=400):
    """A game in which the buttons and keys do anything, mostly on harmless cells."""
    chance = Random(seed)
    game = Minesweeper(8, 8, mines=10, seed=seed)
    ms = 0
    options = MouseOptions(chance.choice(list(Chording)), chance.random() < 0.9, question_marks)
    hand = Hand(game, lambda: ms, options)
    held, spot = set(), None
    for _ in range(steps):
        ms += chance.choice([0, 7, 40, 300]) * game.is_timed
        move, button = None, chance.choice([*Button, Button.LEFT, Button.RIGHT])
        act = chance.choices(["point", "button", "open", "mark", "cancel"], [20, 30, 2, 2, 1])[0]
        cell = spot and (int(spot[0]), int(spot[1]))
        is_mine = cell in (game.setup.layout or ())
        if act == "point" or (is_mine and button is not Button.RIGHT and chance.random() < 0.97):
            spot = (chance.uniform(0, 8), chance.uniform(0, 8)) if chance.random() < 0.9 else None
            hand.point(spot)
        elif act == "button":
            move = (hand.release if button in held else hand.press)(button, spot)
            held ^= {button}
        elif act == "cancel":
            hand.cancel()
        elif game.is_timed:
            move = getattr(hand, act)(spot)
        # The peer goes on counting a first flag on a mine after all flags are off again.
        if isinstance(move, Flag) and not game.is_timed and game.cell(*cell).is_flagged:
            return fumble(seed + 1_000_000, question_marks=question_marks, steps=steps)
        if move is not None:
            game.play(move)
        if game.is_over:
            break
    record = replace(game.record, trace=hand.trace, header=Header(assisted=False))
    return SavedGame("minesweeper", record, hand.trace.times[-1]), hand


@pytest.mark.parametrize("seed", range(60))
def test_whatever_the_hand_does_its_evf_has_the_same_counters_in_ms_toollib(seed):
    saved, hand = fumble(seed)
    content, losses = serialise(saved, ".evf")
    assert all("chords by Shift" in loss for loss in losses)
    counters = Recording(saved.record).last_counters(saved.ms)
    assert counters.effort == (saved.ms, hand.clicks, pytest.approx(hand.path))
    video = video_of(content)
    game = Minesweeper.from_record(saved.record)
    flagged = (game.cell(move.x, move.y) for move in game.moves if isinstance(move, Flag))
    if any(not (cell.adjacent or cell.is_bomb) for cell in flagged):
        # The peer can count an opening with a flag inside as solved before it is.
        assert counters.solved_bbbv <= video.bbbv_solved
        counters = counters._replace(solved_bbbv=video.bbbv_solved)
    assert_same_counters(counters, video)


@pytest.mark.parametrize("seed", range(30))
def test_a_trace_makes_just_the_moves_that_were_played(seed):
    record = fumble(seed, question_marks=True)[0].record
    trace, playback = fitted_trace(record)
    assert (trace is record.trace, playback.game.record) == (True, record)


@pytest.mark.parametrize("seed", range(30))
def test_a_trace_that_is_too_short_or_too_long_is_made_to_fit(seed):
    record = fumble(seed, question_marks=True)[0].record
    chance = Random(seed)
    cut = record.trace.up_to(chance.randrange(len(record.trace.times)))
    trace, playback = fitted_trace(replace(record, trace=cut))
    assert playback.game.record == record
    assert trace.up_to(len(cut.times)) == cut
    fewer = replace(record, moves=record.moves[: chance.randrange(len(record.moves))])
    assert fitted_trace(fewer)[1].game.record == fewer


@pytest.mark.parametrize("name", READ_BY_THE_PEER)
def test_a_real_replay_has_the_same_counters_in_ms_toollib(name):
    path = shared(f"minesweeper/replays/{name}")
    (saved,) = read_games(path)
    video = video_of(path.read_bytes(), path.suffix)
    assert_same_counters(Recording(saved.record).last_counters(saved.ms), video)


def test_a_game_without_a_trace_has_a_click_for_each_move_and_no_path():
    setup = game_from("*... .... ...*").setup
    moves = [Flag(0, 2), Reveal(3, 0, 0), Flag(0, 0, 5), Question(0, 0, 6), Chord(2, 1, 9)]
    counters = Recording(Record(setup, tuple(moves))).last_counters(9)
    assert (counters.effort, counters.effective) == ((9, (1, 3, 1), None), 2)


def test_an_opening_is_solved_only_once_a_flag_inside_it_is_gone():
    setup = game_from("*.... ..... .....").setup
    moves = (Flag(4, 2), Reveal(4, 0), Flag(4, 2), Reveal(4, 2))
    recording = Recording(Record(setup, moves))
    effort = recording.last_effort(0)
    assert [recording.counters(count, effort).solved_bbbv for count in range(5)] == [0, 0, 0, 0, 1]
