"""The formats that hold many games, or a great many moves: RenLib, RenjuNet, PlayOK and zip."""

import zipfile

import pytest

from boardgames import FormatError
from boardgames.formats import archive as zip_format
from boardgames.formats.files import parse, read_games, serialise, stream
from boardgames.gomoku import Gomoku, Place
from tests.boardgames.formats.test_formats import one
from tests.samples import shared
from tests.specimens import STONES, archive, avf, renlib, rif, specimens

FACTS = 'black="1" white="2" tournament="1" bresult="1"'


@pytest.mark.parametrize(
    ("name", "moves", "main_line", "labels"), [("plain", 314, 21, 0), ("labelled", 5679, 20, 5548)]
)
def test_a_sample_library_has_its_listed_facts_also_once_written(name, moves, main_line, labels):
    (saved,) = read_games(shared(f"gomoku/libraries/{name}.lib"))
    tree = saved.record.tree
    assert (tree.move_count, len(saved.record.moves)) == (moves, main_line)
    assert sum(bool(annotation.label) for annotation in tree.annotations) == labels
    for through in (".lib", ".json", ".sgf"):
        content, losses = serialise(one(serialise(saved, through).content), ".lib")
        assert (one(content).record.tree, losses) == (tree, []), through


def test_a_library_node_by_node():
    saved = one(specimens(".lib")[0])
    tree = saved.record.tree
    assert (saved.record.moves, saved.record.setup.rule) == (STONES.record.moves, "renju")
    assert list(tree.depths) == [0, 1, 2, 3, 2]
    assert (tree.annotations[1].comment, tree.annotations[2].label) == ("hi", "a")
    assert (tree.steps[4].point, tree.annotations[4].properties) == ((0, 0), (("HO", ("1",)),))
    assert serialise(saved, ".lib").content == specimens(".lib")[0]


def test_a_library_may_have_a_root_text_in_a_code_page_and_a_branch_on_a_stone():
    comment = "黑棋必胜的开局\x08第二行".encode("gbk") + b"\0"
    saved = one(renlib(b"\0\x08" + comment, b"\x78\0", b"\x79\xc0", b"\x78\x40"))
    assert saved.record.tree.annotations[0].comment == "黑棋必胜的开局\n第二行"
    assert (saved.record.tree.move_count, len(saved.record.moves), saved.notes) == (3, 2, ())


def test_a_cut_off_library_says_so_and_another_board_is_refused():
    assert "cut off" in one(renlib(b"\x78\0", b"\x79\0")).notes[0]
    with pytest.raises(FormatError, match="only games on 15x15"):
        serialise(one("20x20 h8"), ".lib")


def test_a_database_game_has_all_its_facts():
    first, second = parse(rif((f'{FACTS} round="2" alt="j8"', "h8 i9 h8 g7"), ('rule="2"', "h8")))
    header = first.record.header
    assert (first.players, header.event, header.date) == (
        ("North 王", "South Юг"),
        "Cup & Plate",
        "2024-03-09",
    )
    assert header.details == {
        "rules": "Taraguchi-10",
        "black country": "Nowhere",
        "round": "2",
        "other fifth moves": "j8",
    }
    assert (header.result.outcome, "move 3 is illegal" in first.notes[0]) == ("black", True)
    assert (first.record.setup.rule, second.record.setup.rule) == ("renju", "standard")


def test_a_database_is_read_as_a_stream_and_can_be_cancelled(tmp_path):
    (path := tmp_path / "many.rif").write_bytes(rif(*[(FACTS, "h8 i9")] * 20_000))
    shares = []
    next(found := stream(path, shares.append))
    found.close()
    assert 0 < max(shares) < 0.1

    def cancel(_):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        list(stream(path, cancel))


def test_a_cut_off_database_keeps_its_first_games():
    (saved,) = parse(rif((FACTS, "h8"), (FACTS, "h8 i9"))[:-40])
    assert saved.notes == ("all after game 1 is left out: it is cut off",)


@pytest.mark.parametrize(
    ("moves", "black"),
    [
        ("1. h8 i9 2. g7 white 3. -- f6", "First"),
        ("1. h8 i9 2. g7 black 3. f6", "Second"),
        ("1. h8 i9 2. g7 f6 3. e5 black 4. d4", "First"),
        ("1. h8 i9 2. g7 f6 3. e5 white 4. -- d4", "Second"),
    ],
)
def test_playok_names_seats_and_we_name_colours(moves, black):
    saved = one(
        f'[Black "First"]\n[White "Second"]\n[Result "1-0"]\n[GameType "61,15"]\n{moves} 1-0'
    )
    game = Gomoku.from_record(saved.record)
    assert (saved.players[0], game.stage) == (black, None)
    assert game.result(saved.record.header).outcome == ("black" if black == "First" else "white")


def test_an_archive_gives_every_game_and_names_what_it_leaves_out():
    members = {"a.avf": avf(), "__MACOSX/._a.avf": b"\0", "b.png": b"\x89PNG", "../c.txt": b"h8"}
    swept, stones = parse(archive(members | {"d.zip": archive(members)}))
    assert swept.notes == ("b.png is left out: it is a picture, and holds no moves",)
    assert stones.record.moves == (Place(7, 7),)
    assert stones.notes == ("d.zip is left out: it is an archive inside an archive",)


def test_an_archive_past_a_limit_is_refused(monkeypatch):
    monkeypatch.setattr(zip_format, "MOST_MEMBERS", 2)
    monkeypatch.setattr(zip_format, "LARGEST_UNPACKED", 1_000_000)
    for content, cause in (
        (archive(dict.fromkeys("abc", b"h8")), "limit of 2 members"),
        (archive({"a.txt": bytes(1_000_001)}), "unpacks to more than the limit of 1 MB"),
        (archive({"a.txt": b"h8"}, zipfile.ZIP_BZIP2), "another method"),
        (archive({}), "no game"),
    ):
        with pytest.raises(FormatError, match=cause):
            parse(content, ".zip")
