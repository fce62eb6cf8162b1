"""Every game, played to its end by touch in a phone-sized Chromium, through the real page and server."""

from game.chance import Chance
from tests.kit.browser import Party
from tests.kit.games import every_game, new_match
from tests.kit.sitting import Sitting

pytestmark = every_game

# Brings one of the usable buttons or cards into view, and says where a finger would touch it.
AIM = """([position, luck]) => {
    if (document.body.dataset.position !== String(position)) return null;
    document.querySelector(".shield")?.remove(); // or each move would wait out the guard against double taps
    const usable = (kind) => [...document.querySelectorAll(`#choices [data-${kind}], #hand [data-${kind}]`)];
    const choices = usable("target").length ? usable("target") : usable("ready");
    const element = choices[luck % choices.length];
    if (!element) return null;
    for (const animation of element.getAnimations()) animation.finish();
    element.scrollIntoView({block: "nearest", inline: "center"});
    const {x, y, width, height} = element.getBoundingClientRect();
    return {x: x + width / 2, y: y + height / 2, least: Math.min(width, height)};
}"""


def test_a_whole_game_by_touch(rules, browser):
    seats = ["human", *["normal"] * (max(2, rules.min_players) - 1)]
    match, chance = new_match(rules.id, ",".join(seats)), Chance.seeded(1)
    sitting = Sitting(match)
    host = sitting.table.host
    with Party(sitting, browser) as party:
        page = party.join(0, "Ann", reduced_motion="reduce")

        def next_touch():
            if match.outcome():
                return "over"
            return match.to_act() == 0 and page.evaluate(AIM, [host.position, chance.below(1000)])

        while (touch := party.until(next_touch)) != "over":
            assert touch["least"] >= 44
            assert not sitting.policy.waiting
            page.touchscreen.tap(touch["x"], touch["y"])
        party.until_shown(page, "body[data-over]")
        assert page.inner_text("#prompt h1") == match.outcome().headline([seat.name for seat in match.seats])
        assert page.evaluate(
            "[...document.images].every((image) => !image.complete || image.naturalWidth > 0)"
        )
        assert 0 in match.movers
