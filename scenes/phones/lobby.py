"""What a phone is told while it has no table to show: who sits where, and which seats it may take."""

from collections.abc import Collection, Sequence

from game.errors import IllegalMove
from game.seats import LONGEST_NAME, Seat, described, name_key, tidy_name
from scenes.phones.gatherings import Gathering
from scenes.phones.updates import LobbyPage, SeatLine

NO_GAME = LobbyPage(None, (), "You are in. Choose a game at the big screen.")
ASK_AT_THE_BIG_SCREEN = "To join this game, open the menu at the big screen and choose Phones."


def page(gathering: Gathering, own: int | None, on_phones: Collection[int], is_open: bool) -> LobbyPage:
    seats = gathering.seats
    free = [seat for seat in gathering.seats_on_offer() if seat not in on_phones]
    if own is not None:
        text, free = "You have your seat. The game starts from the big screen.", []
    elif not free:
        text = "There is no free seat just now. You can join the next game."
    elif is_open:
        text = "Take a seat."
    else:
        text, free = ASK_AT_THE_BIG_SCREEN, []
    lines = [_line(number, seat, own, on_phones, free) for number, seat in enumerate(seats)]
    if len(seats) in free:
        lines.append(SeatLine(len(seats), "Another seat", "free", "Adds a player"))
    may_rename = any(map(gathering.may_rename, free if own is None else [own]))
    return LobbyPage(gathering.game, tuple(lines), text, may_rename, len(seats))


def _line(number: int, seat: Seat, own: int | None, on_phones: Collection[int], free: list[int]) -> SeatLine:
    if number == own:
        return SeatLine(number, seat.name, "yours", "Your seat")
    if number in on_phones:
        return SeatLine(number, seat.name, "phone", "On a phone")
    if number in free:
        return SeatLine(number, seat.name, "free", "Free" if seat.human else "Take over from the computer")
    return SeatLine(number, seat.name, "closed", "No phone" if seat.human else described(seat.player))


def checked_name(typed: str, seat: int, seats: Sequence[Seat]) -> str:
    """The name as a seat can bear it. Raises `IllegalMove` if it cannot."""
    name = tidy_name(typed)
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        raise IllegalMove(f"A name is 1 to {LONGEST_NAME} printable characters.")
    if any(name_key(each.name) == name_key(name) for other, each in enumerate(seats) if other != seat):
        raise IllegalMove(f"Another seat is called {name}. Take that one, or choose another name.")
    return name
