"""A Gomoku game's result, as files and people write it."""

import re

from boardgames.core.header import Ending, Result
from boardgames.gomoku import Outcome

WINNERS = (Outcome.BLACK, Outcome.WHITE)  # By a tree's number for the side.
DRAWN = Result(Outcome.DRAW, Ending.AGREEMENT)  # On a board that is not full, it takes both.
SCORES = {
    r"1 ?[-:] ?0": Result(Outcome.BLACK, Ending.RECORDED),
    r"0 ?[-:] ?1": Result(Outcome.WHITE, Ending.RECORDED),
    r"(?:1[/\u2044]2|½|0[.,]5) ?[-:] ?(?:1[/\u2044]2|½|0[.,]5)": DRAWN,
    r"(?:drawn?|jigo|tie|ничья|和棋?|平局)(?: agreed| by agreement)?": DRAWN,
}
BLACK = r"black|b|ч[её]рные|[黑黒][方棋]?"
WHITE = r"white|w|белые|白[方棋]?"
SENTENCE = re.compile(
    rf"(?:(?P<black>{BLACK})|(?P<white>{WHITE}))? ?"
    r"(?:(?P<wins>\+|wins\b|won\b|win\b|выиграли|победили|[胜勝])"
    r"|(?P<resigns>resign(?:s|ed)?\b|сдались|认输|投了)|loses\b|lost\b|проиграли|负)(?P<how>.*)"
)
REASONS = {
    Ending.RESIGNATION: r"^r$|resign",
    Ending.TIME: r"^t$|time|врем|超时",
    Ending.FOUL: r"foul|forbidden|фол|禁手",
}


def result_in(text: str, side_to_move: int | None = None) -> Result | None:
    """The result that a text is, such as `1-0`, `W+R` or `Black wins on time`, if it is one.

    A bare "resigns" is that of the `side_to_move`.
    """
    text = " ".join(text.lower().split()).strip(".!").replace("–", "-")
    for score, result in SCORES.items():
        if re.fullmatch(score, text):
            return result
    sentence = SENTENCE.fullmatch(text)
    if sentence is None:
        return None
    if sentence["black"] or sentence["white"]:
        side = 0 if sentence["black"] else 1
    elif sentence["resigns"] and side_to_move is not None:
        side = side_to_move
    else:
        return None
    how = "resign" if sentence["resigns"] else sentence["how"].strip()
    endings = (ending for ending, reason in REASONS.items() if re.search(reason, how))
    return Result(WINNERS[side if sentence["wins"] else 1 - side], next(endings, Ending.RECORDED))
