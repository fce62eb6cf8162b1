"""What is printed, to play on a real table."""

from collections import Counter

from game.rules.arc import wording
from game.rules.arc.pieces import MOST_PLAYERS, Cards, Tile
from maps import Board
from scenes.games.arc import faces, looks, pictures
from scenes.kit.components import Batch, Component, Mat, PrintSet, card, chit, mats, money, tokens
from sprites.theme import EMBLEMS, Emblem

_TILE = (64, 64)
_FACE = (140, 98)
_STORES = {1: 20 * MOST_PLAYERS, 5: 6 * MOST_PLAYERS}  # the ones are also the cargo
_ROUND = (
    "First, each tile that gathers gains its cargo.\n"
    "1. Designation: each crew member may move once.\n"
    "2. Orders: each may take their tile's cargo, pay its usage and do its event.\n"
)


def _tiles(cards: Cards, copies: Counter[Tile]) -> list[Component]:
    tiles = []
    for key, count in copies.items():
        exhibit, face = pictures.exhibit(cards, key), faces.Face(cards.face(key), _FACE[0], height=_FACE[1])
        exhibit = exhibit._replace(look=face, help=f"{exhibit.title}. {exhibit.help}")
        tiles.append(card(exhibit, faces.back(), count, _TILE))
    return tiles


def components(cards: Cards, board: Board) -> PrintSet:
    emblems = EMBLEMS[:MOST_PLAYERS]
    crew = [
        Component("Crew", looks.Astronaut(emblem.colour, number, 40))
        for emblem in emblems
        for number in range(1, cards.most_crew + 1)
    ]
    # These have no backs, so that they are easy to sort from the deck after a game.
    ships = [tile._replace(back=None) for tile in _tiles(cards, cards.in_play(MOST_PLAYERS) - cards.deck())]
    rows = "; ".join(", ".join(map(cards.name, row)) for row in cards.ship)
    reminder = f"{_ROUND}3. Maintenance. {wording.maintenance(cards)}"
    return PrintSet(
        [
            Batch("Exploration deck", _TILE, _tiles(cards, +cards.deck())),
            Batch("Starting ships", _TILE, ships),
            tokens(
                *crew,
                *money("energy", Emblem("#ffdf60", "lightning"), _STORES),
                *money("supply", Emblem("#a4e888", "package"), _STORES),
                chit("Shield", Emblem(faces.LINE, "shield"), cards.most_shields * MOST_PLAYERS),
                chit("Damaged", Emblem(faces.ALERT, "warning"), 4 * MOST_PLAYERS),
                chit("First", Emblem(faces.PALE, "flag")),
            ),
            mats(*(Mat("Your ARC", emblem, reminder, ("Energy", "Supply", "Shields")) for emblem in emblems)),
        ],
        notes=[
            f"The tiles with blank backs are the starting ships. Lay yours out in three rows: {rows}.",
            f"Put {cards.starting_energy} energy and {cards.starting_supply} supply on your mat. Cargo is "
            "the same tokens, lying on a tile. If they run short, use coins.",
            "Turn a crew token over when it has moved or had its order, and back when the phase ends.",
            "Pass the First token to the left after each round.",
        ],
        bring="a die, to choose who starts",
        screen_chapters=["Shorter ways", "Following the game"],
    )
