"""The network of `boardgames/gomoku/engine/network.py` in floating point, with its gradient."""

from typing import Any

import numpy as np
from numba import njit

from boardgames.gomoku.engine.constants import BRIGHTEST, CELLS, HIDDEN, LANES

CLIP = np.float32(BRIGHTEST / 128)
ZERO = np.float32(0)
EIGHTH = np.float32(1 / 8)
MOVE_WEIGHT = 0.15  # Of the choice of move in the loss, against the chance of winning.


@njit(fastmath=True)
def accumulate(lessons: Any, batch: Any, net: Any, slope: Any) -> tuple[float, float]:
    """Add the batch's gradient to `slope`, and return its summed losses for value and for move.

    `net` and `slope` hold the layers in their stored order, `lines` with both views.
    """
    numbers = np.empty((CELLS, LANES), np.float32)
    odds = np.empty(CELLS, np.float32)
    value_loss = move_loss = 0.0
    for index in batch:
        cells = lessons.cells[lessons.starts[index] : lessons.starts[index + 1]]
        situation = lessons.situations[index]
        totals = _see(cells, net[0], numbers)
        loss, back = _value(totals, situation, lessons.chances[index], net, slope)
        value_loss += loss
        move_loss += _choice(cells, numbers, situation, net, odds)
        _blame(cells, numbers, odds, back, situation, net, slope)
    return value_loss, move_loss


@njit(fastmath=True)
def _see(cells: Any, lines: Any, numbers: Any) -> Any:
    totals = np.zeros(LANES, np.float32)
    for row in range(len(cells)):
        one, two, three, four = cells[row, 0], cells[row, 1], cells[row, 2], cells[row, 3]
        for lane in range(LANES):
            number = lines[one, lane] + lines[two, lane] + lines[three, lane] + lines[four, lane]
            numbers[row, lane] = min(max(number, ZERO), CLIP)
        for lane in range(LANES):
            totals[lane] += numbers[row, lane] * EIGHTH
    return totals


@njit(fastmath=True)
def _value(totals: Any, situation: int, target: float, net: Any, slope: Any) -> tuple[float, Any]:
    """The cross entropy of the chance of winning, and its slope for a cell's numbers."""
    hidden, value = net[1], net[3]
    active = net[2][situation].copy()
    logit = 0.0
    for unit in range(HIDDEN):
        total = active[unit]
        for lane in range(LANES):
            total += hidden[unit, lane] * totals[lane]
        active[unit] = max(total, ZERO)
        logit += active[unit] * value[situation, unit]
    error = np.float32(1 / (1 + np.exp(-logit)) - target)
    back = np.zeros(LANES, np.float32)
    for unit in range(HIDDEN):
        if active[unit] > 0:
            share = error * value[situation, unit]
            slope[3][situation, unit] += error * active[unit]
            slope[2][situation, unit] += share
            for lane in range(LANES):
                slope[1][unit, lane] += share * totals[lane]
                back[lane] += share * hidden[unit, lane] * EIGHTH
    return np.logaddexp(0, logit) - target * logit, back


@njit(fastmath=True)
def _choice(cells: Any, numbers: Any, situation: int, net: Any, odds: Any) -> float:
    """The cross entropy of the chosen move. `odds` gets the slope for each cell's appeal."""
    appeal, threats, nearness = net[4][situation], net[5][situation], net[6][situation]
    chosen, total = -1, 0.0
    for row in range(len(cells)):
        odds[row] = 0
        if cells[row, 4]:
            logit = threats[cells[row, 4] & 63]
            logit += nearness[0, cells[row, 5] & 31] + nearness[1, cells[row, 5] >> 5]
            for lane in range(LANES):
                logit += appeal[lane] * numbers[row, lane]
            odds[row] = np.exp(min(max(logit, np.float32(-60)), np.float32(60)))
            total += odds[row]
            if cells[row, 4] >= 128:
                chosen = row
    if chosen < 0:
        odds[: len(cells)] = 0
        return 0.0
    loss: float = -np.log(odds[chosen] / total)
    odds[: len(cells)] *= np.float32(MOVE_WEIGHT / total)
    odds[chosen] -= MOVE_WEIGHT
    return loss


@njit(fastmath=True)
def _blame(
    cells: Any, numbers: Any, odds: Any, back: Any, situation: int, net: Any, slope: Any
) -> None:
    appeal, lines, appeal_slope = net[4][situation], slope[0], slope[4][situation]
    threats, nearness = slope[5][situation], slope[6][situation]
    shares = np.empty(LANES, np.float32)
    for row in range(len(cells)):
        error = odds[row]
        threats[cells[row, 4] & 63] += error
        nearness[0, cells[row, 5] & 31] += error
        nearness[1, cells[row, 5] >> 5] += error
        for lane in range(LANES):
            appeal_slope[lane] += error * numbers[row, lane]
        for lane in range(LANES):
            lit = (numbers[row, lane] > ZERO) & (numbers[row, lane] < CLIP)
            shares[lane] = (back[lane] + error * appeal[lane]) * np.float32(lit)
        for direction in range(4):
            kind = cells[row, direction]
            for lane in range(LANES):
                lines[kind, lane] += shares[lane]
