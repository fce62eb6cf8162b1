"""Draws SVG with resvg in another process, which is ended if a drawing takes too long.

resvg holds the interpreter while it draws and cannot be interrupted, so not even a thread could keep it from
stalling the window.
"""

import faulthandler
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_HANG_TIMEOUT = 120.0  # seconds of silence, for a process that never starts or is given no processor time
_POLL = 0.05  # seconds
_TOO_SLOW = "it takes too long to draw; simplify it, or export it as a PNG"
_EMPTY = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'


class NotDrawn(Exception):
    """A drawing was invalid or too slow, or the process failed. The message says which."""


class CalledOff(Exception):
    """The picture was no longer wanted."""


class SvgProcess:
    """Use it in a `with`. The process starts at the first drawing, so one that is not used costs nothing.

    A drawing may take `seconds_each`, and none is begun once `seconds_in_all` are spent. They are seconds of
    processor time, so that a busy computer does not refuse a drawing, except on Windows, which has no such
    timer.
    """

    def __init__(
        self, seconds_each: float, seconds_in_all: float, called_off: Callable[[], bool] = lambda: False
    ) -> None:
        self._seconds_each, self._seconds_left = seconds_each, seconds_in_all
        self._called_off = called_off
        self._process: BaseProcess | None = None
        self._pipe: Connection

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def draw(self, document: str, font_files: list[str]) -> bytes:
        """Return an SVG document as a PNG. Raises `NotDrawn` or `CalledOff`.

        The document must name no other file, because resvg would read it.
        """
        if self._seconds_left <= 0:
            raise NotDrawn("the drawings take too long together; export some of them as PNG")
        try:
            if self._process is None:
                self._start()
        except (OSError, EOFError) as error:
            self._stop()
            self._seconds_left = 0
            raise NotDrawn(f"the process that draws SVG could not start ({error!r})") from error
        try:
            self._pipe.send((document, font_files, self._seconds_each))
            result, seconds = self._receive()
        except (OSError, EOFError) as error:
            self._stop()
            self._seconds_left -= self._seconds_each
            raise NotDrawn(_TOO_SLOW) from error
        self._seconds_left -= seconds
        if isinstance(result, str):
            raise NotDrawn(result)
        return result

    def _receive(self) -> tuple[bytes | str, float]:
        deadline = time.monotonic() + _HANG_TIMEOUT
        while not self._called_off():
            if self._pipe.poll(_POLL):
                result, seconds = self._pipe.recv()
                return result, seconds
            if time.monotonic() > deadline:
                raise TimeoutError
        raise CalledOff

    def _start(self) -> None:
        import multiprocessing  # only now, so that the app starts sooner

        if multiprocessing.current_process().daemon:  # such as the phones' server
            raise ChildProcessError("a daemonic process cannot have children")
        context = multiprocessing.get_context("spawn")  # a fork would inherit the window
        self._pipe, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs,), name="svg", daemon=True)
            process.start()
        self._process = process
        self._receive()

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process = None


def _serve(pipe: "Connection") -> None:
    """Answer each document with a PNG or a complaint, and the time taken, until the pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(OSError, EOFError), open(os.devnull, "w") as nowhere:  # noqa: PTH123
        pipe.send((_drawn(_EMPTY, []), 0.0))
        while True:
            document, font_files, seconds = pipe.recv()
            if font_files:  # finding the system's fonts is not the drawing's fault, so it is not timed
                _drawn(_EMPTY, font_files)
            started = time.process_time()
            # Both timers end the process without needing the interpreter, even if the app has gone.
            if sys.platform == "win32":
                faulthandler.dump_traceback_later(2 * seconds, exit=True, file=nowhere)
                result = _drawn(document, font_files)
                faulthandler.cancel_dump_traceback_later()
            else:
                signal.setitimer(signal.ITIMER_PROF, seconds)
                result = _drawn(document, font_files)
                signal.setitimer(signal.ITIMER_PROF, 0)
            pipe.send((result, time.process_time() - started))


def _drawn(document: str, font_files: list[str]) -> bytes | str:
    import resvg_py

    try:
        return resvg_py.svg_to_bytes(
            document,
            dpi=96,
            skip_system_fonts=not font_files,
            font_files=font_files,
            font_family="Fira Sans",
            sans_serif_family="Fira Sans",
            serif_family="Spectral",
        )
    except BaseException as error:  # a panic in Rust is not an Exception
        return str(error)
