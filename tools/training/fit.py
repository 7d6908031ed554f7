"""Fits the network to its training samples, by Muon for the dense layers and else AdamW."""

from collections.abc import Iterator
from random import Random

import numpy as np
import torch

from tools.training.model import Batch, Model
from tools.training.samples import Samples

BATCH_SIZE = 256
LEARNING_RATE = 0.008
DENSE_LEARNING_RATE = 0.005
WARM_UP_STEPS = 100  # The rates rise for so long, and then fall evenly to nothing.
WEIGHT_DECAY = 0.03
VALUE_WEIGHT = 4  # Of its loss, beside the policy's.


def fit(model: Model, samples: Samples, held_out: Samples, epochs: int, seed: int) -> None:
    """Train the model, and print its losses for value and policy after each epoch."""
    torch.set_num_threads(1)  # More would only wait for each other at the embeddings' gradient.
    torch.set_flush_denormal(True)
    chance = Random(seed)
    optimisers = _optimisers(model)
    steps = epochs * sum(len(group) // BATCH_SIZE for group in samples.values())
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / WARM_UP_STEPS, 1 - step / steps)
        )
        for optimiser in optimisers
    ]
    compiled_losses = torch.compile(model.losses)  # Several times as quick.

    def losses_of(batch: Batch) -> tuple[torch.Tensor, ...]:
        return tuple(compiled_losses(model.inputs(batch), batch.targets))

    for epoch in range(1, epochs + 1):
        for batch in batches(samples, chance):
            value_loss, policy_loss, off_centre = losses_of(batch)
            model.zero_grad()
            (VALUE_WEIGHT * value_loss + policy_loss).backward()
            for stepper in (*optimisers, *schedules):
                stepper.step()
            model.settle(off_centre)
        losses = [
            [loss.item() for loss in losses_of(one)[:2]] for one in batches(held_out, Random(0))
        ]
        value, policy = np.mean(losses, axis=0)
        print(f"Epoch {epoch}: held-out losses {value:.4f} and {policy:.4f}", flush=True)


def batches(samples: Samples, chance: Random, size: int = BATCH_SIZE) -> Iterator[Batch]:
    """The samples in a random order, but for the few that fill no batch."""
    groups = []
    for key, group in samples.items():
        order = chance.sample(group, len(group))
        groups += [(key, order[at : at + size]) for at in range(0, len(order) - size + 1, size)]
    chance.shuffle(groups)
    for (rule, turn), group in groups:
        rows, situations, targets = zip(*group, strict=True)
        yield Batch(
            rule,
            turn,
            torch.from_numpy(np.concatenate(rows, dtype=np.int64)),
            torch.from_numpy(np.repeat(np.arange(size), [len(part) for part in rows])),
            torch.tensor(situations),
            torch.tensor(targets),
        )


def _optimisers(model: Model) -> list[torch.optim.Optimizer]:
    dense = model.dense_weights()
    rest = [weight for weight in model.parameters() if not any(weight is one for one in dense)]
    adam = torch.optim.AdamW(
        rest, LEARNING_RATE, betas=(0.9, 0.99), eps=1e-6, weight_decay=WEIGHT_DECAY, fused=True
    )
    return [adam, torch.optim.Muon(dense, DENSE_LEARNING_RATE, weight_decay=WEIGHT_DECAY)]
