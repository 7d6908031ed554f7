"""The `pbrain-boardgames` command: the engine, for programs that speak the Gomocup protocol."""

import sys
from functools import partial

from boardgames.gomoku.engine import bench, kernels
from boardgames.gomoku.engine.helpers import MAX_THREADS
from boardgames.gomoku.steps import STEP_WORDS
from ui.runtime.arguments import Parser
from ui.terminal.output import INTERRUPTED, drop_output
from ui.terminal.protocol.brain import Brain
from ui.terminal.protocol.inbox import Inbox
from ui.terminal.protocol.terms import Terms


def main() -> int:
    """Answer commands until END or the end of the input, or run the bench."""
    parser = Parser("pbrain-boardgames", "A Gomoku engine that speaks the Gomocup protocol.")
    parser.add_argument(
        "task", nargs="?", choices=["bench"], help="search fixed positions, and count the nodes"
    )
    parser.add_argument(
        "--level",
        choices=list(STEP_WORDS),
        default="master",
        metavar="LEVEL",
        help="beginner, easy, medium, hard or master (the default), or a step from 1 to 20",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same N gives the same choices")
    parser.add_argument("--threads", type=int, default=1, metavar="N", help="default: 1")
    parser.add_argument("--kernels", choices=kernels.available(), help="default: the quickest")
    options = parser.parse_args()
    if not 1 <= options.threads <= MAX_THREADS:
        parser.error(f"--threads is from 1 to {MAX_THREADS}, not {options.threads}")
    if options.kernels:
        kernels.use(options.kernels)
    try:
        if options.task == "bench":
            _bench()
        else:
            _play(STEP_WORDS[options.level], options.seed, options.threads)
    except OSError:  # The manager has gone.
        drop_output()
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _play(step: int, seed: int | None, threads: int) -> None:
    inbox = Inbox()
    # Not `sys.stdin`, which Python cannot close at its exit while a thread is reading from it.
    inbox.listen(open(sys.stdin.fileno(), "rb", closefd=False))  # noqa: SIM115
    brain = Brain(step, seed, Terms(threads), inbox, partial(print, flush=True))
    while not brain.has_ended:
        brain.ponder()
        brain.hear(inbox.take())


def _bench() -> None:
    nodes = seconds = 0.0
    for number, (result, spent) in enumerate(bench.run(), start=1):
        print(f"{number:>2}  depth {result.depth} score {result.score} nodes {result.nodes}")
        nodes, seconds = nodes + result.nodes, seconds + spent
    speed = f"seconds={seconds:.3f} nps={nodes / seconds:.0f}"
    print(f"kernels={kernels.in_use()} {speed} nodes={nodes:.0f}", flush=True)
