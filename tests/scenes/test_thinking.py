"""The computer thinks in another process. These use a real one."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from game.ai import thinking, worker
from game.ai.levels import Decision
from game.ai.worker import Worker
from tests.kit.games import ROOT, new_match
from tests.kit.sitting import Sitting


def until(done, step=lambda: None):
    for _ in range(6000):
        if done():
            return
        step()
        time.sleep(0.01)
    raise AssertionError("it never happened")


def own_pid(called_off):
    return os.getpid()


def for_ever(called_off):
    while not called_off():
        time.sleep(0.005)
    return "called off"


@pytest.fixture
def helper():
    with closing(Worker()) as each:
        yield each


@pytest.fixture
def sitting():
    match = new_match("hex", "human,hard", free_take_backs=True, first="castle")
    each = Sitting(match, real_worker=True)
    with closing(each.app.worker):
        yield each


def play_own_turn(sitting):
    while sitting.table.screen.viewer_acts:
        sitting.make()


def think_for_ever(sitting, monkeypatch):
    """Until the computer is deep in a decision that has more than one answer."""
    monkeypatch.setattr(thinking, "_A_TURN", 3600)
    play_own_turn(sitting)
    match = sitting.table.match
    until(lambda: len(match.legal_moves()) > 1 and sitting.app.worker._running, sitting.tick)
    return sitting.app.worker._running


def test_work_is_done_in_another_process(helper):
    job = helper.start(own_pid)
    until(lambda: job.done, helper.poll)
    assert job.result not in (os.getpid(), None)


def test_a_new_job_calls_off_the_one_before(helper):
    first = helper.start(for_ever)
    until(lambda: helper._running, helper.poll)
    second = helper.start(own_pid)
    until(lambda: second.done, helper.poll)
    assert (first.wanted, first.result, second.wanted) == (False, "called off", True)


@pytest.mark.skipif(os.name == "nt", reason="it stops a process by signal")
def test_a_hung_worker_is_given_up_on(helper, monkeypatch):
    job = helper.start(for_ever)
    until(lambda: helper._running, helper.poll)
    hung = helper._process
    os.kill(hung.pid, signal.SIGSTOP)
    monkeypatch.setattr(worker, "_HANG_TIMEOUT", 0)
    until(lambda: job.done, helper.poll)
    assert (job.result, hung.is_alive()) == ("called off", False)


def test_the_window_does_none_of_the_thinking(sitting, monkeypatch):
    monkeypatch.setattr("game.ai.levels._PLAYERS", {})
    play_own_turn(sitting)
    until(lambda: sitting.table.screen.viewer_acts, sitting.tick)
    assert 1 in sitting.table.match.movers
    sitting.key(pygame.K_h)
    until(lambda: sitting.table.gesture_input.hint, sitting.tick)
    assert sitting.table.gesture_input.hint.move in sitting.table.match.legal_moves()


@pytest.mark.parametrize("controls", [("undo",), ("menu", "library")], ids=["undo", "leaving"])
def test_undo_and_leaving_call_the_thinking_off(sitting, monkeypatch, controls):
    match, job = sitting.table.match, think_for_ever(sitting, monkeypatch)
    for control in controls:
        sitting.use(control)
    made = match.move_count
    until(lambda: job.done, sitting.app.worker.poll)
    sitting.tick(40)
    assert (job.wanted, match.move_count) == (False, made)


def test_the_game_goes_on_when_the_worker_dies(sitting, monkeypatch):
    think_for_ever(sitting, monkeypatch)
    monkeypatch.setattr(thinking, "_A_TURN", 0.1)
    sitting.app.worker._process.kill()
    until(lambda: sitting.table.screen.viewer_acts, sitting.tick)
    assert sitting.table.match.movers[-1] == 1


def test_the_game_goes_on_when_no_process_can_be_started(sitting, monkeypatch):
    def refuse(self):
        raise BlockingIOError("no more processes")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    play_own_turn(sitting)
    until(lambda: sitting.table.screen.viewer_acts, sitting.tick)
    assert sitting.table.match.movers[-1] == 1


def test_a_second_is_shared_among_the_decisions_of_a_turn():
    match, asked = new_match("hex", "hard,hard", first="castle"), []
    while match.movers.count(0) < 4 or match.to_act() != 0:
        match.play(match.legal_moves()[0])

    class Listening(Worker):
        def start(self, work):
            asked.append(work)

    thinking.Thinking(match, Listening()).begin()
    assert isinstance(asked[0].func.__self__, Decision)
    assert asked[0].args[1].seconds == pytest.approx(1 / 4)  # pay, draw, place and move


ABANDONING = """
import time
from game.ai.effort import Effort
from game.ai.worker import Worker
from functools import partial
from tests.kit.games import new_match

helper = Worker()
helper.start(partial(new_match("subastral", "hard,hard").decision().made_by, "hard", Effort(3600)))
while not helper._running:
    helper.poll()
print(flush=True)
time.sleep(3600)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_no_process_outlives_an_app_that_is_killed():
    def alive(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
        except OSError:
            return False

    with subprocess.Popen([sys.executable, "-c", ABANDONING], cwd=ROOT, stdout=subprocess.PIPE) as app:
        app.stdout.readline()
        children = Path(f"/proc/{app.pid}/task/{app.pid}/children").read_text().split()
        app.kill()
    assert children
    until(lambda: not any(map(alive, children)))
