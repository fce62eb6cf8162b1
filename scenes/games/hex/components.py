"""What is printed, to play on a real table."""

from game.rules.hex.pieces import DECAY, HOUSES, Cards
from maps import Board
from scenes.games.hex import looks, pictures
from scenes.kit.components import Batch, Component, Mat, PrintSet, mats
from sprites.theme import EMBLEMS

_TURN = (
    "1. Each of your mines gains 1 spice from the supply.\n"
    "2. Pay 1 spice, from a mine or your hold.\n"
    "3. Explore (lay a tile, move, and build a mine) or attack (move onto an unguarded enemy mine)."
)


def components(cards: Cards, board: Board) -> PrintSet:
    tiles = [Component(tile.title, tile.look, back=looks.Tile()) for tile in pictures.gallery(cards)]
    reminder = f"{_TURN}\nA tile has room for one mine. Decay: {pictures.exhibit(cards, DECAY).help}"
    ships, mines, house_mats = [], [], []
    for seat, house in enumerate(HOUSES):
        emblem = EMBLEMS[seat]
        ships.append(Component(f"{house}'s ship", looks.ship(seat, emblem)))
        mines.append(Component(f"{house}'s mine", looks.mine(seat, emblem), cards.mines_for_each_house))
        house_mats.append(Mat(f"House {house}", emblem, reminder, ("Hold", "Mines to build")))
    spice = cards.spice_in_the_supply + len(HOUSES) * cards.starting_spice
    holds = f", and put {cards.starting_spice} in each hold" if cards.starting_spice else ""
    return PrintSet(
        [
            Batch("Tiles", (62, 74), tiles, border=0),
            Batch("Mines and spice", (16, 16), [*mines, Component("Spice", looks.CRYSTAL, spice)], border=1),
            Batch("Ships", (36, 22), ships, border=1),
            mats(*house_mats),
        ],
        notes=[
            "Cut each tile out along its six sides. The tiles are the board.",
            f"Heap {cards.spice_in_the_supply} spice as the supply{holds}. Spice that is paid or burnt goes "
            "back in the box.",
            "Beads or small cubes are easier to pick up than paper spice.",
        ],
        bring="a coin, to choose who starts",
        screen_chapters=["Shorter ways"],
    )
