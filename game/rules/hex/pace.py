"""What saves a person clicks in Hex: moves that make themselves, routines, and a warning."""

from collections.abc import Iterator, Sequence

from game.routine import Routine
from game.rules.hex.moves import Expand, HexMove, Pay, Place, RunAway, SlashAndBurn
from game.rules.hex.pieces import DECAY, Cell, distance
from game.rules.hex.view import HexView
from game.state import Move


class PlaceAndBuild(Routine, frozen=True):
    """Lay the new tile on a free place, move the ship there, and build a mine."""

    cell: Cell

    def next_move(self, view: HexView, legal: Sequence[HexMove]) -> HexMove | None:
        return next((move for move in (Place(self.cell), Expand(self.cell)) if move in legal), None)


class PayToBurn(Routine, frozen=True):
    """Slash and burn the attacked mine, and pay for that from one place."""

    mine: Cell | None  # None for the ship's hold

    def next_move(self, view: HexView, legal: Sequence[HexMove]) -> HexMove | None:
        if view.step == "retreat":
            return SlashAndBurn()
        # The defender's own turn comes next, and its excise is a separate choice.
        return Pay(self.mine) if view.step == "slash-and-burn" else None


def obvious_move(view: HexView, legal: Sequence[HexMove]) -> HexMove | None:
    """The only move, the retreat from an empty mine, or a payment whose source makes no difference."""
    if len(legal) == 1:
        return legal[0]
    if view.step == "retreat" and view.attacked and not view.attacked.spice:
        return RunAway()
    if view.step == "excise" and _all_spice_is_safe(view):
        return Pay(None) if Pay(None) in legal else legal[0]
    return None


def routines(view: HexView, legal: Sequence[HexMove]) -> Iterator[Routine]:
    if may_place_and_build(view):
        yield from (PlaceAndBuild(move.cell) for move in legal if isinstance(move, Place))
    yield from ways_to_burn(view)


def may_place_and_build(view: HexView) -> bool:
    """Whether the new tile can be built on, and the ship could go elsewhere. If not, it goes by itself."""
    house, enemy = view.houses[view.to_act], view.houses[1 - view.to_act]
    has_a_choice = any(not house.mine_at(cell) for cell in house.reach(enemy, view.cells))
    can_be_built_on = view.drawn != DECAY and not view.ringed
    return view.step == "explore" and can_be_built_on and house.stock > 0 and has_a_choice


def ways_to_burn(view: HexView) -> list[PayToBurn]:
    """One routine for each place that can pay. There is no shorter way to a burn that loses the game."""
    if view.step != "retreat" or warning(view, SlashAndBurn()):
        return []
    house, enemy = view.houses[view.to_act], view.houses[1 - view.to_act]
    from_mines = [PayToBurn(cell) for cell in house.mines_to_pay_from(enemy)]
    return [*from_mines, PayToBurn(None)] if house.hold else from_mines


def warning(view: HexView, move: Move) -> str | None:
    """Burning a mine loses at once if it takes the spice that the next excise needs."""
    if not isinstance(move, SlashAndBurn) or view.attacked is None:
        return None
    house, enemy = view.houses[view.to_act], view.houses[1 - view.to_act]
    if _mines_yield(view) and len(house.mines) > 1:
        return None
    enemy_can_pay = enemy.spice or (_mines_yield(view) and enemy.mines)
    if house.spice - view.attacked.spice == 1 and enemy_can_pay:
        return "Burning takes your last spice, so you could not pay the excise, and would lose."
    return None


def _mines_yield(view: HexView) -> bool:
    return view.supply > 0 and not view.decayed


def _all_spice_is_safe(view: HexView) -> bool:
    """Whether the enemy, who moves one tile for each spice, will be bankrupt before it reaches any."""
    house, enemy = view.houses[view.to_act], view.houses[1 - view.to_act]
    return not _mines_yield(view) and all(
        distance(enemy.ship, mine.cell) > enemy.spice for mine in house.mines if mine.spice
    )
