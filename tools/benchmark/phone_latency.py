"""From a tap until six phones show its result, in Chromium, beside a bare page that sends one image."""

import io
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from statistics import median, quantiles

import pygame
from aiohttp import web
from playwright.sync_api import Browser, Page, sync_playwright

import game
from game.chance import Chance
from game.errors import BadInput
from scenes.phones import addresses
from tools.benchmark import Row

PHONES = 6
_MOVES = 25  # in each game, and as many taps on the bare page just after them
_BETWEEN_TAPS = 0.5  # seconds, in which animations end

# Both pages set `data-position` on their body once the new images have loaded.
# The clock stops after the next paint.
_STOPWATCH = """
const now = () => performance.timeOrigin + performance.now();
addEventListener("pointerup", (event) => { window.tapped = performance.timeOrigin + event.timeStamp; }, true);
window.shown = {};
const watch = () => {
  const position = document.body.dataset.position;
  requestAnimationFrame(() => setTimeout(() => { window.shown[position] ??= now(); }));
};
new MutationObserver(watch).observe(document, {subtree: true, attributeFilter: ["data-position"]});
"""
_AIM = """(luck) => {
  const usable = (kind) => [...document.querySelectorAll(`#choices [data-${kind}], #hand [data-${kind}]`)];
  const choices = usable("target").length ? usable("target") : usable("ready");
  const element = choices[luck % choices.length];
  element?.scrollIntoView({block: "nearest", inline: "center"});
  const box = element?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_MADE_NO_MOVE = """next => document.body.dataset.position < next
  && !!document.querySelector("[data-target], #toast.refusal:not([hidden])")"""
_BARE_PAGE = """<meta name="viewport" content="width=device-width"><body data-position="0">
<div id="choices"><button data-ready style="width: 200px; height: 60px">Tap</button></div><img><script>
const socket = new WebSocket(`ws://${location.host}/socket`), image = document.querySelector("img");
document.querySelector("button").onclick = () => socket.send("tap");
socket.onmessage = ({data}) => { image.src = URL.createObjectURL(data); };
image.onload = () => document.body.dataset.position++;
</script>"""


def latency(ids: Sequence[str]) -> Iterator[Row]:
    program = next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium"))), None)
    if program is None:
        raise BadInput("this needs Chromium on the PATH")
    ours: dict[str, list[float]] = {}
    bare: list[float] = []
    with sync_playwright() as playwright, _serving("-m", __name__) as bare_link:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        for game_id in ids:
            ours[game_id] = _in_a_game(browser, game_id)
            with ExitStack() as stack:
                bare += _timed_taps([stack.enter_context(_phone(browser, bare_link)) for _ in range(PHONES)])
    every = [each for times in ours.values() for each in times]
    slow, baseline = _p95(every), _p95(bare)
    medians = ", ".join(f"{game_id} {median(times):.0f}" for game_id, times in ours.items())
    detail = f"{slow:.0f} ms against {baseline:.0f} ms; medians {median(bare):.0f} bare, {medians}"
    yield Row("tap to six phones p95 ÷ bare page", slow / baseline, 3, detail)


def _p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20)[-1]


@contextmanager
def _serving(*arguments: str) -> Iterator[str]:
    """Runs a Python program that prints a link."""
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(
        [sys.executable, *arguments], stdout=subprocess.PIPE, text=True, env=environment
    ) as program:
        assert program.stdout is not None
        try:
            yield program.stdout.readline().strip()
        finally:
            program.kill()


@contextmanager
def _phone(browser: Browser, link: str) -> Iterator[Page]:
    with browser.new_context(
        viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True
    ) as context:
        context.add_init_script(_STOPWATCH)
        page = context.new_page()
        page.goto(link)
        yield page


def _in_a_game(browser: Browser, game_id: str) -> list[float]:
    """With the most players. Where that is under six, the other pages are second tabs."""
    players = min(PHONES, game.load(game_id).max_players)
    play = ("play", game_id, "--seats", ",".join(["human"] * players), "--seed", "1")
    with (
        _serving("-m", "ninefold", *play, "--phones", "--listen", "127.0.0.1:0") as link,
        ExitStack() as stack,
    ):
        pages = [stack.enter_context(_phone(browser, link)) for _ in range(players)]
        for seat, page in enumerate(pages):
            page.tap(f"[data-seat='{seat}']")
            page.wait_for_selector("#game:not([hidden]), .row.yours, .answer")
        while not pages[-1].is_visible("#game"):  # a game may ask each person something before the deal
            for page in pages:
                page.evaluate("document.querySelector('.answer')?.click()")
                time.sleep(_BETWEEN_TAPS)
        for spare in range(PHONES - players):
            pages.append(pages[spare % players].context.new_page())
            pages[-1].goto(link)
            pages[-1].wait_for_selector("#game")
        time.sleep(3)  # the deal
        return _timed_taps(pages)


def _timed_taps(pages: Sequence[Page]) -> list[float]:
    """In milliseconds. A tap that only picks something up, or is met with a warning, is not counted."""
    chance, times = Chance.seeded(1), list[float]()
    while len(times) < _MOVES:
        time.sleep(_BETWEEN_TAPS)
        luck = chance.below(1000)
        aimed = next(((page, at) for page in pages if (at := page.evaluate(_AIM, luck))), None)
        if aimed is None:  # the game is over
            break
        page, at = aimed
        following = int(page.evaluate("document.body.dataset.position")) + 1
        page.touchscreen.tap(*at)
        time.sleep(_BETWEEN_TAPS)  # asking a page anything sooner would slow it
        if not page.evaluate(_MADE_NO_MOVE, following):
            for each in pages:
                while not each.evaluate("position => window.shown[position]", following):
                    time.sleep(0.1)
            shown = max(each.evaluate("position => window.shown[position]", following) for each in pages)
            times.append(shown - page.evaluate("window.tapped"))
    return times


def _serve_the_bare_page() -> None:
    sockets: set[web.WebSocketResponse] = set()

    def image() -> bytes:
        """Noise does not compress, so this is 50 kB."""
        file = io.BytesIO()
        pygame.image.save(
            pygame.image.frombytes(os.urandom(129 * 129 * 3), (129, 129), "RGB"), file, "noise.png"
        )
        return file.getvalue()

    async def page(request: web.Request) -> web.Response:
        return web.Response(text=_BARE_PAGE, content_type="text/html")

    async def socket(request: web.Request) -> web.WebSocketResponse:
        own = web.WebSocketResponse(compress=False)
        await own.prepare(request)
        sockets.add(own)
        ready = image()
        async for _ in own:
            for each in sockets:
                await each.send_bytes(ready)
        sockets.remove(own)
        return own

    listener, app = addresses.listen(addresses.Address("127.0.0.1", 0)), web.Application()
    app.add_routes([web.get("/", page), web.get("/socket", socket)])
    print(f"http://{listener.address}/", flush=True)
    web.run_app(app, sock=listener.socket, print=None)


if __name__ == "__main__":
    _serve_the_bare_page()
