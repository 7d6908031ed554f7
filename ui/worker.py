"""The one way in which slow work leaves the UI thread."""

import gc
import sys
from collections.abc import Callable
from functools import cache, partial
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from boardgames.support.progress import Progress

T = TypeVar("T")
Failures = dict[type[Exception], Callable[[Any], object]]
PATIENCE_MS = 400
REPORT_SECONDS = 0.05
# Painting takes the interpreter's lock many times, and by default could wait 5 ms for each.
SWITCH_SECONDS = 0.0001

_running: set["_Job"] = set()


class CancelledError(Exception):
    """Raised inside the work, by its `progress`, once nobody wants its answer."""


class Worker(QObject):
    """Does one piece of work at a time on a thread. To start another cancels it.

    The work must touch nothing that the window uses, Qt's objects above all. Its answer comes on
    the UI thread, and never after it was cancelled or the worker was deleted.
    """

    slow = Signal(bool)  # The work has taken long enough to show, or no longer.
    progressed = Signal(float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: _Job | None = None
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._grow_slow)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def start(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Failures | None = None,
    ) -> None:
        """`failed` names the errors that are expected, and what to call with each."""
        import threading

        self.cancel()
        self._job = job = _Job(self, done, failed or {})
        _running.add(job)
        # A collection on the other thread could destroy a Qt object there.
        gc.disable()
        sys.setswitchinterval(SWITCH_SECONDS)
        threading.Thread(target=job.run, args=(work, _courier())).start()
        self._patience.start()

    def cancel(self) -> None:
        if self._job is not None:
            self._job.cancelled, self._job = True, None
            self._patience.stop()
            self.slow.emit(False)

    def _grow_slow(self) -> None:
        self.slow.emit(True)


def cancel_all() -> None:
    """For the exit, which waits for every thread."""
    for job in _running:
        job.cancelled = True


class _Courier(QObject):
    """Carries calls to the UI thread. It outlives every worker, so a thread may always use it."""

    call = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.call.connect(self._make, Qt.ConnectionType.QueuedConnection)

    def _make(self, call: Callable[[], None]) -> None:
        call()


@cache
def _courier() -> _Courier:
    # Caching the class itself would read its attributes, which costs PySide 5 ms of the launch.
    return _Courier()


class _Job:
    def __init__(
        self,
        worker: Worker,
        done: Callable[[Any], object],
        failed: Failures,
    ) -> None:
        self.cancelled = False
        self._listeners = worker, done, failed
        self._reported = 0.0

    def run(self, work: Callable[[Progress], object], courier: _Courier) -> None:
        def progress(share: float) -> None:
            if self.cancelled:
                raise CancelledError
            if monotonic() - self._reported > REPORT_SECONDS:
                self._reported = monotonic()
                courier.call.emit(partial(self._report, share))

        answer, error = None, None
        try:
            answer = work(progress)
        except CancelledError as cancellation:
            # Its frames would keep the engine's megabytes until the next full collection.
            cancellation.__traceback__ = None
        except Exception as raised:  # It is raised again on the UI thread, unless expected.
            error = raised
        courier.call.emit(partial(self._finish, answer, error))

    def _is_wanted(self) -> bool:
        self.cancelled |= not isValid(self._listeners[0])
        return not self.cancelled

    def _report(self, share: float) -> None:
        if self._is_wanted():
            self._listeners[0].progressed.emit(share)

    def _finish(self, answer: object, error: Exception | None) -> None:
        _running.discard(self)
        if not _running:
            gc.enable()
        wanted = self._is_wanted()
        worker, done, failed = self._listeners
        del self._listeners  # Or the other thread could be the last to let go of a Qt object.
        if not wanted:
            return
        worker.cancel()
        if error is None:
            done(answer)
            return
        for kind, handle in failed.items():
            if isinstance(error, kind):
                handle(error)
                return
        raise error
