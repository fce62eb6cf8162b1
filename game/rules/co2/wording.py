"""What the cards and tracks say, worked out from the data that the rules execute."""

from game.prose import counted, listed
from game.rules.co2.constants import DANGER_PPM, NEGLECT_POINTS, Grant, RegionName, Source
from game.rules.co2.pieces import Bonus, CompanyGoal, Gain, Lobby, Measure, Summit, UnGoal

GRANT_NAMES: dict[Grant, str] = {"coins": "coin", "cubes": "cube", "research": "research"}

MEASURES: dict[Measure, str] = {
    "tracks led": "track that you lead",
    "permits": "permit that you end with",
    "sources": "source that you have built",
    "regions": "region with your plant",
    "un goals": "UN goal that you hold",
    "control": "region that you control",
    "plants": "plant that you own",
}


def gain(gain: Gain, source: str | None = None) -> str:
    things = {"coin": gain.coins, "cube": gain.cubes, "permit": gain.permits, "point": gain.points}
    parts = [counted(number, thing) for thing, number in things.items() if number]
    if gain.expertise:
        parts.append(f"{gain.expertise} expertise in {source or 'any source'}")
    if gain.research:
        parts.append("research (recruit or move a scientist)")
    return listed(parts) or "nothing"


def deed(card: Lobby) -> str:
    """What a card's main use asks for, as in 'propose in Asia'."""
    verbs = {"summit": "go to a summit", "buy": "buy a permit", "sell": "sell a permit"}
    if not (card.source or card.region or card.grant):
        verbs |= {
            "propose": "propose any project",
            "install": "install any project",
            "build": "build any plant",
        }
    parts = (
        verbs.get(card.after, card.after),
        card.source and (f"on {card.source}" if card.after == "summit" else card.source),
        card.region and f"in {card.region}",
        card.grant and f"for a {GRANT_NAMES[card.grant]} grant",
    )
    return " ".join(filter(None, parts))


def lobby(card: Lobby) -> str:
    return (
        f"Main: {deed(card)}, then play this in the same turn for {gain(card.main, card.source)}.\n"
        f"Minor: play it at any point of your turn for {gain(card.minor, card.source)}."
    )


def company_goal(goal: CompanyGoal) -> str:
    return f"{counted(goal.each, 'point')} for each {MEASURES[goal.counts]}, up to {goal.most}."


def un_goal(goal: UnGoal) -> str:
    return f"{counted(goal.points, 'point')} for owning plants of {listed(goal.sources)}."


def summit(summit: Summit) -> str:
    return (
        f"On {listed(summit.topics)}. A scientist comes from a project of the same source. Once every topic "
        "is taken, each speaker earns 1 expertise in theirs, and each company 1 more in any of them."
    )


def agenda(sources: tuple[Source, ...]) -> str:
    return f"From the top: {listed(sources)}. Only these may be proposed in the region."


def disaster(which_supply: str) -> str:
    return (
        f"It strikes after {which_supply} energy supply, at {DANGER_PPM} ppm or more. Each company with no "
        f"plant there gives it a cube, or else loses {NEGLECT_POINTS} points."
    )


def bonus(bonus: Bonus) -> str:
    special = {
        "cube": "1 cube",
        "permit": "a permit moved from the market to a region",
        "any": "1 expertise in any source",
    }
    return special.get(bonus, f"1 expertise in {bonus}")


def purse(permit_from: RegionName | None) -> str:
    return f"a permit from {permit_from}" if permit_from else "a permit"
