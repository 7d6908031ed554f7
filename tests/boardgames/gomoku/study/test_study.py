"""Editing a study, finding its transpositions, and keeping it."""

from contextlib import suppress
from functools import partial
from itertools import chain
from random import Random

import pytest

from boardgames import IllegalMoveError
from boardgames.core.grid import Size
from boardgames.core.symmetry import ALL, IDENTITY, QUARTER_TURN
from boardgames.core.variations import ROOT, Arrange, Grow
from boardgames.formats import files
from boardgames.formats.saved import SavedGame
from boardgames.gomoku import Gomoku, Resign, Stone
from boardgames.gomoku.board import point_name
from boardgames.gomoku.prover import Kind, Result
from boardgames.gomoku.study import findings, outline
from boardgames.gomoku.study.editor import Editor, Variation
from boardgames.gomoku.study.study import Study
from boardgames.history import studies
from boardgames.history.errors import UnreadableGameError
from boardgames.history.rescue import replace_damaged
from boardgames.history.studies import StudyJournal
from boardgames.support.progress import unwatched
from tests.boards import gomoku_of, gomoku_set_up
from tests.histories import VERSION_1, install, opened
from ui.runtime import folders

FORKED = "(;SZ[15]RU[Renju];B[hh];W[hg](;B[ig]C[Kagetsu];W[fi];B[ii])(;B[jj]))"


def read(text):
    return files.parse(text.encode(), ".sgf")[0]


def editing(saved, journal=None):
    study = Study(saved.record)
    return study, Editor(study, journal.note if journal else lambda *_: None)


def sgf(study):
    text = files.serialise(SavedGame("gomoku", study.to_record()), ".sgf").content.decode()
    return "".join(text.partition("RU[Renju]")[2].split())


def stones(study):
    return dict(study.shown().game.stones)


def test_lines_are_added_promoted_and_deleted_and_each_step_is_undone():
    study, editor = editing(read(FORKED))
    texts = [sgf(study)]
    study.node = study.line[2]
    for step in (partial(editor.play, (0, 0)), editor.promote, editor.delete):
        step()
        texts.append(sgf(study))
    lines = "(;B[ig]C[Kagetsu];W[fi];B[ii])(;B[jj])"
    assert texts == [
        f";B[hh];W[hg]{tail})" for tail in (lines, f"{lines}(;B[aa])", f"(;B[aa]){lines}", lines)
    ]
    for text in texts[-2::-1]:
        editor.undo()
        assert sgf(study) == text
    editor.redo()
    assert (sgf(study), (0, 0) in stones(study)) == (texts[1], True)


def test_stepping_back_stays_on_the_line_and_siblings_are_reached_from_below_the_fork():
    study, _ = editing(read(FORKED))
    study.node = study.line[-1]
    study.to_sibling(1)
    side_line = study.line
    assert (9, 9) in stones(study)
    study.node = ROOT
    assert study.line == side_line


def test_a_comment_is_one_step_however_it_is_typed_and_letters_take_the_first_free_name():
    study, editor = editing(read(FORKED))
    for text in ("a", "ab", "abc"):
        editor.comment(text)
    for point in ((1, 1), (2, 2), (1, 1), (3, 3)):
        editor.mark(point, "label")
    assert [(mark.point, mark.text) for mark in study.marks()] == [((2, 2), "B"), ((3, 3), "A")]
    for _ in range(5):
        editor.undo()
    assert (study.annotation.comment, editor.can_undo) == ("", False)


@pytest.mark.parametrize("symmetry", ALL)
def test_another_order_in_any_symmetry_leads_to_the_same_node(symmetry):
    study, editor = editing(read(FORKED))
    end, size = study.line[-1], Size(15, 15)
    points = [symmetry.apply(point, size) for point in ((8, 8), (5, 8), (8, 6), (7, 6), (7, 7))]
    jumps = [editor.play(point) for point in points]
    assert (jumps, study.node) == ([False] * 4 + [True], end)
    assert set(stones(study)) == set(points)


def test_the_next_moves_of_a_transposition_are_shown_where_they_belong():
    study, _ = editing(read("(;SZ[15](;B[aa];W[cb];B[ba])(;B[no];W[mn];B[oo];W[ko]LB[aa:x]))"))
    study.node = study.line[-1]
    assert list(study.next_moves()) == [(4, 0)]


def test_a_deleted_line_or_the_other_sides_turn_is_no_transposition():
    study, editor = editing(read("(;SZ[15](;B[aa];W[cb];B[ba])(;B[ba];W[cb]))"))
    study.node = study.line[-1]
    editor.delete()
    study.to_sibling(1)
    study.node = study.line[-1]
    assert not editor.play((0, 0))
    study.node = ROOT
    assert [editor.play(point) for point in (None, (2, 1), (0, 0))] == [False] * 3


def test_a_set_up_position_is_found_as_it_is_after_each_change_and_its_undo():
    study, editor = editing(read("(;SZ[15];B[hh])"))
    study.node = study.line[-1]
    editor.set_up((0, 1), Stone.BLACK)
    fewer = {(7, 7): 0, (0, 1): 0}
    more = fewer | {(3, 9): 1}

    def found():
        return [[view.node for view in study.twins(sides, 1)] for sides in (fewer, more)]

    assert found() == [[2], []]
    editor.set_up((3, 9), Stone.WHITE)
    assert found() == [[], [2]]
    editor.undo()
    assert found() == [[2], []]


def test_a_turned_board_edits_the_tree_as_it_is_stored():
    study, editor = editing(read("(;SZ[15]RU[Renju];B[ba])"))
    study.node = study.line[-1]
    study.turn_board(QUARTER_TURN)
    editor.play((14, 2))
    editor.mark((14, 3), "triangle")
    assert (list(stones(study)), sgf(study)) == ([(14, 1), (14, 2)], ";B[ba];W[ca]TR[da])")


def test_a_position_is_set_up_with_either_side_to_move():
    study, editor = editing(SavedGame("gomoku", Gomoku(15, rule="renju").record))
    for point, stone in (((0, 0), Stone.BLACK), ((1, 1), Stone.WHITE), ((0, 0), None)):
        editor.set_up(point, stone)
    editor.change_turn()
    editor.play((2, 2))
    editor.set_up((1, 1), None)
    assert sgf(study) == "AW[bb]PL[W];W[cc];AE[bb]PL[B])"
    assert (stones(study), study.shown().game.turn) == ({(2, 2): "white"}, "black")


def test_the_game_keeps_its_times_beside_a_variation_and_its_result_when_it_is_played_on():
    game = gomoku_of([(7, 7), (7, 6)], 15, rule="renju")
    game.play(Resign(Stone.BLACK, 5000))
    study, editor = editing(SavedGame("gomoku", game.record))
    editor.play((0, 0))
    written = files.serialise(SavedGame("gomoku", study.to_record()), ".sgf")
    (back,) = files.parse(written.content)
    assert (back.record, back.record.tree.move_count, written.unheld) == (game.record, 3, [])
    study.node = study.nodes_of(game.record)[-1]
    editor.play((1, 1))
    editor.set_up((2, 2), Stone.BLACK)
    (back,) = files.parse(files.serialise(SavedGame("gomoku", study.to_record()), ".sgf").content)
    assert (back.record, back.record.tree.move_count, back.notes) == (game.record, 5, ())
    assert study.main_record() == game.record
    study.node = ROOT
    editor.play((0, 0))
    editor.promote()
    assert Gomoku.from_record(study.to_record()).outcome == "unfinished"


@pytest.mark.parametrize("ending", ["B[ed]", "B[ff];W[ll];B[mm]"])
def test_no_addition_changes_a_files_result(ending):
    """The second game has a foul that nobody claimed."""
    start = "(;SZ[15]RU[Renju]RE[B+T];B[df];W[aa];B[ef];W[oa];B[fd];W[ao];B[fe];W[oo];"
    saved = read(f"{start}{ending})")
    study, editor = editing(saved)
    editor.comment("x")
    study.go(study.nodes_of(saved.record)[-1])
    editor.play((10, 10))
    (back,) = files.parse(files.serialise(SavedGame("gomoku", study.to_record()), ".sgf").content)
    assert (back.record, back.record.header.result) == (saved.record, ("black", "time"))


def test_an_undo_after_a_transposition_only_leads_back():
    study, editor = editing(read(FORKED))
    editor.comment("kept")
    study.go(1)
    assert editor.play((8, 7))
    editor.undo()
    assert (study.node, study.symmetry, "kept" in sgf(study)) == (1, IDENTITY, True)


def test_an_illegal_move_of_a_file_is_shown_as_trouble_and_nothing_is_added_below_it():
    study, editor = editing(read("(;SZ[9];B[aa](;W[bb])(;W[aa];B[zz])(;AB[zz]))"))
    for node in range(len(study.variations)):
        study.node = node
        assert study.next_moves() is not None
        assert (study.shown().trouble is not None) == (node in (3, 4))
    study.node = 4
    with pytest.raises(IllegalMoveError):
        editor.play((5, 5))


def edit_at_random(study, editor, chance):
    point = chance.randrange(5), chance.randrange(5)
    study.node = chance.choice([study.node] * 3 + [node for node, _ in study.variations.walk()][:3])
    steps = [partial(editor.play, point)] * 8 + [editor.undo, editor.redo, editor.promote] * 2
    steps += [editor.delete, editor.change_turn, partial(editor.comment, f"é]{point}")]
    steps += [partial(editor.mark, point, "label"), partial(editor.judge, "!?")]
    steps += [partial(editor.set_up, point, chance.choice([*Stone, None]))]
    steps += [partial(study.turn_board, chance.choice(ALL))]
    with suppress(IllegalMoveError):
        chance.choice(steps)()


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_done_is_stored_survives_a_file_and_can_be_undone(seed):
    chance, saved = Random(seed), read("(;SZ[5]RU[Renju];B[cc](;W[bb])(;W[cb]C[x]))")
    journal = StudyJournal.begin(saved, "")
    study, editor = editing(saved, journal)
    with opened() as store:
        for _ in range(150):
            edit_at_random(study, editor, chance)
            assert study.variations.holds(study.node)
            if journal.has_anything:
                journal.write(store.database)
        stored = store.database.read(partial(StudyJournal.fetch, study_id=journal.row.id))
    resumed = Study(stored.original().record)
    resumed.apply(chain.from_iterable(stored.steps()))
    assert resumed.variations.to_tree() == study.variations.to_tree()
    whole = SavedGame("gomoku", study.to_record())
    (back,) = files.parse(files.serialise(whole, ".json").content)
    assert Study(back.record).variations.to_tree() == study.variations.to_tree()
    while editor.can_undo:
        editor.undo()
    assert study.variations.to_tree() == saved.record.tree


@pytest.mark.parametrize(
    "edit", [Grow(99, None), Arrange(1, (1,)), Arrange(0, (1, 1)), Grow(-1, None)]
)
def test_an_edit_that_would_break_the_tree_is_refused(edit):
    with pytest.raises(ValueError, match="node"):
        Study(read(FORKED).record).apply([edit])


def stored_study(store, comment="kept"):
    journal = StudyJournal.begin(read(FORKED), "Title")
    editing(read(FORKED), journal)[1].comment(comment)
    journal.write(store.database)
    return journal


def comments(store):
    rows = store.database.read(studies.listed)
    found = (store.database.read(partial(StudyJournal.fetch, study_id=row.id)) for row in rows)
    return sorted(list(journal.steps())[-1][-1].annotation.comment for journal in found)


def test_a_study_that_two_windows_edit_becomes_two_and_outlasts_delete_all():
    with opened() as store:
        first = stored_study(store)
        second = store.database.read(partial(StudyJournal.fetch, study_id=first.row.id))
        for journal, text in ((second, "theirs"), (first, "ours")):
            editing(read(FORKED), journal)[1].comment(text)
            journal.write(store.database)
        store.delete_all()
        assert comments(store) == ["ours", "theirs"]


def test_a_rescue_keeps_studies_and_a_garbled_one_is_an_error():
    with opened() as store:
        stored_study(store)
    path = folders.history_file()
    path.write_bytes(b"garbage" + path.read_bytes()[7:])
    assert replace_damaged(path)
    with opened() as store:
        assert comments(store) == ["kept"]
        store.database.change("UPDATE study_entries SET content = x'5b31' WHERE number = 1")
        with pytest.raises(UnreadableGameError):
            store.database.read(partial(StudyJournal.fetch, study_id=1)).original()


def test_version_6_of_the_history_opens_whole():
    install(VERSION_1.with_stem("history-v6").read_bytes())
    with opened() as store:
        assert (comments(store), store.open_study()) == (["kept"], (1, "gomoku"))
        (game,) = store.select("ORDER BY id DESC LIMIT 1")
        assert (game.id, game.names, store.load(game).ending) == (
            14,
            ("North", "Юг"),
            "resignation",
        )


def listed(study):
    def name(entry):
        step = study.variations.steps[entry.node]
        return f"{entry.number}.{point_name(step.point, study.size)}" if step else "-"

    return [" " * row.indent + " ".join(map(name, row.entries)) for row in outline.outline(study)]


def test_a_small_tree_is_listed_whole_and_a_large_one_along_its_current_line(monkeypatch):
    study, _ = editing(read("(;SZ[15];B[hh](;W[hg];B[aa])(;W[ig](;B[bb];W[cc])(;B[dd];W[ee])))"))
    assert listed(study) == ["- 1.H8 2.H9", " 2.I9 3.B14", "  3.D12 4.E11", " 4.C13", "3.A15"]
    monkeypatch.setattr(outline, "MOST_WHOLE", 3)
    study.node = len(study.variations) - 1
    assert listed(study) == ["- 1.H8 2.I9", " 2.H9", "3.D12", " 3.B14", "4.E11"]


TWO_TWOS = """
......... ......... ....X.... ....X.... ..XX..... ......... ......... ......... O.O...O.O
"""


def count(line):
    return 1 + sum(map(count, line.replies))


def test_a_proof_joins_the_tree_whole_and_every_branch_ends_in_a_five():
    game = gomoku_set_up(TWO_TWOS)
    assert findings.find_win(game.record, Kind.VCF, unwatched).result is Result.NONE
    found = findings.find_win(game.record, Kind.VCT, unwatched, 1)
    study, editor = editing(SavedGame("gomoku", game.record))
    editor.add([found.proof], enter=False)
    assert (found.is_whole, len(study.variations)) == (True, 1 + count(found.proof))
    for node, _ in study.variations.walk():
        study.node = node
        assert study.variations.children(node) or study.shown().game.winner is Stone.BLACK
    study.node = ROOT
    editor.add([found.proof], enter=True)
    editor.undo()
    assert (study.to_record().moves, study.symmetry) == ((), IDENTITY)


def test_a_proof_past_the_limit_is_cut_and_says_so(monkeypatch):
    monkeypatch.setattr(findings, "MOST_MOVES", 6)
    found = findings.find_win(gomoku_set_up(TWO_TWOS).record, Kind.VCT, unwatched, 1)
    assert (found.is_whole, count(found.proof) <= 2 * found.moves) == (False, True)
    assert isinstance(found.proof, Variation)


def test_a_player_who_wins_first_is_shown_that_and_no_defence():
    found = findings.find_defences(
        gomoku_set_up(".XXX... ....... ....... ....... .OOO...").record, unwatched
    )
    assert (found.own.moves, found.unrefuted) == (2, ((), ()))


def test_the_defences_to_an_open_three_are_its_two_ends():
    game = gomoku_of([(5, 1), (6, 2), (6, 1), (6, 3), (7, 1)], 15)
    found = findings.find_defences(game.record, unwatched)
    assert found.threat.moves == 2
    assert {(4, 1), (8, 1)} >= set(found.unrefuted.defences) != set()
