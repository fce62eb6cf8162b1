"""What is heard when something happens, and the effects of raids and of Decay."""

from collections.abc import Sequence

from game.rules.hex import events
from game.rules.hex.pieces import DECAY
from game.state import Event
from scenes.games.hex.looks import BLIGHT, SPICE_PINK
from scenes.games.hex.star_map import cell_key
from scenes.kit.game_scene import Cue
from scenes.kit.moments import Moment
from sprites.theme import Emblem

_FLAME = "#ffb45c"


def cue(event: Event, emblems: Sequence[Emblem]) -> Cue | None:
    match event:
        case events.Drew(tile=tile) if tile == DECAY:
            crumbling = Moment("shatter", "dock", "Decay drawn", "skull", BLIGHT)
            return Cue("decay", "Decay! No mine will yield again.", 1.5, crumbling)
        case events.Drew():
            return Cue("flip")
        case events.SupplyRanOut():
            emptied = Moment("shatter", "supply", "Empty", "sketch-logo", SPICE_PINK)
            return Cue("toll", "The supply is empty. No mine will yield again.", 1.5, emptied)
        case events.Placed(_, tile, cell) if tile == DECAY:
            return Cue("place", moment=Moment("ripple", cell_key(cell), "Mines fail", "skull", BLIGHT))
        case events.Placed():
            return Cue("place")
        case events.Moved():
            return Cue("thrust")
        case events.Attacked(seat, _, cell, origin):
            emblem = emblems[seat]
            raid = Moment("strike", cell_key(cell), "Raided", emblem.icon, emblem.colour, cell_key(origin))
            return Cue("blast", hold=1.0, moment=raid)
        case events.Retreated(seat, spice, True) if spice:
            fire = Moment("burst", f"house/{seat}", f"{spice} burnt", "fire", _FLAME)
            return Cue("burn", hold=0.8, moment=fire)
        case events.Retreated(seat, spice, False, cell) if spice:
            hold = f"house/{1 - seat}"
            loot = Moment("strike", hold, f"{spice} taken", "sketch-logo", SPICE_PINK, cell_key(cell))
            return Cue("coins", hold=0.8, moment=loot)
        case events.Exploited():
            return Cue("spice")
        case events.PaidExcise():
            return Cue("coins")
    return None
