"""The engine's network in PyTorch, in floating point, and its way into a weights file.

Here a cell's features have the mover's view first. The engine has Black's first, so `stored` gives
White a copy of the layers with the halves exchanged.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine import weights
from boardgames.gomoku.engine.deepening import lines_for
from boardgames.gomoku.setup import Rule

# Freestyle and Standard are the same for both colours. Under Renju each has a variant of its own.
VARIANTS = {Rule.FREESTYLE: (0, 0), Rule.STANDARD: (1, 1), Rule.RENJU: (2, 3)}
VARIANT_COUNT = 4
# A variant's own part of an embedding learns so much more slowly than the part that all share.
OWN_CELLS_RATE = 0.25
OWN_SHAPES_RATE = 0.5
INITIAL_DEVIATION = 0.1
CENTRING_RATE = 0.1
MAX_FEATURE = c.MAX_FEATURE / (1 << c.FEATURE_BITS)
MAX_ACTIVATION = c.MAX_ACTIVATION / (1 << c.WEIGHT_BITS)
POOLED_SCALE = 2.0 ** (c.FEATURE_BITS - c.WEIGHT_BITS)
MAX_LOGIT = c.MAX_POLICY / (1 << c.POLICY_BITS)
MAX_WEIGHT = 1.9  # Of a dense layer. It takes inputs far beyond the usual to overflow its sums.
# The engine's accumulators saturate at an input of 64, so the network learns to stay well below.
USUAL_MOST_INPUT = 24.0
EXCESS_COST = 0.003
DECIDED = 5.0  # Logits beyond this are alike to the volatility head.
VOLATILITY_WEIGHT = 0.02
MAX_NEAR_WEIGHT = 8.0


class Batch(NamedTuple):
    """Samples of one rule and one colour to move. `owners` gives the sample of each of `rows`."""

    rule: Rule
    turn: int
    rows: Tensor
    owners: Tensor
    situations: Tensor
    targets: Tensor


class Outputs(NamedTuple):
    """For each sample, its value's logit, the error to expect of that, and its first inputs.

    `policy` has the logit of each row as a move.
    """

    value: Tensor
    volatility: Tensor
    policy: Tensor
    centred: Tensor


def _zeros(*shape: int) -> nn.Parameter:
    return nn.Parameter(torch.zeros(shape))


def _random(*shape: int) -> nn.Parameter:
    return nn.Parameter(INITIAL_DEVIATION * torch.randn(shape))


def _rounded(numbers: Tensor, bits: int) -> Tensor:
    return torch.round(numbers * (1 << bits)) / (1 << bits)


class Embeddings(nn.Module):
    """A pattern's embedding is a sum of parts that others share, so a rare one starts out well.

    There is a part for its cells and one for its shapes, each for all variants and for its own.
    They are added to what an earlier network had learnt, which is `inherited` as Black saw it.
    """

    def __init__(self) -> None:
        super().__init__()
        self._patterns = {rule: torch.tensor(lines_for(rule).patterns) for rule in Rule}
        self.inherited = {rule: torch.zeros(c.FEATURES) for rule in Rule}
        cells = len(lines_for(Rule.FREESTYLE).patterns), c.VIEW_FEATURES
        shapes = c.FIELD_PAIRS, c.VIEW_FEATURES
        self.cells = _zeros(*cells)
        self.shapes = _random(*shapes)
        self.own_cells = nn.ParameterList(_zeros(*cells) for _ in range(VARIANT_COUNT))
        self.own_shapes = nn.ParameterList(_zeros(*shapes) for _ in range(VARIANT_COUNT))

    def forward(self, rule: Rule, turn: int) -> Tensor:
        """By pattern. They are rounded as the engine's are, but the gradient does not see that."""
        exact = torch.cat([self._view(rule, turn), self._view(rule, 1 - turn)], dim=1)
        exact = exact + self.inherited[rule].roll(turn * c.VIEW_FEATURES, -1)
        return exact + (_rounded(exact, c.FEATURE_BITS) - exact).detach()

    def _view(self, rule: Rule, colour: int) -> Tensor:
        """White sees in a pattern what Black sees in the one with the colours exchanged."""
        cells, shapes = self._patterns[rule].split(2, dim=1)
        both_shapes = shapes[:, colour] + (shapes[:, 1 - colour] << c.FIELD_BITS)
        variant = VARIANTS[rule][colour]
        by_cells = self.cells + OWN_CELLS_RATE * self.own_cells[variant]
        by_shapes = self.shapes + OWN_SHAPES_RATE * self.own_shapes[variant]
        return by_cells.index_select(0, cells[:, colour]) + by_shapes.index_select(0, both_shapes)


class Model(nn.Module):
    """The network under all rules. `boardgames/gomoku/engine/network.py` tells its design."""

    def __init__(self) -> None:
        super().__init__()
        self.embeddings = Embeddings()
        self.centre = nn.Buffer(torch.zeros(c.FEATURES))
        self.hidden = nn.Linear(c.FEATURES, c.HIDDEN, bias=False)
        self.hidden_biases = _zeros(VARIANT_COUNT, c.SITUATIONS, c.HIDDEN)
        self.second = nn.Linear(c.HIDDEN, c.HIDDEN)
        self.value = _random(c.SITUATIONS, c.HIDDEN)
        self.volatility = _zeros(c.SITUATIONS, c.HIDDEN)
        self.context = nn.Linear(c.HIDDEN, c.FEATURES, bias=False)
        self.context.weight.data *= 2 * INITIAL_DEVIATION
        self.context_biases = _random(c.SITUATIONS, c.FEATURES)
        self.near = _zeros(2, c.DISTANCES, c.FEATURES)
        self.threat_policy = _zeros(c.SITUATIONS * c.FIELD_PAIRS)

    def inherit(self, earlier: weights.Weights) -> None:
        """Become the network that `stored` gave these weights, so as to learn on from there."""
        for parameter in self.parameters():
            parameter.data.zero_()
        for rule in Rule:
            layers = {
                name: torch.tensor(earlier[rule][name]).view(layer.shape) / (1 << layer.bits)
                for name, layer in weights.layout(len(lines_for(rule).patterns)).items()
            }
            self.embeddings.inherited[rule] = layers["embeddings"]
            self.hidden_biases.data[list(VARIANTS[rule])] = layers["hidden_biases"]
        # All the rules share the rest.
        self.centre.zero_()
        self.hidden.weight.data = layers["hidden"][c.BLACK]
        self.second.weight.data = layers["second"]
        self.second.bias.data = layers["second_biases"]
        self.value.data = layers["value"]
        self.volatility.data = layers["volatility"]
        self.context.weight.data = layers["context"][c.BLACK]
        self.context_biases.data = layers["context_biases"][c.BLACK]
        self.near.data = layers["near"][c.BLACK]
        self.threat_policy.data = layers["threat_policy"][c.BLACK].flatten()

    def centre_on(self, batches: Iterable[Batch]) -> None:
        """Move the centre to the mean of these inputs, and leave the outputs as they are."""
        with torch.no_grad():
            shift = torch.cat([self(*self.inputs(one)).centred for one in batches]).mean(dim=0)
            self.centre += shift
            self.hidden_biases += self.hidden(shift)

    def dense_weights(self) -> list[nn.Parameter]:
        """The matrices of the fully connected layers."""
        return [self.hidden.weight, self.second.weight, self.context.weight]

    def settle(self, off_centre: Tensor) -> None:
        """After a step: follow the inputs' mean, and keep the weights within the engine's range.

        The inputs are sums of positive numbers. Uncentred, they leave most hidden units dead.
        """
        self.centre += CENTRING_RATE * off_centre
        for weight in (*self.dense_weights(), self.value, self.volatility):
            weight.data.clamp_(-MAX_WEIGHT, MAX_WEIGHT)
        self.near.data.clamp_(-MAX_NEAR_WEIGHT, MAX_NEAR_WEIGHT)

    def inputs(self, batch: Batch) -> tuple[Tensor, ...]:
        """What `forward` and `losses` take: only tensors, so one compiled graph serves all."""
        biases = self.hidden_biases[VARIANTS[batch.rule][batch.turn]].clone()
        embeddings = self.embeddings(batch.rule, batch.turn)
        return embeddings, biases, batch.rows, batch.owners, batch.situations

    def forward(
        self, embeddings: Tensor, biases: Tensor, rows: Tensor, owners: Tensor, situations: Tensor
    ) -> Outputs:
        """Run the network on a batch."""
        first, *others = (embeddings[rows[:, direction]] for direction in range(c.DIRECTIONS))
        features = sum(others, first).clamp(0, MAX_FEATURE)
        pooled = torch.zeros(len(situations), c.FEATURES).index_add(0, owners, features)
        centred = POOLED_SCALE * pooled - self.centre
        hidden = (self.hidden(centred) + biases[situations]).clamp(0, MAX_ACTIVATION)
        second = self.second(hidden).clamp(0, MAX_ACTIVATION)
        context = self.context(hidden) + self.context_biases[situations]
        move_weights = context.clamp(-MAX_ACTIVATION, MAX_ACTIVATION)[owners]
        for moves_ago in range(2):
            move_weights = (
                move_weights + self.near[moves_ago][rows[:, c.DISTANCE_COLUMN + moves_ago]]
            )
        threats = situations[owners] * c.FIELD_PAIRS + rows[:, c.MOVE_COLUMN] % c.FIELD_PAIRS
        policy = (features * move_weights).sum(dim=1) + self.threat_policy[threats]
        value = (second * self.value[situations]).sum(dim=1)
        volatility = (second * self.volatility[situations]).sum(dim=1)
        return Outputs(value, volatility, policy.clamp(-MAX_LOGIT, MAX_LOGIT), centred)

    def losses(self, inputs: tuple[Tensor, ...], targets: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The mean cross-entropy of the value, that of the policy, and what `settle` takes."""
        value, volatility, policy, centred = self(*inputs)
        *_, rows, owners, _ = inputs
        moves = rows[:, c.MOVE_COLUMN]
        odds = policy.exp() * (moves >= c.CANDIDATE)
        totals = torch.zeros(len(targets)).index_add(0, owners, odds).clamp(min=1e-30)
        surprise = (totals.log()[owners] - policy) * (moves >= c.CHOSEN)
        excess = (centred + self.centre - USUAL_MOST_INPUT).relu().square().mean()
        error = targets.logit().clamp(-DECIDED, DECIDED) - value.detach().clamp(-DECIDED, DECIDED)
        value_loss = binary_cross_entropy_with_logits(value, targets) + EXCESS_COST * excess
        value_loss = value_loss + VOLATILITY_WEIGHT * (volatility - error.abs()).square().mean()
        return value_loss, surprise.sum() / len(targets), centred.detach().mean(dim=0)

    def stored(self) -> bytes:
        """The network quantised to integers, as the content of a weights file."""
        patterns = [len(lines_for(rule).patterns) for rule in Rule]
        header = weights.SIGNATURE, weights.VERSION, c.FEATURES, c.HIDDEN, *patterns
        parts = [weights.HEADER.pack(*header)]
        for rule, count in zip(Rule, patterns, strict=True):
            layers = self._engines_layers(rule)
            for name, layer in weights.layout(count).items():
                numbers = layers[name].detach().numpy().reshape(layer.shape)
                parts.append(np.rint(numbers * (1 << layer.bits)).astype("<i2").tobytes())
        return b"".join(parts)

    def _engines_layers(self, rule: Rule) -> dict[str, Tensor]:
        def for_both(for_black: Tensor, features_dimension: int = -1) -> Tensor:
            return torch.stack([for_black, for_black.roll(c.VIEW_FEATURES, features_dimension)])

        threats = self.threat_policy.view(c.SITUATIONS, 1 << c.FIELD_BITS, 1 << c.FIELD_BITS)
        # The engine's inputs are not centred, so the biases have to suit the weights that it has.
        for_centre = _rounded(self.hidden.weight, c.WEIGHT_BITS) @ self.centre
        return {
            "embeddings": self.embeddings(rule, c.BLACK),
            "hidden": for_both(self.hidden.weight),
            "hidden_biases": self.hidden_biases[list(VARIANTS[rule])] - for_centre,
            "second": self.second.weight,
            "second_biases": self.second.bias,
            "value": self.value,
            "volatility": self.volatility,
            "context": for_both(self.context.weight, 0),
            "context_biases": for_both(self.context_biases),
            "near": for_both(self.near),
            "threat_policy": torch.stack([threats, threats.transpose(1, 2)]),
        }
