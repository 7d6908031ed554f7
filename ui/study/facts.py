"""The card beside a replay that tells what the game's file says of it."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from boardgames.core.game import place_of
from boardgames.core.tree import Annotation
from boardgames.formats.saved import SavedGame
from boardgames.games import GAMES
from boardgames.support.text import printable
from ui import widgets
from ui.board import wording
from ui.board.parts import RuleChoice
from ui.study.details import detail_lines
from ui.widgets.fields import Choice
from ui.widgets.list_dialog import ListDialog
from ui.widgets.notice import breakable

LONGEST_COMMENT = 2000


class FactsCard(QFrame):
    """A game's players, event, date and result, and the rule if that had to be assumed.

    The page places the `comment` label, which follows the move that is shown.
    """

    rule_chosen = Signal(str)

    def __init__(
        self, saved: SavedGame, outcomes: Mapping[str, str], rules: RuleChoice | None
    ) -> None:
        super().__init__()
        self.setObjectName("card")
        self.comment = widgets.paragraph()
        self._outcomes = outcomes
        self._header = saved.record.header
        self._remarks: dict[int, list[Annotation]] = {}
        self._result = widgets.paragraph()
        self._variations = widgets.paragraph(muted=True)
        self._lines = widgets.column(self, margin=11, spacing=4)
        occasion = [self._header.event, " ".join(wording.date_text(self._header.date)).strip()]
        self._add_line(wording.names_text(saved.players), muted=False)
        self._add_line("\n".join(filter(None, occasion)), muted=True)
        self._lines.addWidget(self._result)
        self._lines.addWidget(self._variations)
        if self._header.is_rule_assumed and rules is not None:
            rule = GAMES[saved.game].codec.traits(saved.record.setup).rule
            self._add_rule_choice(rules.names, str(rule))
        if self._header.details:
            details = widgets.action(self, self.tr("&Details…"), self._show_details)
            self._lines.addWidget(widgets.ActionButton(details))

    def show_game(self, saved: SavedGame) -> None:
        """Show what depends on the rule: the result, and which comments belong to which move."""
        record, tree = saved.record, saved.record.tree
        game = GAMES[saved.game].replay(record)
        outcome, ending = game.result(record.header)
        # The board shows any other result when the replay comes to it.
        is_told = outcome != game.outcome or bool(wording.ending_text(ending))
        result = [self._outcomes.get(outcome, ""), wording.ending_text(ending)]
        self._result.setText(", ".join(filter(None, result)) if is_told else "")
        self._remarks = {} if tree is None else tree.remarks([*map(place_of, record.moves)])
        has_more = tree is not None and tree.has_variations
        text = self.tr("This is the main line. Saving keeps the variations too.")
        self._variations.setText(text if has_more else "")
        for label in (self._result, self._variations):
            label.setVisible(bool(label.text()))
        parts = (self._lines.itemAt(index) for index in range(self._lines.count()))
        self.setVisible(any(part is not None and not part.isEmpty() for part in parts))

    def show_move(self, count: int) -> None:
        """Show the comment on the position after so many moves."""
        texts = (f"{one.judgement} {one.comment}".strip() for one in self._remarks.get(count, ()))
        comment = "\n".join(filter(None, texts))
        if len(comment) > LONGEST_COMMENT:
            comment = f"{comment[:LONGEST_COMMENT]}…"
        lines = (printable(line, LONGEST_COMMENT + 1) for line in comment.splitlines())
        self.comment.setText(breakable("\n".join(lines)))
        self.comment.setVisible(bool(comment))

    def _add_line(self, text: str, *, muted: bool) -> None:
        if text:
            self._lines.addWidget(widgets.paragraph(breakable(text), muted=muted))

    def _add_rule_choice(self, names: Mapping[str, str], assumed: str) -> None:
        caption = widgets.paragraph(self.tr("The file names no rule. Assumed:"), muted=True)
        choice = Choice(names, assumed)
        choice.setAccessibleName(self.tr("Assumed rule"))
        choice.currentIndexChanged.connect(lambda: self.rule_chosen.emit(choice.value()))
        caption.setBuddy(choice)
        self._lines.addWidget(caption)
        self._lines.addWidget(choice)

    def _show_details(self) -> None:
        dialog = ListDialog(self.window(), self.tr("Details"), choosing=False)
        dialog.fill(self.tr("The file also says:"), detail_lines(self._header.details))
        widgets.open_dialog(dialog, self.window())
