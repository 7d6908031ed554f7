"""The network of `boardgames/gomoku/engine/network.py` in floating point, with backpropagation.

The loss is the cross entropy of the value head, plus a share of that of the policy head.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.weights import LAYERS
from tools.training.samples import Samples

# These are 32-bit, as a Python float would make Numba compute in 64 bits.
ZERO = np.float32(0)
MAX_FEATURE = np.float32(c.MAX_FEATURE / LAYERS["embeddings"].scale)
INPUT_SCALE = np.float32(1 / 8)  # From the sum of the features to the hidden layer's input.
MAX_LOGIT = np.float32(60)  # So that no exponential overflows.

POLICY_WEIGHT = 0.15  # Of the policy's loss, against the value's.
THREATS_MASK = c.FIELD_PAIRS - 1
DISTANCE_MASK = (1 << c.DISTANCE_BITS) - 1


class Layers(NamedTuple):
    """The weights of `LAYERS`, or their gradients. Here `embeddings` has both players' views."""

    embeddings: NDArray[np.float32]
    hidden: NDArray[np.float32]
    biases: NDArray[np.float32]
    value: NDArray[np.float32]
    policy: NDArray[np.float32]
    threat_policy: NDArray[np.float32]
    distance_policy: NDArray[np.float32]


@njit(fastmath=True)
def accumulate(
    samples: Samples, batch: NDArray[np.int64], weights: Layers, gradient: Layers
) -> tuple[float, float]:
    """Add a batch's gradient to `gradient`, and return its summed losses for value and policy."""
    features = np.empty((c.CELLS, c.FEATURES), np.float32)
    logit_gradient = np.empty(c.CELLS, np.float32)
    value_loss = policy_loss = 0.0
    for index in batch:
        rows = samples.rows[samples.starts[index] : samples.starts[index + 1]]
        situation = samples.situations[index]
        inputs = _embed(rows, weights.embeddings, features)
        target = samples.targets[index]
        loss, feature_gradient = _value_head(inputs, situation, target, weights, gradient)
        value_loss += loss
        policy_loss += _policy_head(rows, features, situation, weights, logit_gradient)
        _backpropagate(
            rows, features, logit_gradient, feature_gradient, situation, weights, gradient
        )
    return value_loss, policy_loss


@njit(fastmath=True)
def _embed(
    rows: NDArray[np.int16], embeddings: NDArray[np.float32], features: NDArray[np.float32]
) -> NDArray[np.float32]:
    """Fill in each row's `features`, and return the inputs of the hidden layer."""
    inputs = np.zeros(c.FEATURES, np.float32)
    for row in range(len(rows)):
        one, two, three, four = rows[row, 0], rows[row, 1], rows[row, 2], rows[row, 3]
        for lane in range(c.FEATURES):
            feature = (
                embeddings[one, lane]
                + embeddings[two, lane]
                + embeddings[three, lane]
                + embeddings[four, lane]
            )
            features[row, lane] = min(max(feature, ZERO), MAX_FEATURE)
        for lane in range(c.FEATURES):
            inputs[lane] += features[row, lane] * INPUT_SCALE
    return inputs


@njit(fastmath=True)
def _value_head(
    inputs: NDArray[np.float32], situation: int, target: float, weights: Layers, gradient: Layers
) -> tuple[float, NDArray[np.float32]]:
    """Add to this head's `gradient`, and return its loss and the gradient of a row's features."""
    hidden, value = weights.hidden, weights.value
    activations = weights.biases[situation].copy()
    logit = 0.0
    for unit in range(c.HIDDEN):
        total = activations[unit]
        for lane in range(c.FEATURES):
            total += hidden[unit, lane] * inputs[lane]
        activations[unit] = max(total, ZERO)
        logit += activations[unit] * value[situation, unit]
    error = np.float32(1 / (1 + np.exp(-logit)) - target)
    feature_gradient = np.zeros(c.FEATURES, np.float32)
    for unit in range(c.HIDDEN):
        if activations[unit] > 0:
            unit_error = error * value[situation, unit]
            gradient.value[situation, unit] += error * activations[unit]
            gradient.biases[situation, unit] += unit_error
            for lane in range(c.FEATURES):
                gradient.hidden[unit, lane] += unit_error * inputs[lane]
                feature_gradient[lane] += unit_error * hidden[unit, lane] * INPUT_SCALE
    return np.logaddexp(0, logit) - target * logit, feature_gradient


@njit(fastmath=True)
def _policy_head(
    rows: NDArray[np.int16],
    features: NDArray[np.float32],
    situation: int,
    weights: Layers,
    logit_gradient: NDArray[np.float32],
) -> float:
    """The loss of a softmax over the candidate moves. Fills in each row's `logit_gradient`."""
    policy = weights.policy[situation]
    by_threats = weights.threat_policy[situation]
    by_distance = weights.distance_policy[situation]
    odds = logit_gradient[: len(rows)]  # They become the gradient in place.
    chosen = -1
    total = 0.0
    for row in range(len(rows)):
        odds[row] = 0
        move, distances = rows[row, c.MOVE_COLUMN], rows[row, c.DISTANCE_COLUMN]
        if move:
            from_last, from_previous = distances & DISTANCE_MASK, distances >> c.DISTANCE_BITS
            logit = by_threats[move & THREATS_MASK]
            logit += by_distance[0, from_last] + by_distance[1, from_previous]
            for lane in range(c.FEATURES):
                logit += policy[lane] * features[row, lane]
            odds[row] = np.exp(min(max(logit, -MAX_LOGIT), MAX_LOGIT))
            total += odds[row]
            if move >= c.CHOSEN:
                chosen = row
    if chosen < 0:  # The sample has no move to learn.
        odds[:] = 0
        return 0.0
    loss: float = -np.log(odds[chosen] / total)
    odds *= np.float32(POLICY_WEIGHT / total)
    odds[chosen] -= POLICY_WEIGHT
    return loss


@njit(fastmath=True)
def _backpropagate(
    rows: NDArray[np.int16],
    features: NDArray[np.float32],
    logit_gradient: NDArray[np.float32],
    feature_gradient: NDArray[np.float32],
    situation: int,
    weights: Layers,
    gradient: Layers,
) -> None:
    """Add to the `gradient` of the policy head, and of the embeddings that both heads share."""
    policy = weights.policy[situation]
    policy_gradient = gradient.policy[situation]
    threat_gradient = gradient.threat_policy[situation]
    distance_gradient = gradient.distance_policy[situation]
    embedding_gradient = gradient.embeddings
    row_gradient = np.empty(c.FEATURES, np.float32)
    for row in range(len(rows)):
        error = logit_gradient[row]
        move, distances = rows[row, c.MOVE_COLUMN], rows[row, c.DISTANCE_COLUMN]
        threat_gradient[move & THREATS_MASK] += error
        distance_gradient[0, distances & DISTANCE_MASK] += error
        distance_gradient[1, distances >> c.DISTANCE_BITS] += error
        for lane in range(c.FEATURES):
            policy_gradient[lane] += error * features[row, lane]
        for lane in range(c.FEATURES):
            # No gradient passes a clipped feature. A product, unlike a branch, is vectorised.
            passes = np.float32((features[row, lane] > ZERO) & (features[row, lane] < MAX_FEATURE))
            row_gradient[lane] = (feature_gradient[lane] + error * policy[lane]) * passes
        for direction in range(c.DIRECTIONS):
            pattern = rows[row, direction]
            for lane in range(c.FEATURES):
                embedding_gradient[pattern, lane] += row_gradient[lane]
