"""What is heard when something happens, and the effects of disasters and of new plants."""

from collections.abc import Sequence

from game.rules.co2 import events
from game.rules.co2.constants import PPM
from game.state import Event
from maps import Board
from scenes.games.co2.palette import RED
from scenes.games.co2.regions import name_plate
from scenes.kit.game_scene import Cue
from scenes.kit.moments import Moment
from sprites.effects import Effect
from sprites.theme import Emblem
from sprites.units import shifted

_SOUNDS: dict[type[Event], str] = {
    events.Proposed: "place",
    events.Learned: "eureka",
    events.Installed: "switch-on",
    events.SummitHeld: "ovation",
    events.Claimed: "ovation",
    events.DecadeBegan: "toll",  # no banner, so that each fossil plant lands with its own
    **dict.fromkeys((events.Assigned, events.Recalled, events.Attended, events.Recruited), "slide"),
    **dict.fromkeys((events.Traded, events.Earned, events.PaidCoins, events.SoldGoal, events.Bid), "coins"),
    **dict.fromkeys((events.Kept, events.Lobbied), "flip"),
    **dict.fromkeys((events.PaidPermit, events.Allotted), "place"),
}
_SMOKE = "#d0c4bc"
_DISASTERS: dict[str, tuple[Effect, str, str]] = {  # by picture: an effect, an icon and a colour
    "fire": ("burst", "fire", RED),
    "flood": ("ripple", "waves-bold", "#9cd4ff"),
    "storm": ("strike", "lightning", "#e4d8ff"),
    "drought": ("shatter", "sun-horizon", "#f0c890"),
}


def _in_sequence(sound: str, banner: str, moment: Moment | None = None) -> Cue:
    """One move can bring the whole Supply phase, which is then played out a step at a time."""
    return Cue(sound, banner, 1.5, moment, waits_for_banner=True)


def _over_a_plant(effect: Effect, plant: str, label: str, colour: str) -> Moment:
    """With no icon, the label is narrower than a plant. A plant's owner and figure are at its foot."""
    return Moment(effect, plant, label, None, colour, stacks=False, overhead=True)


def cue(event: Event, board: Board, emblems: Sequence[Emblem]) -> Cue | None:
    match event:
        case events.Built(seat, source, _, _, rank):
            opening = _over_a_plant("sparkle", f"green/{source}/{rank}", "Built", emblems[seat].colour)
            return Cue("green-power", hold=1.0, moment=opening)
        case events.Polluted(region, fuel, level, decade):
            smoke = _over_a_plant("ripple", f"fossil/{region}/{decade}", f"+{PPM[fuel]}", _SMOKE)
            return _in_sequence("smokestack", f"{region} burns {fuel}: +{PPM[fuel]}, to {level} ppm", smoke)
        case events.Threatened(region, True, disaster):
            effect, icon, colour = _DISASTERS[disaster.picture]
            under_the_name = shifted(name_plate(board, region).at(0.5, 1), 0, 12)
            ruin = Moment(effect, under_the_name, disaster.name, icon, colour, source="gauge")
            return _in_sequence("siren", f"{disaster.name} strikes {region}", ruin)
        case events.Threatened(region):
            return _in_sequence("wind", f"{region} is spared a disaster")
        case events.Ended(ending):
            return Cue(
                "siren" if ending == "lost" else "toll", events.ENDINGS[ending], 2, waits_for_banner=True
            )
    return Cue(_SOUNDS[type(event)]) if type(event) in _SOUNDS else None
