import threading
import weakref
from random import Random

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from boardgames.gomoku import Rule
from boardgames.gomoku.engine.deepening import IterativeDeepening
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.position import Position
from tests.boards import gomoku_of
from ui.runtime.worker import Worker, is_idle


@pytest.fixture
def owner(qtbot):
    yield QObject()
    qtbot.waitUntil(is_idle)


def test_the_work_is_on_another_thread_and_its_answer_on_ours(qtbot, owner):
    threads = []
    Worker(owner).start(
        lambda _: threading.current_thread(),
        lambda other: threads.extend([other, threading.current_thread()]),
    )
    qtbot.waitUntil(lambda: bool(threads))
    assert [thread is threading.main_thread() for thread in threads] == [False, True]


@pytest.mark.parametrize("end", [Worker.cancel, delete])
def test_endless_work_stops_once_it_is_unwanted(qtbot, owner, end):
    def endless(progress):
        while True:
            progress(0)

    answers, worker = [], Worker(owner)
    worker.start(endless, answers.append)
    end(worker)
    qtbot.waitUntil(is_idle)
    assert answers == []


def test_a_cancelled_engine_is_freed_while_other_work_goes_on(qtbot, owner):
    def think(progress):
        thinker = IterativeDeepening(Rule.FREESTYLE, Random(0))
        made.append(weakref.ref(thinker))
        thinker.think(Position.of(gomoku_of([(7, 7), (8, 8)], 15)), Limits(seconds=60), progress)

    made, worker, gate = [], Worker(owner), threading.Event()
    worker.start(think, print)
    qtbot.waitUntil(lambda: bool(made))
    worker.start(lambda _: gate.wait(), bool)
    try:
        qtbot.waitUntil(lambda: made[0]() is None)
    finally:
        gate.set()


def test_only_the_latest_work_answers(qtbot, owner):
    answers, worker = [], Worker(owner)
    for number in range(20):
        worker.start(lambda _, number=number: number, answers.append)
    qtbot.waitUntil(is_idle)
    assert answers == [19]


def test_slow_work_is_announced_and_so_is_its_end(qtbot, owner):
    news, worker, gate = [], Worker(owner), threading.Event()
    worker.slow.connect(lambda slow: (news.append(slow), gate.set()))
    worker.start(lambda _: gate.wait(), news.append)
    qtbot.waitUntil(is_idle)
    assert news == [True, False, True]


def test_an_expected_error_goes_to_its_handler_and_another_is_raised(qtbot, owner):
    errors, worker = [], Worker(owner)
    worker.start(lambda _: 1 / 0, print, {ArithmeticError: errors.append})
    qtbot.waitUntil(is_idle)
    with qtbot.captureExceptions() as raised:
        worker.start(lambda _: [][0], print, {ArithmeticError: errors.append})
        qtbot.waitUntil(is_idle)
    assert (type(*errors), raised[0][0]) == (ZeroDivisionError, IndexError)
