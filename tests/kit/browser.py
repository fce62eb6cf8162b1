"""Phones in headless Chromium, joined to an app in this process through the real page and server."""

import shutil
import time
from contextlib import contextmanager

from scenes.menus import phones
from scenes.phones import addresses
from scenes.phones.room import Room

UPRIGHT, ON_ITS_SIDE, TABLET = (390, 844), (844, 390), (820, 1180)

# Plain HTTP on a home network lacks these, though 127.0.0.1 has them.
_AS_ON_A_HOME_NETWORK = """
for (const name of ["wakeLock", "serviceWorker", "clipboard", "locks"]) delete Navigator.prototype[name];
for (const name of ["subtle", "randomUUID"]) delete Crypto.prototype[name];
"""
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def chromium_path():
    return next(
        filter(
            None,
            map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")),
        ),
        None,
    )


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=_QUIET)
        yield browser
        browser.close()


class Party:
    """A sitting with the real server. Use it in a `with`."""

    def __init__(self, sitting, browser, port=0):
        self.sitting, self._browser = sitting, browser
        self.room = Room(sitting.app, addresses.listen(addresses.Address("127.0.0.1", port)))
        self.complaints = []
        self._contexts = []
        if sitting.table:
            phones.open_menu(sitting.app)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for context in self._contexts:
            context.close()
        self.sitting.app.close()
        assert self.complaints == []

    def open(self, link=None, size=UPRIGHT, context=None, density=1, **settings):
        """A page on a new phone, or with `context`, another tab on an old one."""
        if context is None:
            viewport = {"width": size[0], "height": size[1]}
            context = self._browser.new_context(
                viewport=viewport, has_touch=True, is_mobile=True, device_scale_factor=density, **settings
            )
            context.add_init_script(_AS_ON_A_HOME_NETWORK)
            context.set_default_timeout(30_000)
            self._contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("console", self._hear)
        page.goto(link or self.room.link)
        return page

    def _hear(self, message):
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.complaints.append(message.text)

    def join(self, seat, name="", **settings):
        page = self.open(**settings)
        self.until_shown(page, f"[data-seat='{seat}']")
        if name:
            page.fill("#lobby input", name)
        page.tap(f"[data-seat='{seat}']")
        self.until_shown(page, "#game:not([hidden]), .row.yours, .answer")
        return page

    def step(self):
        """Let the app take what has arrived, and skip its animations. Nothing is painted."""
        app = self.sitting.app
        self.room.poll()
        app.scene.poll()
        if app.scene is self.sitting.table:
            app.scene._skip_ahead()
        app.scene.update(0.05)
        self.room.poll()

    def until(self, done, seconds=90):
        deadline = time.monotonic() + seconds
        while not (result := done()):
            assert time.monotonic() < deadline, "it never happened"
            self.step()
            self.sitting.app.wake.wait(0.005)
            self.sitting.app.wake.clear()
        return result

    def until_shown(self, page, selector):
        self.until(lambda: page.evaluate("selector => !!document.querySelector(selector)", selector))
