"""Gomoku's puzzles and lessons in words and marks."""

from functools import partial

from boardgames import Record
from boardgames.core.puzzle import Ruling
from boardgames.gomoku import Gomoku, Move, Place, Rule, Setup, Stone, TakeColour
from boardgames.gomoku.coach.shapes import effects_along
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.puzzles.judging import Cause, Judge, Judgement
from boardgames.gomoku.puzzles.notation import read_diagram
from boardgames.gomoku.puzzles.themes import Goal
from boardgames.support.language import sentences
from boardgames.support.progress import Progress
from ui.board.explanation import Explanation, Stage
from ui.gomoku.marks import Marks, Ring, numbered, proof_marks, ringed
from ui.gomoku.names import foul_text, player_name, rule_names, rule_summary
from ui.gomoku.review import REVIEW_PARTS
from ui.gomoku.settings import RULE
from ui.gomoku.terms import Terms
from ui.learn.parts import Illustration, LearnParts, Rules
from ui.study.exercise import TONES, Exercise, Response
from ui.study.task_card import TaskWords
from ui.widgets.wording import Wording


class TaskWording(Wording):
    """Sets a puzzle's task, and illustrates the rules."""

    def exercise(self, goal: str, record: Record[Setup, Move]) -> Exercise:
        """The exercise with this goal."""
        goal = Goal(goal)
        game = Gomoku.from_record(record)
        title, text = self._task(goal, game.turn)
        choices = {
            self.tr("Take Black"): TakeColour(Stone.BLACK),
            self.tr("Take White"): TakeColour(Stone.WHITE),
        }
        return Exercise(
            record,
            TaskWords(title, sentences(text, rule_summary(record.setup.rule))),
            lambda _move: True,
            partial(_judge, goal),
            partial(_solve, goal),
            choices if goal is Goal.COLOUR else {},
        )

    def illustrations(self) -> list[Illustration]:
        """The pictures of How to Play."""
        pictures = {
            "....... .X..... ..XO... ..OXO.. ....X.. ...O.X. .......": self.tr(
                "Five in a row wins."
            ),
            "....... ....... ..O.... XXX+XO. ...OO.. ....... .......": self.tr(
                "A four must be blocked at once."
            ),
            "....... ....... ...O... .+XXX+. ..O.... ....... .......": self.tr(
                "So must an open three, at either end."
            ),
        }
        illustrations = []
        for diagram, caption in pictures.items():
            record, points = read_diagram(diagram, Stone.WHITE, Rule.FREESTYLE)
            illustrations.append(Illustration(record, ringed({}, points, Ring.BEST), caption))
        return illustrations

    def _task(self, goal: Goal, turn: Stone) -> tuple[str, str]:
        is_black = turn is Stone.BLACK
        if goal is Goal.DEFEND:
            title = self.tr("Black to defend") if is_black else self.tr("White to defend")
            return title, self.tr("Your opponent threatens to win by force. Stop that.")
        title = self.tr("Black to win") if is_black else self.tr("White to win")
        if goal is Goal.VCF:
            return title, self.tr("Make a four with every move, until you have five.")
        return title, self.tr("Make a threat with every move, until you have five.")


class ResponseWording(Wording):
    """Says what a try leads to, in one position."""

    def __init__(self, goal: Goal, game: Gomoku, judgement: Judgement) -> None:
        self._goal = goal
        self._position = Position.of(game)
        self._terms = Terms(game.size)
        self._judgement = judgement
        self._turn = game.turn
        self._other = player_name(game.turn.other)

    def explain(self) -> Explanation:
        """The try and the reply, what follows from them, and on the board the line of a failure."""
        judgement = self._judgement
        title, verdict = self._verdict()
        if judgement.cause in (Cause.FOUL, Cause.UNDECIDED, Cause.COLOUR):
            text = verdict
        else:
            text = sentences(*self._moves(), verdict)
        if judgement.ruling is Ruling.WRONG and judgement.cause is not Cause.COLOUR:
            text += "\n\n" + self.tr("The faint stones are not played, so try another move.")
        return Explanation(title, text, self._marks(), tone=TONES.get(judgement.ruling))

    def show(self) -> Explanation:
        """The answer that the player asked for."""
        judgement, title = self._judgement, self.tr("The answer")
        win, points = judgement.win, ringed({}, judgement.points, Ring.BEST)
        if judgement.cause is not Cause.SHOWN:
            return self.explain()._replace(title=title, tone=None)
        if win is None:
            return Explanation(title, self.tr("Each ringed point is right."), points)
        if self._goal is Goal.DEFEND:
            threat = self.tr("Given a free move, {0} would win like this.").format(self._other)
            stages = [
                Stage(self.tr("A ringed point stops the threat."), points),
                Stage(threat, proof_marks(win, self._turn.other)),
            ]
            return Explanation(title, "", points, stages=stages)
        text = sentences(self.tr("Play the numbered line."), self._terms.win(self._position, win))
        return Explanation(title, text, proof_marks(win, self._turn))

    def _moves(self) -> list[str]:
        line = self._judgement.line[:2]
        players, effects = (self._turn, self._turn.other), effects_along(self._position, line)
        return list(map(self._terms.move, players, line, effects))

    def _verdict(self) -> tuple[str, str]:
        judgement, other = self._judgement, self._other
        win = judgement.win
        match judgement.cause:
            case Cause.WON:
                return self.tr("You win"), self._terms.foul(win.foul) if win and win.foul else ""
            case Cause.ATTACKS:
                return self.tr("Keep going"), ""
            case Cause.HOLDS:
                return self.tr("That holds"), self.tr("{0} has no forced win now.").format(other)
            case Cause.DELAYS:
                return self.tr("Keep defending"), self.tr("The threat still stands.")
            case Cause.MAKES_THREE:
                text = self.tr("A stone on a ring would make it an open four.")
                return self.tr("An open three"), text
            case Cause.COLOUR:
                is_right = judgement.ruling is Ruling.SOLVED
                text = self.tr(
                    "White moves next, but one stone cannot stop all of Black's lines. "
                    "Black wins by force against any move, for example like this."
                )
                return self.tr("Black wins") if is_right else self.tr("White loses"), text
            case Cause.LOSES if win is not None and win.moves == 1:
                return self.tr("That loses"), ""
            case Cause.LOSES:
                return self.tr("That loses"), self.tr("{0} then wins by force.").format(other)
            case Cause.ONLY_DELAYS:
                return self.tr("That only delays"), self.tr("After that, every move loses.")
            case Cause.FOUL if judgement.foul is not None:
                point = self._terms.name(judgement.line[0])
                return self.tr("A foul"), foul_text(judgement.foul, point)
            case Cause.NO_FOUR:
                return self.tr("Not a four"), self.tr("Only a four leaves your opponent no choice.")
            case Cause.NO_THREAT:
                return self.tr("No threat"), self.tr("Your opponent had a free move.")
            case Cause.NO_THREE:
                text = self.tr("No next stone could have made an open four of yours.")
                return self.tr("Not an open three"), text
            case Cause.REFUTED if self._goal is Goal.VCF:
                return self.tr("The fours run out"), self.tr("No win by fours is left.")
            case Cause.REFUTED:
                return self.tr("The attack runs out"), self.tr("No forced win is left.")
            case Cause.WINS_OTHERWISE:
                text = self.tr("You would still win, but by threats. Find the way by fours alone.")
                return self.tr("Not by fours"), text
            case _:
                text = self.tr(
                    "The prover cannot settle that in time, so it does not count against you. "
                    "There is a move that it can prove."
                )
                return self.tr("Undecided"), text

    def _marks(self) -> Marks:
        judgement = self._judgement
        foul = judgement.win.foul if judgement.win else None
        marks = {} if judgement.moves else numbered(judgement.line, self._turn)
        if judgement.ruling is Ruling.WRONG and judgement.cause is not Cause.COLOUR:
            marks = ringed(marks, judgement.line[:1], Ring.FAULT)
        return ringed(ringed(marks, judgement.points, Ring.BEST), [foul], Ring.FORBIDDEN)


def _judge(
    goal: Goal, record: Record[Setup, Move], move: Place | TakeColour, progress: Progress
) -> Response:
    game = Gomoku.from_record(record)
    judgement = Judge(goal, game, progress).judge(move)
    explanation = ResponseWording(goal, game, judgement).explain()
    return Response(judgement.ruling, explanation, judgement.moves)


def _solve(goal: Goal, record: Record[Setup, Move], progress: Progress) -> Explanation:
    game = Gomoku.from_record(record)
    return ResponseWording(goal, game, Judge(goal, game, progress).solve()).show()


_WORDING = TaskWording()
_RULES = Rules(
    lambda: {rule.value: name for rule, name in rule_names().items()},
    lambda settings: settings[RULE].value,
)
LEARN_PARTS = LearnParts(REVIEW_PARTS, _WORDING.exercise, _WORDING.illustrations, _RULES)
