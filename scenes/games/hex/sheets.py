"""What is on each house's sheet, and the pile that can be looked through."""

from collections.abc import Iterator

from game.rules.hex.pieces import DECAY
from game.rules.hex.view import HexView
from scenes.games.hex import pictures
from scenes.kit.game_scene import Stat
from scenes.kit.piles import OpenPile


def prospects(view: HexView, seat: int) -> Iterator[Stat]:
    house, enemy = view.houses[seat], view.houses[1 - seat]
    in_reach = enemy.targets(house)
    at_risk = max((mine.spice for mine in house.mines if mine.cell in in_reach), default=0)
    yield Stat("lock-simple", house.hold, "Spice safe in the hold")
    yield Stat("crosshair", at_risk, "Most spice that one raid could cost now")
    yield Stat("trend-up", 0 if view.decayed else min(len(house.mines), view.supply), "Spice mined in a turn")
    if not view.mines_return:
        yield Stat("fire", view.mines_lost[seat], "Mines lost to raids")


def draw_pile(view: HexView) -> OpenPile:
    drawn = {*view.tiles, view.drawn}
    left = [tile for tile in (DECAY, *view.cards.space_tiles()) if tile not in drawn]
    note = "These tiles have yet to be drawn." + ("" if view.decayed else f" {view.cards.where_decay_lies()}")
    return OpenPile("Draw pile", [pictures.exhibit(view.cards, tile) for tile in left], note, "pile")
