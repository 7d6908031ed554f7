"""One game's progress: what to work on, the rating over time, and the strength by theme."""

from functools import partial
from math import ceil

from PySide6.QtWidgets import QWidget

from boardgames.core.clocks import MS_PER_SECOND
from boardgames.learning import insight
from boardgames.learning.insight import FEWEST_GAMES, Insight, Weakness
from boardgames.support.language import sentences
from ui import widgets
from ui.board.parts import Activity
from ui.learn.cards import ActivityCard
from ui.learn.charts import RatingChart, StrengthBars
from ui.learn.course import Course
from ui.learn.puzzles import rating_text


class ProgressView(QWidget):
    """`refresh` reads the history anew."""

    def __init__(self, course: Course) -> None:
        super().__init__()
        self._course = course
        self._advice = ActivityCard("practice", self.tr("What to work on"))
        self._weaknesses = QWidget()
        self._advice.lines.insertWidget(2, self._weaknesses)
        self._rating = ActivityCard("trend", self.tr("Rating"))
        self._chart = RatingChart()
        self._rating.lines.insertWidget(2, self._chart, stretch=100)
        self._themes = ActivityCard("counters", self.tr("Strength by theme"))
        self._bars = StrengthBars()
        self._themes.lines.insertWidget(2, self._bars)
        below = widgets.row()
        below.addWidget(self._rating, stretch=1)
        below.addWidget(self._themes, stretch=1)
        layout = widgets.column(self)
        layout.addWidget(self._advice)
        layout.addLayout(below)
        layout.addStretch(1)

    def refresh(self) -> None:
        """Read the history again, and show what it holds now."""
        course = self._course
        course.catch_up()
        themes, rating = course.trainer.themes(), course.learner.rating
        query = partial(insight.read, game=course.game, themes=themes)
        found = course.read(query, lambda: Insight([], {}, [], 0))
        self._show_advice(found)
        estimate = self.tr("Puzzle ratings are estimates, so yours is one too.")
        self._rating.tell(rating_text(rating), estimate)
        self._chart.plot(found.attempts)
        self._themes.tell(self.tr("Your rating in each theme, and how many puzzles you solved."))
        self._bars.plot(course.trainer.puzzle_titles(), found.strengths, rating.value)

    def _show_advice(self, found: Insight) -> None:
        if found.games < FEWEST_GAMES:
            text = self.tr("Too few games to tell what costs you most: {0} of the {1} needed.")
            by_puzzles = self.tr("So far, your puzzles show this.") if found.weaknesses else ""
            self._advice.tell(text.format(found.games, FEWEST_GAMES), by_puzzles)
        elif found.weaknesses:
            text = self.tr("What costs you most, from your puzzles and your latest games ({0}).")
            self._advice.tell(text.format(found.games))
        else:
            text = self.tr("Nothing stands out in your puzzles and your latest games ({0}).")
            self._advice.tell(text.format(found.games))
        rows = QWidget()
        lines = widgets.column(rows, spacing=10)
        for place, weakness in enumerate(found.weaknesses, start=1):
            lines.addWidget(self._row(place, weakness))
        self._weaknesses = widgets.replace(self._advice.lines, self._weaknesses, rows)
        rows.setVisible(bool(found.weaknesses))

    def _row(self, place: int, weakness: Weakness) -> QWidget:
        theme, learn = self._course.trainer.themes()[weakness.theme], self._course.context.learn
        words = widgets.column(spacing=0)
        words.addWidget(widgets.label(theme.title, bold=True))
        words.addWidget(widgets.paragraph(self._costs(weakness), muted=True))
        row = QWidget()
        layout = widgets.row(row)
        layout.addWidget(widgets.label(str(place), scale=1.45, bold=True, muted=True))
        layout.addSpacing(4)
        layout.addLayout(words, stretch=1)
        ways = [(self.tr("Drill"), Activity.DRILL, weakness.theme, "primary")]
        if theme.lesson is not None:
            ways.insert(0, (self.tr("Lesson"), Activity.LESSON, theme.lesson, ""))
        for caption, activity, name, style in ways:
            action = widgets.action(row, caption, partial(learn, activity, name))
            button = widgets.ActionButton(action, style if place == 1 else "")
            button.setAccessibleDescription(theme.title)
            layout.addWidget(button)
        return row

    def _costs(self, weakness: Weakness) -> str:
        figures = {
            self.tr("Games lost: {0}."): weakness.lost,
            self.tr("Mistakes: {0}."): weakness.mistakes,
            self.tr("Seconds lost: {0}."): ceil(weakness.ms / MS_PER_SECOND),
        }
        costs = [text.format(figure) for text, figure in figures.items() if figure]
        if (puzzles := weakness.puzzles) is not None:
            missed = self.tr("Puzzles missed: {0} of {1}.")
            costs.append(missed.format(puzzles.tried - puzzles.solved, puzzles.tried))
        return sentences(*costs)
