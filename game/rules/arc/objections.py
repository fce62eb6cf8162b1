"""Why a move is refused."""

from game.prose import counted, listed
from game.rules.arc import choices, wording
from game.rules.arc.moves import (
    Aim,
    ArcMove,
    Attach,
    Finish,
    Jettison,
    Order,
    Pay,
    Post,
    Remove,
    Starve,
    Swap,
)
from game.rules.arc.pieces import Cards, Structure
from game.rules.arc.ship import BRIDGE, Cell, Ship
from game.rules.arc.view import ArcView

_DUE = {
    "attach": "First attach your new tile to a free edge of your ARC.",
    "designate": "This is the designation phase: move your crew, then say that you are done.",
    "order": "This is the orders phase: crew act where they stand, and move again next round.",
    "aim": "First choose the target of your attack.",
    "scan": "First discard one of the tiles that you scanned.",
    "hazard": "First settle the hazard's damage.",
    "jettison": "First give up a tile of your ARC.",
    "starve": "You lack the supply for maintenance, so first choose the crew member who is lost.",
}
_NO_SUCH_CREW = "There is no such crew member on your ARC."


def objection(view: ArcView, move: ArcMove) -> str:
    ship = view.ship
    match move, view.step:
        case Attach(tile), "attach" if tile not in ship.dock:
            return "That is not a tile that you have to attach."
        case Attach(_, cell), "attach" if cell == BRIDGE and cell not in ship.cells:
            return "Nothing can be attached where the Bridge was."
        case Attach(_, cell), "attach":
            taken = cell in ship.cells
            return (
                "There is a tile there already." if taken else "A new tile must join your ARC edge to edge."
            )
        case (
            (Post(_, cell), "designate") | (Order(cell), "order") | (Jettison(cell), "jettison" | "hazard")
        ) if cell not in ship.cells:
            return "That is not a tile of your ARC."
        case Post(crew, cell), "designate":
            return _against_moving(ship, crew) or _against_post(view, crew, cell)
        case Swap(crew, other), "designate":
            return (
                _against_moving(ship, crew)
                or _against_moving(ship, other)
                or _against_swap(ship, crew, other)
            )
        case Order(cell), "order":
            return _against_order(view, cell)
        case Aim(), "aim":
            return _against_aim(view, move)
        case Remove(), "scan":
            return f"Discard one of the {counted(view.on_the_scanner, 'tile')} that you scanned."
        case Pay(cost), "hazard" if cost in view.current_hazard.damage:
            return f"That costs {cost}, and you have {_stores(ship)}."
        case Pay(), "hazard":
            return f"The damage of this hazard is {wording.damage_of(view.current_hazard)}."
        case Jettison(), "hazard" if not choices.tile_will_do(ship, view.current_hazard):
            affordable = listed((cost for cost in view.current_hazard.damage if ship.affords(cost)), "or")
            return f"You can pay {affordable}, so you may not give up a tile instead."
        case Jettison(), "jettison" | "hazard":
            others = counted(len(ship.cells) - 1, "other tile")
            return f"By a house rule the Bridge goes last, and you still have {others}."
        case Finish(), "attach":
            return "Every structure that you draw must be attached, at a free edge of your ARC."
        case Aim(), "designate":
            return "Crew stay on their own ARC. To attack, put them on a weapon, then give its order."
        case Aim(), "order":
            return "To attack, first click a weapon of yours that has crew on it. Any aiming comes after."
        case Remove(), "designate" | "order":
            return (
                "Only an order draws a tile: put crew in a Hangar or a Tug, and click it in the orders phase."
            )
        case Attach(), "scan":
            return "A scan only looks, and discards one tile. It takes a Hangar or a Tug to fetch one."
        case Finish(), "hazard":
            return f"This hazard stays until its damage is settled: {wording.damage_of(view.current_hazard)}."
        case Starve(), "starve":
            return _NO_SUCH_CREW
    return _DUE[view.step]


def _stores(ship: Ship) -> str:
    return f"{ship.energy} energy and {ship.supply} supply"


def _against_moving(ship: Ship, number: int) -> str | None:
    if (member := ship.member(number)) is None:
        return _NO_SUCH_CREW
    return f"Crew {number} has moved already, and each may move once a round." if member.done else None


def _against_post(view: ArcView, number: int, cell: Cell) -> str:
    tile = view.structure(view.to_act, cell)
    if any(member.number == number for member in view.ship.aboard(cell)):
        return f"Crew {number} is on the {tile.name} already."
    full = f"The {tile.name} has a capacity of {tile.capacity}, and is full."
    if all(member.done for member in view.ship.aboard(cell)):
        return full
    return f"{full} To swap, drop onto someone there who has not moved."


def _against_swap(ship: Ship, number: int, other: int) -> str:
    if len({member.cell for member in ship.crew if member.number in (number, other)}) == 1:
        return "Crew swap between two different tiles."
    return "That tile has room, so there is no need to swap: move there."


def _against_order(view: ArcView, cell: Cell) -> str:
    ship, tile = view.ship, view.structure(view.to_act, cell)
    hindrance = view.hindrance(cell)
    if tile.has_order and not ship.aboard(cell):
        return f"Nobody is on the {tile.name}. Crew move in the designation phase."
    if hindrance is None or (tile.has_order and all(member.done for member in ship.aboard(cell))):
        return f"Everyone on the {tile.name} has acted, and each acts once a round."
    return explained(view.cards, hindrance, tile, ship)


def explained(cards: Cards, hindrance: choices.Hindrance, tile: Structure, ship: Ship) -> str:
    return {
        "no order": f"The {tile.name} takes no orders.",
        "damaged": f"The {tile.name} is damaged, and takes no orders until it is repaired.",
        "usage": f"The {tile.name} uses {tile.usage}, and you have {_stores(ship)}.",
        "no cargo": f"The {tile.name} has no cargo to take. It gathers {tile.gathers} as each round begins.",
        "no tiles": "The exploration deck is empty, and is never rebuilt.",
        "full crew": f"An ARC has at most {cards.most_crew} crew.",
        "no bunk": "Woken crew need Housing that has room, and you have none.",
        "full shields": f"An ARC has at most {counted(cards.most_shields, 'shield')}.",
        "sound": "None of your tiles is damaged, so there is nothing to repair.",
        "no target": f"No rival has anything that the {tile.name} can be used on.",
    }[hindrance]


def _against_aim(view: ArcView, aim: Aim) -> str:
    weapon = view.order
    if aim.seat == view.to_act or not 0 <= aim.seat < len(view.ships) or not view.ships[aim.seat].crew:
        return "Aim at a rival's ARC that has crew aboard."
    target = view.ships[aim.seat]
    if weapon.aims_at_a_ship:
        if aim.cell is not None:
            return f"The {weapon.name} is aimed at a whole ARC, not at one tile."
        return f"The {weapon.name} would take {weapon.loot}, and that ARC has none."
    if aim.cell is None or aim.cell not in target.cells:
        return f"The {weapon.name} is aimed at one tile of a rival's ARC."
    if aim.cell == BRIDGE:
        return f"The {weapon.name} cannot be used on a Bridge."
    if weapon.action == "disable":
        return "That tile is damaged already."
    if target.aboard(aim.cell):
        return f"The {weapon.name} cannot take a tile with crew on it."
    held = counted(len(target.adrift_without(aim.cell)), "other")
    return f"The {weapon.name} cannot take a tile that holds {held} on."
