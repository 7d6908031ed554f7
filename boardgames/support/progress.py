"""How slow work tells how far it is, and how it is cancelled."""

from collections.abc import Callable

# Called now and then with the share that is done, from 0 to 1. To cancel the work, it raises.
Progress = Callable[[float], None]


def unwatched(_done: float) -> None:
    """The `Progress` to pass when nobody follows the work: it does nothing."""
