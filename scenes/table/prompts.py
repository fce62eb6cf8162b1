"""The line over the table: whose turn it is, and what they may do."""

from game.state import View
from scenes.kit.game_scene import AnyGameScene
from scenes.menus.results import headline
from scenes.table.big_screen import Director
from scenes.table.frame import Prompt


def of(director: Director, game: AnyGameScene, view: View) -> Prompt:
    match, handover = director.match, director.handover
    if outcome := match.outcome():
        return Prompt(None, "Game over", f"{headline(outcome, game.names)}. {outcome.reason}", "")
    seat, status = view.to_act, game.status(view)
    if director.coach.talking:
        return Prompt(None, "First game", "Read the note, then press Next.", status)
    if handover.awaited is not None:
        seat, text = handover.awaited, "When nobody else is looking, lift the curtain."
    elif handover.peeking and handover.viewer is not None:
        seat, text, status = handover.viewer, "Have a look, then say that you are done.", ""
    elif handover.waiting and handover.viewer is not None:
        seat, text = handover.viewer, "That is your turn done."
    else:
        text = game.prompt(view) if match.seats[seat].human and not director.coach.playing else "is playing…"
    return Prompt(seat, match.seats[seat].name, text, status)
