"""What phones can be gathered round: a seating screen, a question before the deal, or a game being played."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from game.challenge_match import ChallengeMatch
from game.errors import IllegalMove
from game.seats import Seat, default_name
from scenes.kit.question import QuestionScene
from scenes.phones import requests
from scenes.phones.phone_screen import PhoneScreen
from scenes.phones.updates import Page, QuestionPage, TablePage, TableSetting, Update
from scenes.table.scene import Table
from sprites import own_art

SeatRequest = requests.Choose | requests.Play | requests.Undo | requests.Hint | requests.Rematch


class Gathering(ABC):
    game: str
    always_open = False  # or else seats can be taken only while the big screen shows the code
    setting: TableSetting | None = None

    @property
    @abstractmethod
    def seats(self) -> Sequence[Seat]: ...

    @property
    def save_name(self) -> str | None:
        """The name of the file that the game is kept in, if it has begun."""
        return None

    def seats_on_offer(self) -> Sequence[int]:
        """The seats that a phone could have, whether or not one has them."""
        return [seat for seat, each in enumerate(self.seats) if each.human]

    def may_rename(self, seat: int) -> bool:
        return False

    def name_of(self, person: str) -> str | None:
        """The present name of the person with this id, where the list of people is at hand."""
        return None

    def seat_person(self, seat: int, name: str) -> None:
        """A phone has taken one of the seats on offer. The name is empty unless the seat is to be renamed."""
        return

    def show_phones(self, connected: Mapping[int, bool]) -> None:
        """These seats are on phones. Each comes with whether its phone can be reached just now."""
        return

    def note(self, text: str) -> None:
        """Put a line in the log, if there is one."""
        return

    def page_for(self, seat: int) -> Page | None:
        """What this seat's phone shows. With None, it shows who sits where."""
        return None

    def handle(self, seat: int, request: SeatRequest) -> None:
        """Raises `IllegalMove` with the reason, if it is refused."""
        raise IllegalMove("The game has not begun.")

    def answer(self, seat: int, request: requests.Following) -> Update | None:
        """These change nothing, and a phone asks some by itself, so away from a table they are let pass."""
        return None


class BeforeTheDeal(Gathering):
    def __init__(self, scene: QuestionScene) -> None:
        self._scene, self.game = scene, scene.question.game

    @property
    def seats(self) -> Sequence[Seat]:
        return self._scene.question.seats

    def page_for(self, seat: int) -> Page | None:
        question = self._scene.question
        return QuestionPage(question, own_art.in_use()) if question.seat == seat else None

    def handle(self, seat: int, request: SeatRequest) -> None:
        question = self._scene.question
        if not isinstance(request, requests.Choose) or seat != question.seat:
            raise IllegalMove(f"{self.seats[question.seat].name} is choosing.")
        if (request.answer, request.title) not in enumerate(each.title for each in question.answers):
            raise IllegalMove("That is no longer one of the choices.")
        if self._scene.app.scene is not self._scene:
            raise IllegalMove("A menu is open at the big screen. Try again when it has closed.")
        self._scene.answer(request.answer)


class AtTheTable(Gathering):
    def __init__(self, table: Table, number: int) -> None:
        self.table, self._number, self.game = table, number, table.match.rules.id
        self._screens: dict[int, PhoneScreen] = {}
        self._want_rematch: set[int] = set()
        self.setting = TableSetting(self.game, table.board, table.match.cards)

    @property
    def seats(self) -> Sequence[Seat]:
        return self.table.match.seats

    @property
    def save_name(self) -> str | None:
        return self.table.host.autosave.file_name

    def seats_on_offer(self) -> Sequence[int]:
        """A lesson's notes are on the big screen, so it is played there."""
        return [] if self.table.screen.coach.step else super().seats_on_offer()

    def may_rename(self, seat: int) -> bool:
        return self.seats[seat].name == default_name(seat, self.seats[seat].player)

    def seat_person(self, seat: int, name: str) -> None:
        if name:
            self.table.host.rename(seat, name)

    def show_phones(self, connected: Mapping[int, bool]) -> None:
        host = self.table.host
        if self._want_rematch and host.match.outcome() is None:  # the last move has been taken back
            self._want_rematch.clear()
        for seat in self._screens.keys() - connected.keys():
            host.unsubscribe(self._screens.pop(seat))
        for seat in connected.keys() - self._screens.keys():
            self._screens[seat] = PhoneScreen(seat, host.match)
            host.subscribe(self._screens[seat])
        self.table.leave_to_phones(connected)
        if self._screens and self.table.app.scene is not self.table:
            host.poll()  # the table does this only while it is on top, and a phone may be waiting for a hint
        if self.setting and self.setting.board is not self.table.board:  # the player has edited the map
            self.setting = self.setting._replace(board=self.table.board)

    def note(self, text: str) -> None:
        self.table.host.note(text)

    def page_for(self, seat: int) -> Page:
        screen, paused = self._screens[seat], self.table.app.scene is not self.table
        want_rematch = tuple(sorted(self._want_rematch))
        return TablePage(
            self._number, screen.shown, screen.hint, paused, want_rematch, screen.note, screen.looking_back
        )

    def answer(self, seat: int, request: requests.Following) -> Update | None:
        return self._screens[seat].answer(request)

    def handle(self, seat: int, request: SeatRequest) -> None:
        host = self.table.host
        if isinstance(request, requests.Choose) or request.table != self._number:
            raise IllegalMove("Another game has begun since you chose that.")
        match request:
            case requests.Play():
                host.play(seat, request.move, request.position)
            case requests.Undo():
                if host.match.outcome() and self.table.app.scene is not self.table:
                    raise IllegalMove("The big screen is showing the results. Close them there first.")
                host.undo(seat, request.position)
            case requests.Hint():
                if not self._screens[seat].now.legal_moves:
                    raise IllegalMove("A hint is for your own turn.")
                if isinstance(host.match, ChallengeMatch):  # the computer knows nothing of its goals
                    raise IllegalMove("A challenge has its own hint. Use the bulb on the big screen.")
                host.ask_for_hint(self._screens[seat])
            case requests.Rematch():
                self._ask_for_rematch(seat)

    def _ask_for_rematch(self, seat: int) -> None:
        """It begins once every person has asked, so that nobody clears the results from under the others."""
        if self._screens[seat].now.outcome is None:
            raise IllegalMove("This game is not over yet.")
        if not self._screens.keys() >= set(self.seats_on_offer()):
            raise IllegalMove("Somebody plays at the big screen, so choose Rematch there.")
        self._want_rematch.add(seat)
        if self._want_rematch >= set(self.seats_on_offer()):
            self.table.rematch()
