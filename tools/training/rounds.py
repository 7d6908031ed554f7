"""Rounds of training: the newest network plays itself, and a fresh one learns from the games."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from boardgames.gomoku.engine import weights
from tools.training import self_play
from tools.training.fit import Fit
from tools.training.samples import collect

BATCHES = 8  # A round's games are played in so many batches, which the cores share.


class Round(NamedTuple):
    """How much self-play one round has, and how long its network is trained on it."""

    games: int
    nodes: int  # For each move.
    epochs: int


ROUNDS = (
    Round(600, 400, 4),
    Round(1600, 600, 6),
    Round(2400, 1000, 6),
    Round(4000, 1500, 6),
    Round(8000, 2500, 8),
    Round(16000, 3000, 12),
)


def train(rounds: Sequence[Round]) -> bytes:
    """Train a network from random weights, and return it as the content of a weights file."""
    network = Fit(0).stored()
    earlier_games: list[self_play.Game] = []
    for number, (count, nodes, epochs) in enumerate(rounds):
        print(f"Round {number + 1} of {len(rounds)}: {count} games", flush=True)
        play_batch = partial(self_play.play, network, count // BATCHES, nodes)
        seeds = range(number * BATCHES, (number + 1) * BATCHES)
        with ProcessPoolExecutor() as pool:
            games = [game for batch in pool.map(play_batch, seeds) for game in batch]
        fit = Fit(number)
        fit.learn(collect(games + earlier_games), epochs)
        network = fit.stored()
        earlier_games = games
    return network


if __name__ == "__main__":
    Path(weights.__file__).with_name(weights.FILE).write_bytes(train(ROUNDS))
