"""Starts the phones' server in another process, and carries messages to and from it without ever waiting.

Laying out six views and encoding their pictures takes longer than one of the big screen's frames may. A
process of its own also means that the code which talks to the network never holds a game's real state.
"""

import multiprocessing
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue

from scenes.phones.addresses import Listener
from scenes.phones.requests import ForRoom
from scenes.phones.updates import Batch


class ServerProcess:
    def __init__(self, listener: Listener, wake: Callable[[], None]) -> None:
        """`wake` is called from another thread whenever there is something to `receive`."""
        context = multiprocessing.get_context("spawn")  # a fork would inherit the window
        self._pipe, theirs = context.Pipe()
        with theirs:
            self._process = context.Process(target=_serve, args=(theirs, listener), daemon=True)
            self._process.start()
        self.failed = False
        self._wake = wake
        self._arrived: deque[tuple[int, ForRoom]] = deque()
        self._leaving: SimpleQueue[Batch | None] = SimpleQueue()
        self._threads = [threading.Thread(target=each, daemon=True) for each in (self._read, self._write)]
        for thread in self._threads:
            thread.start()

    def receive(self) -> list[tuple[int, ForRoom]]:
        """Each request that has arrived, with the number of its connection."""
        return [self._arrived.popleft() for _ in range(len(self._arrived))]

    def send(self, batch: Batch) -> None:
        self._leaving.put(batch)

    def close(self) -> None:
        self._leaving.put(None)
        self._process.kill()
        self._process.join()
        for thread in self._threads:
            thread.join()
        self._pipe.close()

    def _read(self) -> None:
        with suppress(OSError, EOFError):
            while True:
                self._arrived.append(self._pipe.recv())
                self._wake()
        self.failed = True
        self._wake()

    def _write(self) -> None:
        with suppress(OSError):  # if the process has ended, the other thread says so
            while batch := self._leaving.get():
                self._pipe.send(batch)


def _serve(pipe: Connection, listener: Listener) -> None:
    from scenes.phones.server import web  # only this process loads aiohttp

    web.serve(pipe, listener)
