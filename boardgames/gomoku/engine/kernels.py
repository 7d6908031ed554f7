"""The network's inner loops. Each runs in vector instructions (`simd.h`) if the processor has them.

The loops here are the portable path, which gives the same numbers. They are written so that the C
compiler can vectorise them with what every processor of its kind has.
"""

from collections.abc import MutableSequence

import cython

from boardgames.gomoku.engine import constants as c

if cython.compiled:
    from cython.cimports.boardgames.gomoku.engine.simd import simd_find, simd_found

Array = MutableSequence[int]
PORTABLE = "portable" if cython.compiled else "python"
_vector = 0  # The place of the kernels in use among those that were found, from 1; or 0 for none.


def available() -> list[str]:
    """The names of the kernels that this install can run here, the quickest first."""
    names = []
    if cython.compiled:
        for index in range(simd_find()):
            names.append(simd_found[index].name.decode())
    return [*names, PORTABLE]


def use(name: str) -> None:
    """Have every network run on these kernels from now on."""
    global _vector
    _vector = 0 if name == PORTABLE else available().index(name) + 1


def in_use() -> str:
    """The name of the kernels that run now."""
    return available()[_vector - 1] if _vector else PORTABLE


def update(
    accumulators: Array,
    ply: int,
    features: Array,
    embeddings: Array,
    pattern_numbers: Array,
    log_sides: Array,
    log_previous: Array,
    first: int,
    end: int,
) -> None:
    """Work out the features of a move's slots of the log, and so its accumulator."""
    if cython.compiled and _vector:
        simd_found[_vector - 1].update(
            accumulators,
            ply,
            features,
            embeddings,
            pattern_numbers,
            log_sides,
            log_previous,
            first,
            end,
        )
        return
    # The change is gathered in the accumulator's place. The stone's own cell loses its features,
    # and a pass those of slot 0, which are zero.
    change = ply * c.FEATURES
    old = log_previous[first] * c.FEATURES if first < end else 0
    for lane in range(c.FEATURES):
        accumulators[change + lane] = -features[old + lane]
    for slot in range(first + 1, end):
        sides = log_sides[slot]
        row = pattern_numbers[sides & c.LINE_MASK] * c.FEATURES
        column = pattern_numbers[(sides >> c.LINE_BITS) & c.LINE_MASK] * c.FEATURES
        falling = pattern_numbers[(sides >> (2 * c.LINE_BITS)) & c.LINE_MASK] * c.FEATURES
        rising = pattern_numbers[sides >> (3 * c.LINE_BITS)] * c.FEATURES
        new, old = slot * c.FEATURES, log_previous[slot] * c.FEATURES
        # As one loop, these two have more pointers that may overlap than GCC will vectorise.
        for lane in range(c.FEATURES):
            feature = embeddings[row + lane] + embeddings[column + lane]
            feature += embeddings[falling + lane] + embeddings[rising + lane]
            feature = feature if feature > 0 else 0
            feature = feature if feature < c.MAX_FEATURE else c.MAX_FEATURE
            features[new + lane] = feature
        for lane in range(c.FEATURES):
            accumulators[change + lane] += features[new + lane] - features[old + lane]
    for lane in range(c.FEATURES):
        total = accumulators[change - c.FEATURES + lane] + accumulators[change + lane]
        accumulators[change + lane] = max(-c.MAX_SHORT - 1, min(c.MAX_SHORT, total))


def dense(
    outputs: Array,
    output_count: int,
    inputs: Array,
    first_input: int,
    input_count: int,
    weights: Array,
    first_weight: int,
    biases: Array,
    first_bias: int,
    floor: int,
) -> None:
    """A fully connected layer of `FEATURES` or `HIDDEN` inputs, clipped from `floor` upwards."""
    if cython.compiled and _vector:
        simd_found[_vector - 1].dense(
            outputs,
            output_count,
            cython.address(inputs[first_input]),
            input_count,
            cython.address(weights[first_weight]),
            cython.address(biases[first_bias]),
            floor,
        )
        return
    for unit in range(output_count):
        row = first_weight + unit * input_count
        total = 0
        for lane in range(input_count):
            total += inputs[first_input + lane] * weights[row + lane]
        total = (total >> c.WEIGHT_BITS) + biases[first_bias + unit]
        outputs[unit] = max(floor, min(c.MAX_ACTIVATION, total))


def score_moves(
    scores: Array,
    cells: Array,
    count: int,
    features: Array,
    latest_slot: Array,
    context: Array,
    near: Array,
    first_near: int,
    distances: Array,
    last: int,
    previous: int,
) -> None:
    """Each cell's features times the `context`, plus the weights for lying `near` two moves."""
    if cython.compiled and _vector:
        simd_found[_vector - 1].score_moves(
            scores,
            cells,
            count,
            features,
            latest_slot,
            context,
            cython.address(near[first_near]),
            distances,
            last,
            previous,
        )
        return
    for index in range(count):
        cell = cells[index]
        own = latest_slot[cell] * c.FEATURES
        by_last = first_near + distances[c.CELLS + cell - last] * c.FEATURES
        by_previous = first_near + (c.DISTANCES + distances[c.CELLS + cell - previous]) * c.FEATURES
        total = 0
        for lane in range(c.FEATURES):
            weight = context[lane] + near[by_last + lane] + near[by_previous + lane]
            total += features[own + lane] * weight
        scores[index] = total


use(available()[0])
