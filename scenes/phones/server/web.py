"""The HTTP and WebSocket server, and the checks that it makes before anything reaches the switchboard."""

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from aiohttp import WSMsgType, web

from game.storage import crash_log
from scenes.phones import requests
from scenes.phones.addresses import Listener
from scenes.phones.server import files, limits
from scenes.phones.server.switchboard import Phone, Switchboard

_HEARTBEAT = 15  # seconds. A phone that answers no ping in half as long again has locked or left.
_LONGEST_SEND = 30  # seconds
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "connect-src ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

_Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


def serve(pipe: Connection, listener: Listener) -> None:
    """Runs until the app's end of the pipe closes, which it does however the app ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)  # or each garbled request prints a traceback
    asyncio.run(_run(pipe, listener))


async def _run(pipe: Connection, listener: Listener) -> None:
    def to_room(number: int, request: requests.ForRoom) -> None:
        with suppress(OSError):
            pipe.send((number, request))

    loop, switchboard = asyncio.get_running_loop(), Switchboard(to_room)

    def listen_to_room() -> None:
        with suppress(OSError, EOFError):
            while True:
                loop.call_soon_threadsafe(switchboard.deliver, pipe.recv())
        os._exit(0)

    threading.Thread(target=listen_to_room, daemon=True).start()
    runner = web.AppRunner(application(switchboard, listener.host_headers), keepalive_timeout=10)
    await runner.setup()
    server = runner.server
    assert server is not None

    def new_protocol() -> asyncio.BaseProtocol:
        return server() if len(server.connections) < limits.MOST_SOCKETS else _TurnAway()

    await (await loop.create_server(new_protocol, sock=listener.socket)).serve_forever()


class _TurnAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def application(switchboard: Switchboard, host_headers: frozenset[str]) -> web.Application:
    served = files.served()

    @web.middleware
    async def from_our_own_page(request: web.Request, handler: _Handler) -> web.StreamResponse:
        """Another site's page could otherwise reach this server through a phone's browser."""
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        if host not in host_headers:
            raise web.HTTPForbidden(text="Use the address that the big screen shows.")
        if origin != f"http://{host}" and (origin is not None or request.path == "/socket"):
            raise web.HTTPForbidden(text="Only Ninefold's own page may connect.")
        return await handler(request)

    async def file(request: web.Request) -> web.Response:
        body, content_type = served[request.path]
        headers = {
            "Content-Type": content_type,
            "Content-Security-Policy": _POLICY.format(host=request.host),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "max-age=86400" if request.path.startswith("/fonts/") else "no-store",
        }
        return web.Response(body=body, headers=headers)

    async def socket(request: web.Request) -> web.StreamResponse:
        return await _talk(request, switchboard)

    app = web.Application(middlewares=[from_our_own_page], client_max_size=limits.LARGEST_MESSAGE)
    app.add_routes([web.get("/socket", socket), *(web.get(path, file) for path in served)])
    return app


async def _talk(request: web.Request, switchboard: Switchboard) -> web.StreamResponse:
    socket = web.WebSocketResponse(max_msg_size=limits.LARGEST_MESSAGE, heartbeat=_HEARTBEAT, compress=False)
    if not socket.can_prepare(request):
        raise web.HTTPBadRequest(text="This address is for the page's WebSocket.")
    something_to_send = asyncio.Event()
    phone = switchboard.connect(request.remote or "", something_to_send.set)
    if phone is None:
        raise web.HTTPServiceUnavailable(text="Too many phones are connected.")

    def dismiss_if_silent() -> None:
        if not (phone.admitted or phone.dismissed):
            phone.dismiss("This page did not say who it is.")

    deadline = asyncio.get_running_loop().call_later(limits.SECONDS_TO_BE_ADMITTED, dismiss_if_silent)
    sending = None
    try:
        await socket.prepare(request)
        sending = asyncio.create_task(_send(request, socket, phone, something_to_send))
        async for message in socket:
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                phone.receive(message.data)
            await asyncio.sleep(0)  # so that a flood from one phone leaves the others their turn
    finally:
        deadline.cancel()
        if sending:
            sending.cancel()
        switchboard.disconnect(phone)
    return socket


async def _send(
    request: web.Request, socket: web.WebSocketResponse, phone: Phone, due: asyncio.Event
) -> None:
    """Each phone has its own task, so one that has stopped reading holds up nobody else."""
    try:
        while True:
            await due.wait()
            due.clear()
            last = phone.dismissed
            for frame in phone.take_frames():
                async with asyncio.timeout(_LONGEST_SEND):
                    await socket.send_str(frame)
            if last:
                await socket.close()
                return
    except (TimeoutError, ConnectionError):
        if request.transport:
            request.transport.abort()
    except Exception as error:
        report = crash_log.report(error)
        print("ninefold:", *report.splitlines(), file=sys.stderr)
        with suppress(ConnectionError):
            text = "Ninefold could not draw this table. Free this seat at the big screen, and play on there."
            await socket.send_json({"type": "dismissed", "text": text})
            await socket.close()
