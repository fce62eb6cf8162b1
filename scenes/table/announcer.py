"""Chooses the sounds and banners for each snapshot of the big screen."""

from collections.abc import Container

from scenes.kit.game_scene import AnyGameScene, Cue
from scenes.table.big_screen import BigScreen
from scenes.table.notifications import Notifications

_ALL_MAY_LOOK = Cue("slide", "Everyone may look")


class Announcer:
    def __init__(self, screen: BigScreen, notifications: Notifications) -> None:
        self._screen, self._notifications = screen, notifications
        self._called: int | None = None

    def cues(self, game: AnyGameScene, phones: Container[int]) -> list[Cue]:
        """Return the cues of the last move, with a call for whoever has a turn to take."""
        screen, snapshot, policy = self._screen, self._screen.snapshot, self._screen.policy
        events = snapshot.events
        if screen.held_back_since is not None:
            events = [event for event in events if event.only is not None]
        cues = [cue for event in events if (cue := game.cue(event))]
        if screen.just_put_away:
            cues.insert(0, _ALL_MAY_LOOK)
        elif snapshot.mover is not None or policy.awaited is not None or policy.hand_is_out:
            self._notifications.withdraw(_ALL_MAY_LOOK.banner)
        called = policy.viewer if screen.viewer_acts else policy.awaited
        if snapshot.view.to_act in phones and snapshot.outcome is None:
            called = snapshot.view.to_act
        if called is not None and called != self._called:
            cues.append(Cue("your-turn"))
        self._called = called
        return cues
