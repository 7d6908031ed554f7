"""Rounds of training: the newest network plays itself, and a fresh one learns from the games."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from boardgames.gomoku.engine import weights
from tools.training import self_play as train_games
from tools.training.fit import Fit
from tools.training.samples import collect

SEEDS = 8  # A round is so many batches of games, which the cores share.


class Round(NamedTuple):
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

if __name__ == "__main__":
    network = Fit(0).stored()
    earlier: list[train_games.Game] = []
    for number, (count, nodes, epochs) in enumerate(ROUNDS):
        print(f"Round {number + 1} of {len(ROUNDS)}: {count} games", flush=True)
        play = partial(train_games.play, network, count // SEEDS, nodes)
        with ProcessPoolExecutor() as pool:
            batches = pool.map(play, range(number * SEEDS, (number + 1) * SEEDS))
            games = [game for batch in batches for game in batch]
        fit = Fit(number)
        fit.learn(collect(games + earlier), epochs)
        network, earlier = fit.stored(), games
    Path(weights.__file__).with_name(weights.FILE).write_bytes(network)
