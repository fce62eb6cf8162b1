"""What a seat can work out about its rivals' lobby cards from the packets that it passed in the draft."""

from collections.abc import Iterator

from game.chance import Chance
from game.piles import adding, dealt
from game.rules.co2.view import Co2View, Hand


def imagine_lobbies(view: Co2View, chance: Chance) -> tuple[list[Hand], list[Hand]]:
    """Every seat's hand, and every seat's packet, dealt in a way that the seat's memory allows."""
    seats = range(len(view.hand_sizes))
    hands = [view.hand if seat == view.seat else () for seat in seats]
    packets = [view.packet if seat == view.seat else () for seat in seats]
    placed = {*view.hand, *view.packet, *view.world.played_lobbies}
    unplaced = chance.shuffled(card for card in range(len(view.cards.lobbies)) if card not in placed)
    for packet in view.packets_passed:
        passed_again = {card for later in view.packets_passed if len(later) < len(packet) for card in later}
        gone = set(packet) - passed_again
        cards = [card for card in unplaced if card in gone]
        unplaced = [card for card in unplaced if card not in gone]
        have_played = {seat for seat, card in view.lobbies_played if card in gone}
        for taker in sorted(set(_takers(view, packet)) - have_played):
            hands[taker] = adding(hands[taker], cards.pop())
        holder = _seat_after(view, min(view.hand_sizes) - _pick_before(view, packet))
        packets[holder] = adding(packets[holder], *cards)  # any that nobody has chosen yet
    for piles, sizes in ((hands, view.hand_sizes), (packets, view.packet_sizes)):
        for seat in seats:
            piles[seat] = adding(piles[seat], *dealt(unplaced, sizes[seat] - len(piles[seat])))
    return hands, packets


def _takers(view: Co2View, packet: Hand) -> Iterator[int]:
    """The rivals who have taken a card from a packet, between its being passed and its coming back."""
    drafting = any(view.packet_sizes)
    for steps in range(1, min(len(view.hand_sizes), len(packet) + 1)):
        seat = _seat_after(view, steps)
        if drafting and view.hand_sizes[seat] <= _pick_before(view, packet) + steps:
            return
        yield seat


def _pick_before(view: Co2View, packet: Hand) -> int:
    """Which of its picks, counted from 0, a seat had just made when it passed this packet."""
    return view.cards.lobbies_dealt(len(view.hand_sizes)) - len(packet) - 1


def _seat_after(view: Co2View, steps: int) -> int:
    assert view.seat is not None  # an onlooker has passed nothing
    return (view.seat + steps) % len(view.hand_sizes)
