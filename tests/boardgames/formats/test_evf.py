"""What an EVF file that we write says of its game, as the format's own library reads it."""

from dataclasses import replace

import pytest

from boardgames import Header
from boardgames.formats.files import parse, read_games, serialise
from boardgames.minesweeper import Reasoning, Reveal
from tests.boardgames.formats.test_formats import index, one
from tests.peer import video_of
from tests.samples import shared
from tests.specimens import NAME, SWEPT, avf, evfs, old_evf, rawvf

WON, OFFICIAL, FAIR, NO_FLAGS, CONVERTED = 0x80, 0x40, 0x20, 0x10, 0x08


def played(assisted=False, moves=SWEPT.record.moves, **options):
    header = Header("2024-03-09T10:00:00.250000+00:00", assisted=assisted)
    setup = replace(SWEPT.record.setup, **options)
    return SWEPT._replace(record=replace(SWEPT.record, setup=setup, moves=moves, header=header))


@pytest.mark.parametrize(
    ("saved", "mode", "summary"),
    [
        (played(), 0, WON | OFFICIAL | FAIR),
        (played(assisted=True), 2, WON),
        (played(assisted=None), 0, WON),
        (played(opening=True), 4, WON | FAIR),
        (played(no_guess=Reasoning.ANY, opening=True), 5, WON | FAIR),
        (played(moves=(Reveal(4, 4),)), 0, WON | OFFICIAL | FAIR | NO_FLAGS),
        (played(moves=(Reveal(0, 0),)), 0, NO_FLAGS),
    ],
)
def test_the_mode_and_the_summary_are_true(saved, mode, summary):
    content, losses = serialise(saved, ".evf")
    assert (video_of(content).mode, content[1], losses) == (mode, summary, [])
    again = one(content, ".evf").record
    assert (again.setup.no_guess, again.header.date) == (
        saved.record.setup.no_guess,
        saved.record.header.date,
    )


def test_the_timestamps_span_the_game_and_a_chord_is_made_with_both_buttons():
    content = serialise(played(), ".evf").content
    video = video_of(content)
    assert (video.start_time, video.end_time) == (1_709_978_400_250_000, 1_709_978_401_250_000)
    assert (video.left, video.right, video.double) == (1, 1, 1)
    assert " ".join(one(content, ".evf").record.trace.actions) == "lc lr rc rr lc rc lr rr"


def test_a_converted_replay_names_its_source_and_keeps_its_trace():
    saved = one(avf(), ".avf")
    content, losses = serialise(saved, ".evf")
    video = video_of(content)
    assert (content[1] & CONVERTED, losses) == (CONVERTED, [])
    assert (video.software, video.player_identifier) == ("Minesweeper Arbiter 0.52", NAME)
    assert one(content, ".evf").record.trace == saved.record.trace


def test_a_second_try_stays_one():
    saved = one(rawvf().replace(b"Board:", b"Mode: UPK\nBoard:"))
    content = serialise(saved, ".evf").content
    assert (saved.record.header.assisted, video_of(content).mode, content[1] & FAIR) == (True, 1, 0)


def test_every_sample_keeps_its_trace_date_and_player_as_evf():
    for row, saved in index("minesweeper/replays"):
        content, losses = serialise(saved, ".evf")
        again, video = one(content, ".evf"), video_of(content)
        assert "the mouse trace" not in losses, row["file"]
        assert len(again.record.trace.times) >= len(saved.record.trace.times)
        assert (again.ms, again.players) == (saved.ms, saved.players)
        assert (again.record.header.date or "").startswith(saved.record.header.date or "")
        assert video.is_completed == (row["outcome"] == "won"), row["file"]


@pytest.mark.parametrize("name", ["evf-01.evf", "evf-02.evf", "evf-03.evf"])
def test_evf_to_evf_changes_nothing_that_its_library_measures(name):
    path = shared(f"minesweeper/replays/{name}")
    content = serialise(read_games(path)[0], ".evf").content
    figures = (
        "mode",
        "start_time",
        "rtime_ms",
        "left",
        "right",
        "double",
        "ce",
        "path",
        "bbbv_solved",
    )
    before, after = video_of(path.read_bytes()), video_of(content)
    assert [getattr(after, one) for one in figures] == [getattr(before, one) for one in figures]


def test_a_run_of_replays_keeps_those_around_a_bad_one_and_before_a_cut():
    first, second = parse(evfs(old_evf(1), b"\x09\0", old_evf(3), old_evf(2))[:-20], ".evfs")
    assert first.record == second.record == SWEPT.record
    assert "game 2 is left out" in first.notes[0]
    assert second.notes == ("all after game 3 is left out: it is cut off",)
