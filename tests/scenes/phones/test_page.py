"""The page itself, in Chromium with a touch screen."""

import pytest

from scenes.phones.room import Room
from tests.kit.browser import ON_ITS_SIDE, TABLET, UPRIGHT, Party
from tests.kit.games import new_match, play_on
from tests.kit.sitting import Sitting


@pytest.fixture
def party(browser):
    with Party(Sitting(new_match("subastral", "human,human"), saved=True), browser) as each:
        yield each


def middle(page, selector):
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def _send(self, kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def down(self, *points):
        self._send("touchStart", *points)

    def up(self):
        self._send("touchEnd")

    def sweep(self, *strokes):
        """Each stroke is one finger's, from a start to an end."""
        self.down(*(start for start, _ in strokes))
        for part in (0.2, 0.4, 0.6, 0.8, 1):
            self._send("touchMove", *((a + (x - a) * part, b + (y - b) * part) for (a, b), (x, y) in strokes))
        self.up()


def painting(page):
    return page.evaluate("painting.toDataURL()")


def hand(page):
    return page.locator("#hand button").evaluate_all("cards => cards.map((card) => card.ariaLabel)")


def test_a_typed_code_admits_a_phone_and_a_name_stays_text(party):
    page, name = party.open(f"http://{party.room.listener.address}/"), "<img src=x>&amp;"
    for code, then in (("WRONG", ".problem"), (party.room.code.lower(), "[data-seat]")):
        party.until_shown(page, "input.code")
        page.fill("input.code", code)
        page.keyboard.press("Enter")
        party.until_shown(page, then)
    page.fill("#lobby input", name)
    page.tap("[data-seat='1']")
    party.until_shown(page, "#hand button")
    page.tap("#log")
    party.until_shown(page, "#sheet .turn")
    assert page.locator("#sheet .log-line").last.inner_text() == f"{name} is now playing on a phone."
    assert page.locator("img[src=x]").count() == 0


def test_dragging_refusals_undo_and_the_hint(party):
    page, match = party.join(0), party.sitting.table.match
    fingers, move = Fingers(page), match.legal_moves()[0]
    assert page.inner_text("#prompt h1") == "Your turn"
    wrong = move.cloud % 6 + 1
    fingers.sweep((middle(page, "#hand [data-ready]"), middle(page, f"[data-key='cloud/{wrong}']")))
    party.until_shown(page, "#toast.refusal:not([hidden])")
    assert page.inner_text("#toast") == match.why_not(type(move)(move.card, wrong))
    before = painting(page)
    fingers.sweep((middle(page, "#hand [data-ready]"), middle(page, f"[data-key='cloud/{move.cloud}']")))
    party.until_shown(page, "#undo:not(.off)")
    assert match.moves == [move]
    party.until(lambda: painting(page) != before)
    page.tap("#undo")
    party.until_shown(page, "#undo.off")
    page.tap("#hint")
    party.until_shown(page, "#hand .hinted")
    assert page.locator(".pin.hint").all_inner_texts() == ["Try this", "…here"]
    best = page.inner_text("#advice")
    assert best.startswith(("This move", "There is little", "The computer"))
    page.tap("#hint")
    party.until_shown(page, ".with-runner-up")
    assert page.inner_text("#advice").startswith("This move is second best")
    assert match.moves == []


def test_the_second_half_of_a_double_tap_lands_on_nothing(party):
    page = party.join(0)
    page.tap("#hand [data-ready]")
    page.evaluate("window.setTimeout = () => 0")  # so that the moment lasts, however slow this machine is
    at = middle(page, "#choices [data-target]")
    page.touchscreen.tap(*at)
    party.until_shown(page, "#choices [data-ready]")
    page.touchscreen.tap(*at)
    assert page.locator("#choices [data-target]").count() == 0
    assert party.sitting.table.match.move_count == 1


def test_off_turn_a_phone_can_zoom_enlarge_and_read(party):
    page = party.join(1)
    fingers, (x, y) = Fingers(page), middle(page, "#window")
    assert page.locator("[data-ready]").count() == 0
    width = page.locator("#board").bounding_box()["width"]
    fingers.sweep(((x - 30, y), (x - 90, y)), ((x + 30, y), (x + 90, y)))
    zoomed = page.locator("#board").bounding_box()
    assert zoomed["width"] == pytest.approx(3 * width, rel=0.1)
    party.until(lambda: page.evaluate("painting.width") > 2.5 * width)
    fingers.sweep(((x, y), (x - 100, y)))
    assert page.locator("#board").bounding_box()["x"] == pytest.approx(zoomed["x"] - 100, abs=15)
    fingers.down(middle(page, "#hand button"))
    party.until(
        lambda: page.evaluate("document.querySelector('#sheet[open] .enlarged')?.naturalHeight > 600")
    )
    fingers.up()
    assert page.inner_text("#sheet[open] h2") == hand(page)[0]
    page.tap("#sheet .close")
    page.tap("#rules")
    party.until_shown(page, "#sheet select")
    assert "Play a card onto the cloud with its number." in page.inner_text("#sheet")
    page.select_option("#sheet select", "Cards and pieces")
    party.until_shown(page, "#sheet .exhibit img")


def smallest_button_and_text(page):
    return page.evaluate("""() => {
        const root = document.querySelector("#sheet[open]") ?? document.querySelector("#game");
        const shown = [...root.querySelectorAll(":not(.piece)")].filter((each) => each.offsetWidth);
        const buttons = shown.filter((each) => each.matches("button"));
        return [
            Math.min(...buttons.flatMap((each) => [each.offsetWidth, each.offsetHeight])),
            Math.min(...shown.map((each) => parseFloat(getComputedStyle(each).fontSize))),
        ];
    }""")


def test_the_log_the_sheets_a_pile_and_the_past_can_be_reached_and_read(browser):
    match = play_on(new_match("subastral", "human,human"), 12)
    with Party(Sitting(match), browser) as party:
        page = party.join(match.to_act())
        name = ".name:nth-last-child(2)"
        way = (
            *("#log", ".turn:nth-last-child(2) .fold", name, ".way-back", name, "#sheet .strong"),
            *(
                "#sheets",
                ".pile-entries:last-child button",
                ".pile button",
                "[data-kind=card] .way-back",
                ".close",
            ),
            *("#replay", "#past:not([hidden]) #earlier", "#now", "#tools:not([hidden]) #zoom"),
        )
        for selector in way:
            party.until_shown(page, selector)
            button, text = smallest_button_and_text(page)
            assert button >= 44, selector
            assert text >= 13, selector
            page.tap(selector)
        assert match.move_count == 12


def test_a_screen_reader_can_play_by_the_names_of_the_buttons(party):
    page, match = party.join(0), party.sitting.table.match
    move = match.legal_moves()[0]
    page.get_by_role("button", name=match.cards.name(move.card)).first.dispatch_event("click")
    page.get_by_label("The table").get_by_role("button", name=f"Cloud {move.cloud}").dispatch_event("click")
    party.until(lambda: match.moves == [move])


@pytest.mark.parametrize("size", [UPRIGHT, ON_ITS_SIDE, TABLET], ids=["upright", "on-its-side", "tablet"])
def test_buttons_are_44_pixels_and_the_hand_is_never_shrunk(party, size):
    page = party.join(0, size=size)
    page.tap("#hand [data-ready]")
    sides = page.locator("#game button:not(.piece):visible").evaluate_all(
        "buttons => buttons.map((each) => Math.min(each.offsetWidth, each.offsetHeight))"
    )
    assert len(sides) >= 10
    assert min(sides) >= 44
    cards = page.locator("#hand img").evaluate_all(
        "images => images.map((each) => each.offsetWidth / each.getAttribute('width'))"
    )
    assert min(cards) >= 0.99  # the attribute is in units
    assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == list(size)


def test_a_reload_a_second_tab_and_a_restart_of_the_app_all_keep_the_seat(party, browser):
    page = party.join(0, "Ann")
    cards = hand(page)
    page.reload()
    party.until_shown(page, "#hand [data-ready]")
    tab = party.open(f"http://{party.room.listener.address}/", context=page.context)
    party.until_shown(tab, "#hand [data-ready]")
    assert hand(page) == hand(tab) == cards
    tab.close()

    party.sitting.table.closed()
    party.room.close()
    page.wait_for_selector("#offline")
    again = Sitting()
    again.use("continue-0")
    again.app.pop()
    with Party(again, browser, port=party.room.listener.address.port) as restarted:
        restarted.until(lambda: Room.of(again.app).phones == {0: True})
        restarted.until_shown(page, "#offline[hidden]")
        page.tap("#hand [data-ready]")
        page.tap("#choices [data-target]")
        restarted.until(lambda: again.table.match.move_count == 1)
