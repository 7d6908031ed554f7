"""A Gomoku game's review, in the terminal."""

from boardgames import Record
from boardgames.gomoku import Move, Setup
from boardgames.gomoku.coach.review import GradedMove, Verdict, decisive, review
from boardgames.gomoku.prover.prover import ForcedWin
from ui.terminal.output import place, print_object, progress_bar

LINE = "{:>5}  {:<6}  {:<6}  {:<10}  {:<12}  {}"


def show(record: Record[Setup, Move], *, as_json: bool) -> None:
    """Review a game, and print each move as JSON, or else a table of those that are not good."""
    if as_json:
        with progress_bar(beside_output=True) as progress:
            for number, graded in enumerate(review(record, progress), start=1):
                _print_fields(number, graded)
        return
    with progress_bar() as progress:
        moves = list(review(record, progress))
    print(_summary(moves), flush=True)


def _summary(moves: list[GradedMove]) -> str:
    faults = [
        _line(number, graded)
        for number, graded in enumerate(moves, start=1)
        if graded.verdict is not Verdict.GOOD
    ]
    count = f"Good moves: {len(moves) - len(faults)} of {len(moves)}."
    if not faults:
        return count
    heading = LINE.format("Move", "Player", "At", "Verdict", "Chances", "Notes")
    return "\n".join([heading, *faults, f"{count} Move {decisive(moves) + 1} mattered most."])


def _print_fields(number: int, graded: GradedMove) -> None:
    print_object(
        move=number,
        player=graded.stone,
        at=graded.point,
        verdict=graded.verdict,
        better=graded.better,
        chance=round(graded.after, 3),
        missed=_win_fields(graded.had if graded.missed_win else None),
        allowed=_win_fields(graded.allowed),
    )


def _win_fields(win: ForcedWin | None) -> dict[str, object] | None:
    return None if win is None else win._asdict()


def _line(number: int, graded: GradedMove) -> str:
    notes = [f"better: {place(graded.better)}"] if graded.better else []
    if graded.had:
        notes.append(f"missed a proven win in {graded.had.moves}")
    if graded.allowed:
        notes.append(f"allows a proven win in {graded.allowed.moves}")
    where = place(graded.point) if graded.point else "lost"
    chances = f"{graded.before:.0%} to {graded.after:.0%}"
    line = LINE.format(number, graded.stone, where, graded.verdict, chances, "; ".join(notes))
    return line.rstrip()
