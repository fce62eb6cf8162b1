"""What can happen, and how the log says it."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from game.prose import counted, listed
from game.rules.co2 import wording
from game.rules.co2.constants import DANGER_PPM, GOAL_PRICE, NEGLECT_POINTS, PPM, Fuel, RegionName, Source
from game.rules.co2.pieces import Cards, Disaster, Gain
from game.rules.co2.world import EndCondition
from game.state import Event, Fields

ENDINGS: dict[EndCondition, str] = {
    "time": "The last decade is over.",
    "green": "Two regions run on green plants alone.",
    "safe": "Pollution has fallen back below 350 ppm.",
    "lost": "Pollution has reached 500 ppm, and everyone loses the planet.",
}

Lesson = Literal["project", "building", "leaving", "bonus"]
_LESSONS: dict[Lesson | None, str] = {
    "project": ", from a scientist's work",
    "building": ", for building",
    "leaving": ", for making way",
    "bonus": ", as a track's bonus",
    None: "",
}

Advantage = Literal["first", "sources", "agenda", "expertise", "tie"]
_ADVANTAGES: dict[Advantage, str] = {
    "first": "as the first to build there",
    "sources": "with more sources built there",
    "agenda": "with a source higher on its agenda",
    "expertise": "with more expertise",
    "tie": "since a tie goes to the builder",
}


class _Deed(Event, frozen=True):
    seat: int


class _News(Event, frozen=True):
    reveals: ClassVar[bool] = True


class Kept(_News, frozen=True):
    secret_choice: ClassVar[bool] = True
    uncovers: ClassVar[Fields] = ("packet", "hand")  # the cards passed on, of which the last is kept
    seat: int


class DecadeBegan(Event, frozen=True):
    decade: int
    first: int


class Bid(_Deed, frozen=True):
    amount: int | None  # None for a pass


class Gained(_Deed, frozen=True):
    gain: Gain
    as_a_bonus: bool = False


class Earned(_Deed, frozen=True):
    coins: int
    points: int


class PaidPermit(_Deed, frozen=True):
    permit_from: RegionName | None


class PaidCoins(_Deed, frozen=True):
    coins: int
    points_sold: int = 0


class Consumed(Event, frozen=True):
    region: RegionName


class Polluted(_News, frozen=True):
    discloses: ClassVar[Fields] = ("fuel",)
    region: RegionName
    fuel: Fuel
    level: int
    decade: int


class Billed(_Deed, frozen=True):
    region: RegionName


class RegionPaid(Event, frozen=True):
    region: RegionName


class Threatened(_News, frozen=True):
    uncovers: ClassVar[Fields] = ("world.warnings",)
    region: RegionName
    struck: bool
    disaster: Disaster
    level: int


class Exempt(_Deed, frozen=True):
    source: Source
    region: RegionName


class Aided(_Deed, frozen=True):
    gave_cube: bool


class Proposed(_Deed, frozen=True):
    source: Source
    region: RegionName


class Installed(_Deed, frozen=True):
    source: Source
    region: RegionName


class Built(_Deed, frozen=True):
    source: Source
    region: RegionName
    points: int
    rank: int  # the plant's place in its stack


class Replaced(Event, frozen=True):
    fuel: Fuel
    level: int


class TookControl(_Deed, frozen=True):
    region: RegionName
    advantage: Advantage


class Allotted(Event, frozen=True):
    region: RegionName


class Recruited(_Deed, frozen=True):
    pass


class Assigned(_Deed, frozen=True):
    source: Source
    region: RegionName


class Recalled(_Deed, frozen=True):
    pass


class PaidOff(_Deed, frozen=True):
    rival: int


class Attended(_Deed, frozen=True):
    summit: int
    source: Source


class SummitHeld(_News, frozen=True):
    uncovers: ClassVar[Fields] = ("world.meetings",)
    summit: int


class Learned(_Deed, frozen=True):
    source: Source
    level: int
    lesson: Lesson | None  # None after a summit or a lobby card, whose own line gives the cause


class Traded(_Deed, frozen=True):
    bought: bool
    price: int


class RanOut(Event, frozen=True):
    price: int


class Lobbied(_Deed, frozen=True):
    card: int
    main: bool


class Claimed(_Deed, frozen=True):
    un_goal: int


class SoldGoal(_Deed, frozen=True):
    pass


class Passed(_Deed, frozen=True):
    pass


class Ended(_News, frozen=True):
    ending: EndCondition


class CashedIn(_Deed, frozen=True):
    permits: int
    price: int


class ScoredGoal(_Deed, frozen=True):
    discloses: ClassVar[Fields] = ("goal",)
    goal: int
    points: int


def narrate(event: Event, cards: Cards, names: Sequence[str]) -> str:
    match event:
        case Kept(seat):
            return f"{names[seat]} keeps a lobby card."
        case DecadeBegan(decade, first):
            return f"Decade {decade} begins. {names[first]} starts."
        case Consumed(region):
            return f"{region} uses up a cube."
        case Polluted(region, fuel, level, decade):
            return (
                f"{region} has no plant for decade {decade}, and burns {fuel}: +{PPM[fuel]}, to {level} ppm."
            )
        case RegionPaid(region):
            return f"Nobody controls {region}, so it pays a permit itself."
        case Threatened(region, True, disaster, level):
            return f"{disaster.name} strikes {region}: at {level} ppm, pollution is {DANGER_PPM} or more."
        case Threatened(region):
            return f"{region} is spared: pollution is below {DANGER_PPM} ppm."
        case Replaced(fuel, level):
            return f"The region is full, so its {fuel} plant closes: −{PPM[fuel]}, to {level} ppm."
        case Allotted(region):
            return f"{region} gets a permit from the market."
        case SummitHeld(summit):
            return f"The {cards.summits[summit].city} summit is held."
        case RanOut(price):
            return f"The market runs out. A permit now costs {counted(price, 'coin')}."
        case Ended(ending):
            return ENDINGS[ending]
        case _Deed(seat):
            return f"{names[seat]} {_predicate(event, cards, names)}."
    raise TypeError(event)


def _predicate(deed: _Deed, cards: Cards, names: Sequence[str]) -> str:
    match deed:
        case Bid(amount=amount):
            return f"bids {counted(amount, 'coin')}" if amount else "does not bid"
        case Gained(gain=gain, as_a_bonus=as_a_bonus):
            return f"gains {wording.gain(gain)}{_LESSONS['bonus' if as_a_bonus else None]}"
        case Earned(coins=coins, points=points):
            parts = [counted(n, thing) for n, thing in ((coins, "coin"), (points, "point")) if n]
            return f"takes {listed(parts)} as income"
        case PaidPermit(permit_from=permit_from):
            return f"pays {wording.purse(permit_from)}"
        case PaidCoins(coins=coins, points_sold=sold):
            return f"pays {counted(coins, 'coin')}" + (f", selling {counted(sold, 'point')}" if sold else "")
        case Billed(region=region):
            return f"controls {region}, and owes a permit for that"
        case Exempt(source=source, region=region):
            return f"owes no aid, thanks to a {source} plant in {region}"
        case Aided(gave_cube=True):
            return "has no plant there, and sends a cube in aid"
        case Aided():
            return f"has no plant there and no cube to send, and loses {NEGLECT_POINTS} points"
        case Proposed(source=source, region=region):
            return f"proposes {source} in {region}"
        case Installed(source=source, region=region):
            return f"installs {source} in {region}"
        case Built(source=source, region=region, points=points):
            return f"builds a {source} plant in {region} for {counted(points, 'point')}"
        case TookControl(region=region, advantage=advantage):
            return f"takes control of {region}, {_ADVANTAGES[advantage]}"
        case Recruited():
            return "recruits a scientist"
        case Assigned(source=source, region=region):
            return f"sends a scientist to {source} in {region}"
        case Recalled():
            return "takes a scientist home"
        case PaidOff(rival=rival):
            return f"pays {names[rival]} a coin to move their scientist"
        case Attended(summit=summit, source=source):
            return f"will speak on {source} in {cards.summits[summit].city}"
        case Learned(source=source, level=level, lesson=lesson):
            return f"reaches {level} expertise in {source}{_LESSONS[lesson]}"
        case Traded(bought=bought, price=price):
            return f"{'buys' if bought else 'sells'} a permit for {counted(price, 'coin')}"
        case Lobbied(card=card, main=main):
            return f"plays {cards.lobbies[card].name} for its {'main' if main else 'minor'} use"
        case Claimed(un_goal=index):
            goal = cards.un_goals[index]
            return f"claims the UN goal {goal.name} for {counted(goal.points, 'point')}"
        case SoldGoal():
            return f"sells their company goal, unseen, for {GOAL_PRICE} coins"
        case Passed():
            return "has no action to take, and passes"
        case CashedIn(permits=permits, price=price):
            return f"sells {counted(permits, 'permit')} for {counted(permits * price, 'coin')}"
        case ScoredGoal(goal=index, points=points):
            return f"scores {counted(points, 'point')} for {cards.company_goals[index].name}"
    raise TypeError(deed)
