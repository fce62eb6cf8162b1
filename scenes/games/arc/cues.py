"""What is heard when something happens, and the effects and labels of the big moments."""

from collections.abc import Sequence

from game.rules.arc import events
from game.rules.arc.events import Attack
from game.state import Event
from scenes.games.arc import faces
from scenes.games.arc.parts import ship_key, spot_key
from scenes.kit.game_scene import Cue
from scenes.kit.moments import Moment
from sprites.effects import Effect
from sprites.theme import Emblem


def cue(event: Event, names: Sequence[str], emblems: Sequence[Emblem]) -> Cue | None:
    return _of_an_attack(event, emblems) or _of_a_loss(event, names) or _of_work(event)


def _of_an_attack(event: Event, emblems: Sequence[Emblem]) -> Cue | None:
    """An attack leaves its label on the victim's ship, with the attacker's emblem."""

    def moment(attacker: int, effect: Effect, at: str, label: str, source: str | None = None) -> Moment:
        colour, icon = emblems[attacker]
        return Moment(effect, at, label, icon, colour, source, stays_on_its_piece=True)

    match event:
        case events.Struck():  # the warhead flies in, and goes off once the victim has chosen a tile
            return Cue("missile-strike", hold=0.8)
        case events.Jettisoned(victim, cell=cell, cause=Attack(attacker)):
            return Cue(
                "hull-blast", hold=0.8, moment=moment(attacker, "burst", spot_key(victim, cell), "Hit")
            )
        case events.Deflected(victim, Attack(attacker)):
            blocked = moment(attacker, "ripple", spot_key(victim, "shields"), "Blocked")
            return Cue("shield-hum", hold=0.8, moment=blocked)
        case events.Raided(attacker, victim, loot):
            at = spot_key(victim, "supply" if loot.supply else "energy")
            return Cue(
                "airlock", hold=0.8, moment=moment(attacker, "strike", at, "Raided", ship_key(attacker))
            )
        case events.Seized(attacker, victim, _, cell):
            return Cue(
                "hull-break", hold=0.8, moment=moment(attacker, "ripple", spot_key(victim, cell), "Seized")
            )
        case events.Damaged(victim, _, cell, Attack(attacker, _, weapon)):
            shorted = moment(
                attacker, "strike", spot_key(victim, cell), "Damaged", spot_key(attacker, weapon)
            )
            return Cue("short-circuit", hold=0.8, moment=shorted)
    return None


def _of_a_loss(event: Event, names: Sequence[str]) -> Cue | None:
    """A loss that no rival caused."""
    match event:
        case events.Jettisoned(seat, cell=cell, cause=hazard):
            label, icon, colour = (
                ("Hazard", "warning", faces.ALERT) if hazard else ("Lost", "wind", faces.PALE)
            )
            moment = Moment("shatter", spot_key(seat, cell), label, icon, colour, stays_on_its_piece=True)
            return Cue("hull-break", hold=0.5, moment=moment)
        case events.Damaged(seat, _, cell):
            moment = Moment(
                "burst", spot_key(seat, cell), "Hazard", "warning", faces.ALERT, stays_on_its_piece=True
            )
            return Cue("short-circuit", hold=0.8, moment=moment)
        case events.LostCrew():
            return Cue("airlock")
        case events.Eliminated(seat):
            return Cue("toll", f"{names[seat]}'s ARC is lost")
    return None


def _of_work(event: Event) -> Cue | None:
    match event:
        case events.Attached():
            return Cue("docking-clamp")
        case events.Posted():
            return Cue("place")
        case events.Ordered() | events.Repaired():
            return Cue("console-beep")
        case events.Drew(harmful=harmful):
            return Cue("klaxon", hold=1.2) if harmful else Cue("flip", hold=0.5)
        case events.Scanned():
            return Cue("scanner-ping")
        case events.Removed():
            return Cue("slide")
        case events.Shielded():
            return Cue("shield-hum")
        case events.Woke():
            return Cue("airlock")
        case events.Paid() | events.Plundered():
            return Cue("coins")
    return None
