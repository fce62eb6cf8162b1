"""What is printed, to play on a real table."""

from collections import Counter

from game.prose import listed
from game.rules.kings.pieces import MOST_PLAYERS, Cards, Goods, Kind
from maps import Board
from scenes.games.kings import faces, pictures
from scenes.kit.components import (
    CARD,
    WIDE_CARD,
    Batch,
    Component,
    Mat,
    PrintSet,
    card,
    chit,
    inside,
    mats,
    money,
    tokens,
)
from sprites import theme
from sprites.theme import EMBLEMS, Emblem

_TURN = (
    "1. Discard your table, and draw {hand}.\n"
    "2. Play cards, use powers, build, record ancestors, take rivals' cards, and once discard for 1 lore.\n"
    "3. Remove one card that you played, or all that you did not."
)
_ALLOWANCES = {"record": "Record", "keep": "Keep", "seize": "Free take"}


def _card(kind: Kind, copies: int, empire: str) -> Component:
    exhibit = pictures.card_exhibit(kind)
    exhibit = exhibit._replace(look=faces.Face(kind, faces.PRINTED), help=f"{exhibit.help}\n— {empire} —")
    return card(exhibit, faces.back(inside(CARD)), copies)


def _emblem(name: str) -> Emblem:
    icon, colour = faces.ICONS[name]
    return Emblem(theme.lighter(colour, 0.55), icon)


def components(cards: Cards, board: Board) -> PrintSet:
    empires, spare = [], Counter({key: kind.most for key, kind in cards.kinds.items()})
    for preset in cards.presets:
        empires += [_card(cards.kinds[key], count, preset.name) for key, count in preset.copies.items()]
        spare -= Counter(preset.copies)
    empires += [_card(cards.kinds[key], count, "Spare") for key, count in spare.items()]
    back = faces.back(inside(WIDE_CARD))
    works = [card(pictures.work_exhibit(work), back, size=WIDE_CARD) for work in cards.works.values()]
    players = EMBLEMS[:MOST_PLAYERS]
    turn = _TURN.format(hand=cards.hand_size)
    reminder = f"{turn}\nSets of different ancestors score {listed(map(str, cards.sets))}."
    steps = tuple(f"Step {step}\nworth {points}" for step, points in enumerate(cards.technology, start=1))
    climbing = "Score the points on your step. Each step past the top gives 1 lore."
    for_ancestors = f", and gain {listed(map(str, cards.ancestor_lore))} for each ancestor"
    return PrintSet(
        [
            Batch("Empire cards", CARD, empires),
            Batch("Great works", WIDE_CARD, works),
            tokens(
                *(each for name in Goods._fields for each in money(name, _emblem(name), {1: 8, 5: 3})),
                *money("lore", _emblem("lore"), {1: 20, 5: 12, 20: 12}),
                *(chit(label, _emblem(name), 5) for name, label in _ALLOWANCES.items()),
                *(chit("Tech", emblem) for emblem in players),
            ),
            mats(
                Mat("Technology", _emblem("advance"), climbing, steps, across=8),
                *(Mat("Your empire", emblem, reminder, ("This turn", "Lore")) for emblem in players),
            ),
        ],
        notes=[
            "Each card names its preset at the foot, so that the empires can be sorted again after a game. "
            "With any spare cards, there are enough to build any one empire. For everyone to build freely, "
            "or to play semi-random empires, print the cards again.",
            f"Shuffle the great works, and lay out {cards.market_size}. "
            "Put the Tech tokens beside the track.",
            "Put the resources and allowances that you gain on your mat, and return them when your turn "
            "ends. Turn a card sideways when you use its power.",
            f"With two, three and four players, start with {listed(map(str, cards.head_start))} lore for "
            f"each player before you{for_ancestors if any(cards.ancestor_lore) else ''}.",
            "To summon, take the Family Members out of your deck and discards, have a rival pick one unseen, "
            "put the others back where they were, and shuffle your deck.",
        ],
        bring="a die, to choose who starts",
        screen_chapters=["Shorter ways"],
    )
