"""What is heard when something happens, and the effects and marks of moves, attacks and checkmate."""

from game.rules.alliance import events
from game.rules.alliance.grid import Tile
from game.rules.alliance.pieces import SIDE_NAMES, Category
from game.state import Event
from scenes.games.alliance.battlefield import Battlefield
from scenes.kit.game_scene import Cue
from scenes.kit.moments import Moment
from sprites import theme

_LOSS = "#ffb3a3"


def cue(battlefield: Battlefield, event: Event) -> Cue | None:
    match event:
        case events.Dealt(battle, first):
            lead_in = f"Battle {battle}" if battle else "The coin falls"
            return Cue("shuffle", f"{lead_in}: {SIDE_NAMES[first]} goes first", clears_marks=True)
        case events.Staked() | events.Redrew() | events.ShowedHand():
            return Cue("flip")
        case events.ShuffledIn():
            return Cue("shuffle")
        case events.Deployed():
            return Cue("place")
        case events.Marched(category=category, route=route, wins=wins):
            moment = _breakthrough(battlefield, route) if wins else None
            return Cue(
                _sound_of_marching(category), moment=moment, route=tuple(map(battlefield.centre, route))
            )
        case events.Fought(clash=clash, tiles=(_, target)) if not clash.target_falls:
            held = Moment("ripple", battlefield.brow(target), "Held", "shield-check", theme.PAPER)
            return Cue("shield-thud", hold=0.7, moment=held)
        case events.Fought(category=category, tiles=tiles, names=(_, target_name)):
            sound = "bowshot" if category == "ranged" else "sword-clash"
            return Cue(sound, hold=0.7, moment=_felling(battlefield, *tiles, target_name))
        case events.StruckBack(events.Fought(tiles=(attacker, target), names=(attacker_name, _))):
            return Cue("counter-blow", hold=1, moment=_felling(battlefield, target, attacker, attacker_name))
        case events.Threatened():
            return Cue("war-drum")
        case events.BrokeThrough(category=category, route=route):
            return Cue(_sound_of_marching(category), moment=_breakthrough(battlefield, route))
        case events.BattleEnded(result):
            # A checkmate's banner is short, so that it hides little of the breakthrough.
            return Cue("war-horn", "Checkmate!" if result.ending == "checkmate" else result.reason, hold=2.5)
        case events.Claimed():
            return Cue("coins")
    return None


def _sound_of_marching(category: Category) -> str:
    return "hoofbeats" if category == "cavalry" else "tramp"


def _breakthrough(battlefield: Battlefield, route: tuple[Tile, ...]) -> Moment:
    start, end = battlefield.brow(route[0]), battlefield.brow(route[-1])
    return Moment("strike", end, "Breakthrough", "flag", source=start)


def _felling(battlefield: Battlefield, striker: Tile, struck: Tile, name: str) -> Moment:
    source, at = battlefield.brow(striker), battlefield.brow(struck)
    return Moment("strike", at, f"{name} falls", "skull", _LOSS, source)
