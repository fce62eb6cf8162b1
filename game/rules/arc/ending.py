"""Who has won, once no two ARCs are left."""

from collections.abc import Sequence

from game.outcome import Outcome, Score, leaders
from game.rules.arc.ship import Ship
from game.rules.arc.view import Standing


def verdict(ships: Sequence[Ship], standings: Sequence[Standing], last_round: int) -> Outcome:
    winners: Sequence[int] = [seat for seat, ship in enumerate(ships) if ship.out_in is None]
    reason = "Only one ARC is left intact, with crew aboard."
    if not winners:
        last = [seat for seat, ship in enumerate(ships) if ship.out_in == last_round]
        winners, reason = _break_tie(last, standings)
    scores = tuple(_record(ship, standings[seat], last_round) for seat, ship in enumerate(ships))
    return Outcome(tuple(winners), reason, scores, last_round)


def _record(ship: Ship, standing: Standing, last_round: int) -> Score:
    """How a voyage went. These are not points, and the last three show how a tie was broken."""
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


def _break_tie(seats: list[int], standings: Sequence[Standing]) -> tuple[Sequence[int], str]:
    winners, decider = leaders(seats, dict(zip(Standing._fields, zip(*standings, strict=True), strict=True)))
    if decider and len(winners) == 1:
        return (
            winners,
            f"The last ARCs were lost together, and most {decider.measure} before maintenance decides.",
        )
    return winners, "The last ARCs were lost together, level in crew, supply and energy."
