"""One seat's subscription to the host, and the past that its phone may be looking back at."""

from game.ai.hints import Hint
from game.errors import IllegalMove
from game.match import Match
from game.recap import Past, recap_for
from game.snapshot import Snapshot
from game.state import View
from game.viewers import FixedSeat
from scenes.phones import requests
from scenes.phones.updates import LookingBack, Recap, Standings
from scenes.tutorial.newcomers import FirstTimes


class PhoneScreen:
    """It only keeps what it is told, for the room to pass on. The game does not wait while it looks back."""

    holds_play = False
    now: Snapshot
    shown: Snapshot  # the same, or a position of the past

    def __init__(self, seat: int, match: Match) -> None:
        self.policy = FixedSeat(seat)
        self._seat, self._match, self._first_times = seat, match, FirstTimes(match)
        self.note = ""
        self.hint: Hint | None = None
        self.looking_back: LookingBack | None = None
        self._past: Past | None = None

    def show(self, snapshot: Snapshot) -> None:
        """Its own turn, an undo or the end of the game brings a phone back from the past."""
        moved = bool(self.hint or self._past) and snapshot.position != self.now.position
        self.now, self.note = snapshot, self._first_times.note_for(snapshot)
        if moved:
            self.hint = None
        if not self._past or (moved and (snapshot.legal_moves or snapshot.outcome or snapshot.mover is None)):
            self._come_back()

    def show_hint(self, hint: Hint) -> None:
        self.hint = hint

    def warn(self, text: str) -> None:
        """Trouble with saving is for the big screen to tell."""

    def answer(self, request: requests.Following) -> Recap | Standings | None:
        match request:
            case requests.Marks() if self._past:
                return Recap(self._past.recap_at(self.shown.moves_made), None, self._public_view())
            case requests.Marks():
                return Recap(recap_for(self._match, self._seat, self._seat), self._seat, self._public_view())
            case requests.Sheets():
                return Standings(self.shown, self._public_view())
            case requests.LookBack("now"):
                self._come_back()
            case requests.LookBack(int(made)):
                self._look_back(made)
            case requests.LookBack():
                self._look_back(self._match.last_turn_ended(self._seat) or 0)
        return None

    def _public_view(self) -> View:
        return self._match.rewound(self.shown.moves_made).view(None)

    def _come_back(self) -> None:
        self.shown, self.looking_back, self._past = self.now, None, None

    def _look_back(self, made: int) -> None:
        latest = self._match.move_count
        if not latest:
            raise IllegalMove("No move has been made yet.")
        if not self._past or self._past.match.move_count != latest:
            self._past = Past(self._match.rewound(latest), self._seat)
        made, steps = min(made, latest), self._past.steps
        stops = {
            "earlier": steps.turn(made, -1),
            "back": steps.move(made, -1),
            "on": steps.move(made, 1),
            "later": steps.turn(made, 1),
        }
        self.looking_back = LookingBack(
            steps.caption(made), {way: None if stop == made else stop for way, stop in stops.items()}
        )
        self.shown = self._past.at(made, coming_from=self.shown.moves_made)._replace(
            position=self.now.position, outcome=None, why_not_undo="Go back to now first."
        )
