"""What is heard when something happens, and the effects of attacks and catastrophes."""

from collections.abc import Sequence

from game.rules.autumn import events
from game.state import Event
from maps import Board
from scenes.games.autumn import top_row
from scenes.kit.game_scene import Cue
from scenes.kit.moments import Moment

_LOSS = "#ff9c80"
_SAFETY = "#a8dcff"


def cue(event: Event, board: Board, names: Sequence[str]) -> Cue | None:
    match event:
        case events.Picked() | events.Played():
            return Cue("place")
        case events.Revealed(first):
            return Cue("flip", f"{names[first]} goes first", 1)
        case events.Drew():
            return Cue("flip")
        case events.Foresaw():
            return Cue("flip", hold=2)
        case events.Gained() | events.Collected():
            return Cue("coins")
        case events.Recycled() | events.Discarded():
            return Cue("shuffle")
        case events.Annexed():
            return Cue("place", hold=1)
        case events.Attacked():
            return _attack(event, names)
        case events.TimePassed():
            return Cue("hourglass")
        case events.Struck(_, name, earlier):
            on_its_picture = board.zone(f"catastrophe-{earlier + 1}").at(0.5, 0.3)
            moment = Moment("ripple", on_its_picture, "Just hit", "skull", _LOSS)
            return Cue("ruin", f"{name}! The {top_row.ORDINALS[earlier]} catastrophe", 2, moment)
        case events.Hit(seat, _, _, count):
            # The label stays after the cards are given up, so it must be true both before and after.
            return Cue("ruin", moment=Moment("shatter", f"news/{seat}", f"Hit for {count}", "skull", _LOSS))
        case events.Spared(seat):
            return Cue("ruin", moment=Moment("sparkle", f"news/{seat}", "Spared", "umbrella", _SAFETY))
        case events.Fell(seat):
            return Cue("toll", f"{names[seat]} has fallen", 1.5)
    return None


def _attack(attack: events.Attacked, names: Sequence[str]) -> Cue:
    """The blow flies from the attacker's banner to the rival's shield."""
    shield, banner = f"shield/{attack.rival}", f"army/{attack.seat}"
    if attack.battle.takes:
        sound, moment = "call-to-arms", Moment("strike", shield, "Beaten", "sword", _LOSS, banner)
    else:
        sound, moment = "repulse", Moment("strike", shield, "Held", "shield", _SAFETY, banner)
    return Cue(sound, events.battle_news(attack, names), 1.2, moment)
