"""A Gomoku game's review, in the terminal."""

from boardgames import Record
from boardgames.gomoku import Move, Setup
from boardgames.gomoku.coach.review import GradedMove, Verdict, decisive, review
from boardgames.gomoku.prover.prover import ForcedWin
from ui.terminal.output import place, print_object, progress_bar

LINE = "{:>5}  {:<6}  {:<6}  {:<10}  {:<12}  {}"


def show(record: Record[Setup, Move], *, as_json: bool) -> None:
    """Print a line for each stone or lost turn, or for people one for each that is not good."""
    if as_json:
        with progress_bar(beside_output=True) as progress:
            for number, graded in enumerate(review(record, progress), start=1):
                _print_fields(number, graded)
        return
    with progress_bar() as progress:
        moves = list(review(record, progress))
    faults = [_line(*it) for it in enumerate(moves, start=1) if it[1].verdict is not Verdict.GOOD]
    lines = [LINE.format("Move", "Player", "At", "Verdict", "Chances", "Notes")] * bool(faults)
    lines += [*faults, f"Good moves: {len(moves) - len(faults)} of {len(moves)}."]
    if faults:
        lines[-1] += f" Move {decisive(moves) + 1} mattered most."
    print("\n".join(lines), flush=True)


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
    at = place(graded.point) if graded.point else "lost"
    chances = f"{graded.before:.0%} to {graded.after:.0%}"
    return LINE.format(number, graded.stone, at, graded.verdict, chances, "; ".join(notes)).rstrip()
