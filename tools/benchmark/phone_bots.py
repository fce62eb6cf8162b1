"""Six phones with no browser, for measuring the app's own work: python -m tools.benchmark.phone_bots LINK

Each takes a seat if one is free, and reads all that it is sent. For each line on stdin, the one whose
turn it is makes a random gesture, and makes it again if it is warned against it.
"""

import asyncio
import json
import sys
from typing import Any

import aiohttp

from game.chance import Chance

PHONES = 6
_TO_READ_A_WARNING = 0.5  # seconds


class _Bot:
    def __init__(self, number: int, socket: aiohttp.ClientWebSocketResponse[bool]) -> None:
        self._number, self._socket = number, socket
        self._page: dict[str, Any] = {}
        self._last_gesture: dict[str, Any] = {}

    async def read(self) -> None:
        async for frame in self._socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                continue
            message = json.loads(frame.data)
            free = [line["seat"] for line in message.get("seats", ()) if line.get("state") == "free"]
            if message["type"] == "table":
                self._page = message
            elif message["type"] == "refusal" and self._last_gesture:
                await asyncio.sleep(_TO_READ_A_WARNING)
                await self._socket.send_json(self._last_gesture)
            elif self._number in free:
                await self._socket.send_json({"type": "sit", "seat": self._number})

    async def move(self, chance: Chance) -> bool:
        """False if it is not this phone's turn."""
        if not self._page.get("choices"):
            return False
        page, self._page = self._page, {}
        choice = chance.pick(page["choices"])
        target = None if choice["at_once"] else chance.pick(choice["targets"])["key"]
        where = {"table": page["table"], "position": page["position"]}
        self._last_gesture = {"type": "gesture", **where, "piece": choice["key"], "target": target}
        await self._socket.send_json(self._last_gesture)
        return True


async def _run(link: str) -> None:
    origin, _, code = link.partition("/#")
    async with aiohttp.ClientSession() as session:
        bots, chance = [], Chance.seeded(1)
        for number in range(PHONES):
            socket = await session.ws_connect(f"{origin}/socket", origin=origin)
            await socket.send_json({"type": "hello", "code": code})
            bots.append(_Bot(number, socket))
        readers = [asyncio.create_task(bot.read()) for bot in bots]
        while await asyncio.to_thread(sys.stdin.readline):
            while not any([await bot.move(chance) for bot in bots]):
                await asyncio.sleep(0.01)
        for reader in readers:
            reader.cancel()


if __name__ == "__main__":
    asyncio.run(_run(sys.argv[1]))
