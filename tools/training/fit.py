"""Fits the network to its training samples, by Muon for the dense layers and else AdamW."""

from collections.abc import Iterator
from functools import partial
from random import Random

import numpy as np
import torch

from tools.training.model import Batch, Model
from tools.training.samples import Samples

BATCH_SIZE = 256
LEARNING_RATE = 0.002
DENSE_LEARNING_RATE = 0.0015
EMBEDDINGS_LEARNING_RATE = 0.0015
# They learn for this share of the steps. Until they stop, their rounding flickers, and the other
# layers need some time to suit the way that it has fallen.
EMBEDDINGS_SHARE = 0.85
WARM_UP_STEPS = 100  # The rates rise for so long, and then fall evenly to nothing.
WEIGHT_DECAY = 0.03
VALUE_WEIGHT = 4  # Of its loss, beside the policy's.


def fit(model: Model, samples: Samples, held_out: Samples, epochs: int, seed: int) -> None:
    """Train the model, and print its losses for value and policy after each epoch."""
    torch.set_num_threads(1)  # More would only wait for each other at the embeddings' gradient.
    torch.set_flush_denormal(True)
    chance = Random(seed)
    model.centre_on(batches(held_out, chance))
    steps = epochs * sum(len(group) // BATCH_SIZE for group in samples.values())
    steppers = _optimisers_and_schedules(model, steps)
    compiled_losses = torch.compile(model.losses)  # Several times as quick.

    def losses_of(batch: Batch) -> tuple[torch.Tensor, ...]:
        return tuple(compiled_losses(model.inputs(batch), batch.targets))

    for epoch in range(1, epochs + 1):
        for batch in batches(samples, chance):
            value_loss, policy_loss, off_centre = losses_of(batch)
            model.zero_grad()
            (VALUE_WEIGHT * value_loss + policy_loss).backward()
            for stepper in steppers:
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


def _optimisers_and_schedules(
    model: Model, steps: int
) -> list[torch.optim.Optimizer | torch.optim.lr_scheduler.LRScheduler]:
    embeddings, dense = list(model.embeddings.parameters()), model.dense_weights()
    apart = {id(weight) for weight in embeddings + dense}
    rest = [weight for weight in model.parameters() if id(weight) not in apart]
    adam = partial(
        torch.optim.AdamW, betas=(0.9, 0.99), eps=1e-6, weight_decay=WEIGHT_DECAY, fused=True
    )
    last_steps = {
        adam(embeddings, EMBEDDINGS_LEARNING_RATE): EMBEDDINGS_SHARE * steps,
        adam(rest, LEARNING_RATE): steps,
        torch.optim.Muon(dense, DENSE_LEARNING_RATE, weight_decay=WEIGHT_DECAY): steps,
    }
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, partial(_share_of_rate, last_step))
        for optimiser, last_step in last_steps.items()
    ]
    return [*last_steps, *schedules]


def _share_of_rate(last_step: float, step: int) -> float:
    return max(0, min((step + 1) / WARM_UP_STEPS, 1 - step / last_step))
