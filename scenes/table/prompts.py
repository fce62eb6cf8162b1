"""The line over the table: whose turn it is, and what they may do."""

from collections.abc import Mapping

from game.viewers import CurtainStep
from scenes.kit.game_scene import AnyGameScene
from scenes.table.big_screen import BigScreen
from scenes.table.frame import Prompt


def of(screen: BigScreen, game: AnyGameScene, phones: Mapping[int, bool]) -> Prompt:
    """`phones` has the seats that are on phones, each with whether its phone can be reached."""
    snapshot, policy = screen.snapshot, screen.policy
    if outcome := snapshot.outcome:
        won = "" if screen.keeps_the_winner_back else f"{outcome.headline(game.names, snapshot.resigned)}. "
        return Prompt(None, "Game over", won + outcome.reason, "")
    seat, status = snapshot.view.to_act, game.status(snapshot.view)
    if screen.coach.talking:
        return Prompt(None, "First game", "Read the note, then press Next.", status)
    if screen.hint:
        return Prompt(seat, snapshot.seats[seat].name, screen.hint.sentence, status, is_hint=True)
    if policy.awaited is not None:
        seat, text = policy.awaited, "When nobody else is looking, lift the curtain."
    elif policy.curtain is CurtainStep.READING and policy.viewer is not None:
        seat, text, status = policy.viewer, "Have a look, then say that you are done.", ""
    elif policy.curtain is CurtainStep.PEEKING and policy.viewer is not None:
        seat, text = policy.viewer, "is peeking. Let go to put it away."
    elif policy.curtain is CurtainStep.ALL_MAY_LOOK:
        text = "has finished. Everyone may look."
    elif policy.curtain is CurtainStep.WATCHING and screen.last_mover is not None:
        seat, text = screen.last_mover, "has moved. Everyone may look."
    elif snapshot.moving_by_itself:
        text = "has nothing to decide here, so the move makes itself."
    elif phones.get(seat) is False:
        text = "is next. Wake your phone, and it will find its seat again."
    elif screen.viewer_acts and seat not in phones:
        text = game.prompt(snapshot.view)
    elif phones:
        text = game.onlooker_prompt(snapshot.view)
    else:
        text = "is playing…"
    return Prompt(seat, snapshot.seats[seat].name, text, status)
