import csv
from contextlib import suppress
from dataclasses import replace
from random import Random

import ms_toollib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sgfmill import sgf

from boardgames import FormatError, IllegalMoveError, Record
from boardgames.formats.files import SavedGame, parse, read_games, serialise
from boardgames.formats.kinds import FORMATS
from boardgames.gomoku import Gomoku, LostTurn, Place, Rule
from boardgames.minesweeper import Chord, Flag, Minesweeper, Question, Reveal, Setup
from boardgames.minesweeper.figures import bbbv
from tests.boards import gomoku_of
from tests.samples import shared
from tests.specimens import NAME, STONES, SWEPT, rawvf, specimens

REPLAYS = (".avf", ".evf", ".rmv", ".mvf", ".rawvf", ".evfs")


def one(content, suffix=""):
    (saved,) = parse(content if isinstance(content, bytes) else content.encode(), suffix)
    return saved


def index(folder):
    with shared(f"{folder}/index.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [(row, read_games(shared(f"{folder}/{row['file']}"))[0]) for row in rows]


def test_every_sample_replay_has_its_listed_facts():
    for row, saved in index("minesweeper/replays"):
        setup = saved.record.setup
        game = Minesweeper.from_record(saved.record)
        facts = (*setup.size, setup.mines, bbbv(setup.size, setup.layout), f"{saved.ms / 1000:.3f}")
        names = ("width", "height", "mines", "bbbv", "seconds", "outcome")
        assert [*map(str, facts), game.outcome] == [row[name] for name in names], row["file"]


def test_every_sample_record_has_its_listed_facts():
    for row, saved in index("gomoku/records"):
        game = Gomoku.from_record(saved.record)
        last = "{0.x},{0.y}".format(game.moves[-1])
        facts = [str(game.size.width), str(len(game.moves)), last, game.winner or "none"]
        assert facts == [row[name] for name in ("size", "moves", "last_move", "five")], row["file"]


@pytest.mark.parametrize("suffix", [*REPLAYS, ".psq", ".sgf", ".txt", ".zip"])
def test_every_version_of_a_format_gives_the_same_game(suffix):
    for content in specimens(suffix):
        saved = one(content, suffix.upper())
        expected = SWEPT if suffix in REPLAYS else STONES
        assert saved[:3] == expected[:3]
        assert saved.players in ((), (NAME,))


@pytest.mark.slow
@pytest.mark.parametrize("suffix", FORMATS)
def test_a_cut_off_or_garbled_file_raises_only_our_error(suffix):
    chance = Random(1)
    for content in specimens(suffix):
        cuts = [content[:length] for length in range(len(content))]
        flips = [cut + bytes([chance.randrange(256)]) + content[len(cut) + 1 :] for cut in cuts * 2]
        refused = 0
        for broken in cuts + flips:
            try:
                parse(broken, suffix)
            except FormatError as error:
                refused += str(error).isprintable()
        assert refused


@pytest.mark.parametrize("suffix", [".rawvf", ".psq", ".sgf", ".txt", ".mine", ".rif", ".pgn"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gbk"])
def test_text_as_people_save_it(suffix, encoding):
    for content in specimens(suffix):
        text = "我的对局 My game\n\n" + content.decode().replace("\r", "").strip()
        varied = text.replace("\n", "  \r\n\r\n").encode(encoding)
        assert one(varied, suffix) == one(content, suffix)
        assert suffix == ".psq" or one(varied) == one(content, suffix)


def random_sweep(seed):
    chance = Random(seed)
    width, height = chance.randint(2, 12), chance.randint(2, 12)
    game = Minesweeper(width, height, mines=chance.randint(1, width * height // 4), seed=seed)
    game.play(Reveal(0, 0))
    for _ in range(chance.randrange(200)):
        if not game.is_over:
            x, y = chance.randrange(width), chance.randrange(height)
            is_wrong = chance.random() < 0.03
            kind = Flag if game.cell(x, y).is_bomb != is_wrong else chance.choice([Reveal, Chord])
            game.play(kind(x, y, game.moves[-1].ms + chance.choice([0, 7, 300, 70_000])))
    setup = Setup(width, height, game.setup.mines, layout=game.setup.layout)
    return game, SavedGame("minesweeper", Record(setup, game.record.moves), game.moves[-1].ms)


@given(st.integers())
def test_minesweeper_files_read_back_the_same(seed):
    game, saved = random_sweep(seed)
    for suffix, expected in (
        (".evf", saved),
        (".mbf", SavedGame("minesweeper", Record(saved.record.setup))),
        (".mine", game.position),
    ):
        assert one(serialise(saved, suffix).content, suffix) == expected


@settings(max_examples=60)
@given(st.integers())
def test_ms_toollib_reads_our_replays(seed):
    game, saved = random_sweep(seed)
    video = ms_toollib.EvfVideo(raw_data=list(serialise(saved, ".evf").content))
    video.parse()
    video.analyse()
    layout = {
        (x, y) for y, row in enumerate(video.board) for x, cell in enumerate(row) if cell == -1
    }
    assert (layout, video.rtime_ms) == (game.setup.layout, saved.ms)
    assert (video.bbbv, video.is_completed) == (bbbv(game.size, layout), game.outcome == "won")


def random_stones(seed, rule, passes):
    chance = Random(seed)
    side = chance.choice([5, 15, 19, 20, 26])
    game = Gomoku(side, chance.choice([side, side, 7]), rule=rule)
    for _ in range(chance.randrange(60)):
        point = (chance.choice([chance.randrange(length), length - 1]) for length in game.size)
        with suppress(IllegalMoveError):
            game.play(LostTurn() if passes and chance.random() < 0.1 else Place(*point))
    return SavedGame("gomoku", game.record)


@given(st.integers(), st.sampled_from([".psq", ".txt"]))
def test_plain_gomoku_files_read_back_the_same(seed, suffix):
    saved = random_stones(seed, Rule.FREESTYLE, passes=False)
    content, unheld = serialise(saved, suffix)
    assert (one(content), unheld) == (saved, [])


@given(st.integers(), st.sampled_from(Rule))
def test_sgf_reads_back_the_same_here_and_in_sgfmill(seed, rule):
    saved = random_stones(seed, rule, passes=True)._replace(players=("a]b\\", NAME))
    content, unheld = serialise(saved, ".sgf")
    assert (one(content), unheld) == (saved, [])
    width, height = saved.record.setup.size
    if width == height:
        theirs = sgf.Sgf_game.from_bytes(content)
        moves = [node.get_move()[1] for node in theirs.get_main_sequence()[1:]]
        read = [
            LostTurn() if point is None else Place(point[1], height - 1 - point[0])
            for point in moves
        ]
        assert (tuple(read), theirs.get_player_name("b")) == (saved.record.moves, "a]b\\")


def test_what_a_format_cannot_hold_is_said():
    game = gomoku_of([(1, 1)], 15, rule=Rule.RENJU)
    game.play(LostTurn())
    game.play(Place(2, 2))
    content, unheld = serialise(SavedGame("gomoku", game.record), ".psq")
    assert unheld == ["a lost turn (the record stops before it)"]
    assert one(content).record.moves == (Place(1, 1),)
    marked = replace(SWEPT.record, moves=(Flag(0, 0), Question(0, 0), Question(0, 0)))
    content, unheld = serialise(SWEPT._replace(record=marked), ".evf")
    assert (one(content, ".evf").record.moves, unheld) == ((Flag(0, 0),) * 2, ["question marks"])
    with pytest.raises(FormatError, match=r"can be written as \.json, \.psq"):
        serialise(STONES, ".evf")


def test_question_marks_and_shift_in_a_replay():
    head = rawvf().split(b"Events:")[0].replace(b"Board:", b"Marks: On\nBoard:")
    rights = b"0 rc (0 0)\n0 rr (0 0)\n"
    rest = b"0 mt\n-1 lc (16 16)\n2 lr (16 16)\n3 sc (16 16)\n3,5 lr (16 16)"
    moves = one(head + rights * 4 + rest).record.moves
    assert [type(move) for move in moves] == [Flag, Question, Question, Flag, Reveal, Chord]
    assert moves[-1].ms == 1500


@pytest.mark.parametrize(
    ("text", "moves", "note"),
    [
        ("h8 i9 h8", 2, "move 3 is illegal"),
        ("p16", 1, "20x20 is assumed"),
        ("a1 a2 b1 b2 c1 c2 e1 e2 f1 f2 d1 h8", 12, "standard rule is assumed"),
        ("(;SZ[19];B[tt];W[aa])", 2, None),
        ("(;SZ[15]AB[aa][bb];B[cc])", 1, None),
        ("Piskvorky 20x20, 1:1, 0\n1,1,0\n2,", 1, "cut off"),
    ],
)
def test_a_record_opens_as_far_as_it_can_and_says_so(text, moves, note):
    saved = one(text)
    assert len(saved.record.moves) == moves
    assert (note in " ".join(saved.notes)) if note else not saved.notes


def test_several_games_and_names_in_old_encodings():
    # The second byte of 乗 is a backslash. Two letters are too few for a guess.
    for name, encoding in [("José", "latin-1"), ("王乗", "gbk")]:
        declared = f"(;CA[{encoding}]PB[{name}]PW[x\x1b];B[aa])"
        assert one(declared.encode(encoding)).players == (name, "x")
    for name, encoding in [("José", "latin-1"), ("王乗的对局", "gbk")]:
        assert one(f"(;PB[{name}]PW[x];B[aa])".encode(encoding)).players == (name, "x")
    assert [len(saved.record.moves) for saved in parse(b"(;B[aa])\n(;B[aa];W[bb])")] == [1, 2]
    assert len(parse(specimens(".psq")[-1] * 3)) == 3


@pytest.mark.parametrize(
    ("content", "suffix", "cause"),
    [
        (b" \n", ".avf", "it is empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(99), ".png", "it is a picture"),
        (b"Dear diary", ".txt", "no list of moves"),
        (b"h8 i9 ?? g7\nf6", ".txt", "line 1"),
        (b"z26", ".txt", "neither 15x15 nor 20x20"),
        (b"Piskvorky 99x99, 1:1, 0\n1,1,0", ".psq", "from 5 to 26"),
        (b"(;GM[3];B[aa])", ".sgf", "another game"),
        (b"(;B[aa]", ".sgf", "cut off"),
        (b"(;" * 6000 + b")" * 6000, ".sgf", "limit of 5,000 moves"),
        (b"(" + b";" * 6_000_000 + b")", ".sgf", "limit of 5,000,000"),
        (b"(;C[" + b"\\]" * 6_000_000 + b"])", ".sgf", "limit of 5,000,000"),
        (b"Piskvorky 99999x99999, 1:1, 0\n1,1,0", "", "99999x99999 board is not possible"),
        (b"%PDF-1.7", ".sgf", "PDF document"),
        (b"7z\xbc\xaf", ".zip", "another kind than .zip"),
        (b"<!DOCTYPE html><p>h8 i9 g7", ".txt", "web page"),
        (bytes(range(256)), ".dat", "it is binary"),
        (b"!<arch>\n", ".lib", "program code"),
        (b"version https://git-lfs", ".lib", "Git LFS"),
        (b'[Event "x"]\n1. e4 e5 2. Nf3', ".pgn", "another game"),
        (b'{"a":[' + b"[]," * 2_000_000, ".json", "limit of 500,000"),
        (b"(;)" * 10_001, ".sgf", "limit of 10,000 games"),
        (b"(;AB" + b"[aa:zz]" * 2000 + b")", ".sgf", "limit of 1,000,000 set-up"),
        (b"1,1\n" * 3000, ".psq", "limit of 2,000 moves"),
        (b"x" * 20_000, ".rawvf", "limit of 10,000 characters"),
        (bytes(9_000_000), ".evf", "limit of 8 MB"),
        (bytes([8, 8, 0, 2, 1, 1, 1, 1]), ".mbf", "impossible"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(content, suffix, cause):
    with pytest.raises(FormatError, match=cause):
        parse(content, suffix)
