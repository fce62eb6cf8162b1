"""Who is ahead, and who has won once fewer than two ARCs are left."""

from collections.abc import Sequence

from game.outcome import Ending, Outcome, Score, leaders
from game.rules.arc.ship import Ship
from game.rules.arc.view import ArcView, Standing

LAST_SURVIVOR = Ending("last-survivor", "Only one ARC is left intact, with crew aboard.")
ALL_LOST_LEVEL = Ending(
    "all-lost-level", "The last ARCs were lost together, level in crew, supply and energy."
)


def outcome(ships: Sequence[Ship], standings: Sequence[Standing], last_round: int) -> Outcome:
    winners = tuple(seat for seat, ship in enumerate(ships) if ship.out_in is None)
    ending = LAST_SURVIVOR
    if not winners:
        last = [seat for seat, ship in enumerate(ships) if ship.out_in == last_round]
        winners, ending = _break_tie(last, standings)
    scores = tuple(_score_sheet(ship, standings[seat], last_round) for seat, ship in enumerate(ships))
    return Outcome.of(ending, winners, scores, last_round)


def score_so_far(view: ArcView, seat: int) -> Score:
    ship = view.ships[seat]
    flying = view.step != "over" and ship.out_in is None
    standing = Standing(len(ship.crew), ship.supply, ship.energy) if flying else view.standings[seat]
    return _score_sheet(ship, standing, view.round)


def ahead(view: ArcView) -> tuple[int, ...]:
    """The ships with most rounds left in them, and of those the ones with most crew."""
    lives = [(rounds_left(view, seat), len(ship.crew)) for seat, ship in enumerate(view.ships)]
    best = tuple(seat for seat, life in enumerate(lives) if life == max(lives))
    return best if len(best) <= len(lives) / 2 else ()


def rounds_left(view: ArcView, seat: int) -> int:
    """How many rounds, counting this one, a ship's tiles would last if only maintenance took them."""
    ship, players = view.ships[seat], len(view.ships)
    if not ship.crew:
        return 0
    place, active_place = (seat - view.first) % players, (view.active - view.first) % players
    has_paid = view.phase == "maintenance" and (
        place < active_place or (seat == view.active and view.step == "starve") or view.step == "over"
    )
    return len(ship.tiles) + len(ship.dock) + has_paid


def _score_sheet(ship: Ship, standing: Standing, last_round: int) -> Score:
    """A summary of one ship's game. The figures are not points, and the last three are the tie-breaks."""
    return Score(
        (
            ("Rounds flown", ship.out_in or last_round),
            ("Tiles left", len(ship.tiles)),
            ("Structures found", ship.finds),
            ("Attacks made", ship.attacks),
            ("Crew in its last round", standing.crew),
            ("Supply in its last round", standing.supply),
            ("Energy in its last round", standing.energy),
        )
    )


def _break_tie(seats: list[int], standings: Sequence[Standing]) -> tuple[tuple[int, ...], Ending]:
    measures = {
        "crew": [standing.crew for standing in standings],
        "supply": [standing.supply for standing in standings],
        "energy": [standing.energy for standing in standings],
    }
    winners, decider = leaders(seats, measures)
    if decider and len(winners) == 1:
        sentence = f"The last ARCs were lost together, and most {decider.measure} before maintenance decides."
        return winners, Ending("all-lost-tie-break", sentence)
    return winners, ALL_LOST_LEVEL
