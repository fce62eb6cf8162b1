"""The features of ARC's moves, and how a hint puts each into words."""

from game.ai.features import Reason
from game.prose import counted, listed, tallied
from game.rules.arc.ai.forecast import Job
from game.rules.arc.moves import Aim, ArcMove, Attach, Finish, Jettison, Order, Pay, Post, Remove, Starve
from game.rules.arc.pieces import Action, Stores
from game.rules.arc.view import ArcView

_CREW = ("crew", "crew_for_later", "first_two_crew")
_SUPPLY = ("supply", "supply_for_later", "supply_in_reserve")
_ENERGY = ("energy", "energy_for_later", "energy_in_reserve")
_EQUIPMENT = {
    "income": "makes stores",
    "can_explore": "explores",
    "can_salvage": "explores safely",
    "can_scan": "scans the deck",
    "can_wake": "wakes crew",
    "can_shield": "raises shields",
    "can_repair": "makes repairs",
    "can_missile": "shoots tiles off rivals",
    "can_raid": "raids rivals",
    "can_disable": "damages rivals' tiles",
    "can_seize": "seizes rivals' tiles",
}
_SPARES = {
    "spare_income": "tile that makes stores",
    "spare_weapons": "weapon",
    "spare_tools": "copy of a useful tile",
}
_OF_A_TILE = (*_EQUIPMENT, *_SPARES, "running_costs")
_DEEDS: dict[Action | None, str] = {
    "scan": "clear a hazard away before you draw",
    "wake": "wake a crew member",
    "shield": "raise a shield",
    "missile": "shoot a tile off a rival",
    "raid": "raid a rival",
    "disable": "damage a rival's tile",
    "seize": "seize a rival's tile",
}
_NEXT_STEPS: dict[type, str] = {
    Attach: "keeps your ship compact, so that no tile is easily cut off",
    Post: "finds a place for a crew member who has no work this round",
    Finish: "leaves your crew where they are, since no move would gain anything",
    Jettison: "gives up the tile that you will miss least",
    Starve: "is as good as any, since all crew may move before they work again",
}

# A feature that harms a rival is scaled by how great a threat that rival is. Those that are about equipment,
# crew at risk or a rival's stores count what these are worth by the other weights.
REASONS = {
    **dict.fromkeys(_CREW, Reason("saves more of your crew")),
    "last_crew": Reason("saves the last of your crew"),
    "crew_at_risk": Reason("", "puts your crew in less danger"),
    "crew_without_room": Reason("", "keeps more room for your crew"),
    **dict.fromkeys(_SUPPLY, Reason("saves your supply")),
    **dict.fromkeys(_ENERGY, Reason("saves your energy")),
    "tiles": Reason("costs you fewer tiles"),
    "outer_tile": Reason("gives up an outer tile, which keeps your ship compact"),
    "cargo": Reason("loses less cargo"),
    "cargo_to_attacker": Reason("", "hands your attacker less cargo"),
    **{name: Reason(f"keeps a tile that {does}") for name, does in _EQUIPMENT.items()},
    "income": Reason("keeps the tile that makes more stores"),
    **{name: Reason(f"keeps a second {what}") for name, what in _SPARES.items()},
    "running_costs": Reason("", "gives up a tile that is costly to use"),
    "finds": Reason("is likelier to find a tile"),
    "finds_for_later": Reason("is likelier to find a tile"),
    "finds_left_to_rivals": Reason("", "leaves fewer structures for your rivals to find"),
    "hazards": Reason("", "runs less risk of a hazard"),
    "tiles_at_risk": Reason("", "runs less risk of a hazard"),
    "scans": Reason("can clear a hazard away before you draw"),
    "shields": Reason("raises a shield"),
    "second_shields": Reason(""),
    "repairs": Reason("repairs your ship"),
    "equipment_repaired": Reason("repairs your ship"),
    "rival_tiles": Reason("takes a tile from a rival"),
    "rival_crew": Reason("hits a ship that is too crowded to save all its crew"),
    "rival_stores": Reason("takes stores from the rival who is most worth weakening"),
    "rival_orders": Reason("stops an order that a rival is about to give"),
    "knockouts": Reason("leaves a rival with no tile after this round"),
    "plunder": Reason("is likelier to bring you cargo"),
    "shields_broken": Reason("uses up a rival's shield"),
    "equipment_damaged": Reason("damages a tile that a rival relies on"),
    "equipment_seized": Reason("takes a tile that a rival relies on"),
    # This marks the one move that is described where others would do as well, so that a hint has words for
    # it. It never decides a choice, so training leaves its weight as it is.
    "next_step": Reason(""),
}


def of_job(view: ArcView, move: ArcMove, job: Job) -> str:
    """All that a job does, whichever of its features sets it apart."""
    gain = Stores(max(0, job.supply), max(0, job.energy))
    deeds = [deed] if (deed := _deed(view, job)) else []
    if gain:
        deeds.append(f"{'come away with' if job.tile.loot else 'gain'} {gain}")
    words = " and ".join(deeds)
    if view.ship.supply < view.cards.supply_eaten_a_round <= view.ship.supply + job.supply:
        words += ", so that nobody starves"
    if not words:
        return ""
    if isinstance(move, Order):
        return f"lets you {words}"
    return f"{'keeps' if isinstance(move, Finish) else 'puts'} crew where they can {words}"


def _deed(view: ArcView, job: Job) -> str:
    effect = job.effect
    if "shields_broken" in effect:
        return "use up a rival's shield"
    if effect.get("knockouts"):
        return "leave a rival with no tile after this round"
    if "finds" in effect:
        if effect["finds"] in (0, 1):
            return "draw a tile that you know to be a " + ("structure" if effect["finds"] else "hazard")
        tenths = min(9, max(1, round(10 * effect["finds"])))
        return f"explore, with about {counted(tenths, 'chance')} in 10 of finding a tile"
    if "repairs" in effect:
        return (
            f"repair your {listed(tallied(view.structure(view.to_act, c).name for c in view.ship.damaged))}"
        )
    return _DEEDS.get(job.tile.action, "")


def suits(name: str, move: ArcMove) -> bool:
    """Whether the usual words for a feature are true of a move. Those for equipment are about a loss."""
    return name not in _OF_A_TILE or isinstance(move, Jettison | Pay)


def of_gain(name: str, view: ArcView, move: ArcMove, own: float) -> str:
    """Name what a move that takes no job gains by a feature, or return "" if the usual words will do."""
    match move:
        case Remove() if name == "finds":
            return f"leaves you {counted(round(own), 'structure')} to draw"
        case Remove() if name in _EQUIPMENT:
            return f"lets you draw a tile that {_EQUIPMENT[name]}"
        case Aim():
            return _of_aim(name, view, move)
    return _NEXT_STEPS.get(type(move), "") if name == "next_step" else ""


def _of_aim(name: str, view: ArcView, aim: Aim) -> str:
    rival = view.ships[aim.seat]
    if name == "rival_tiles":
        return f"hits a rival who has {counted(len(rival.tiles), 'tile')} and no shield"
    if name in (*_SUPPLY, *_ENERGY, *_CREW, "last_crew"):
        return f"brings you {rival.up_to(view.order.loot) if aim.cell is None else rival.cargo_at(aim.cell)}"
    if aim.cell is None:
        return ""
    tile = view.structure(aim.seat, aim.cell).name
    if name in ("tiles", "equipment_seized", *_OF_A_TILE):
        return f"adds a rival's {tile} to your ship"
    if name == "equipment_damaged":
        return f"puts a rival's {tile} out of action"
    return f"stops the order that a rival is about to give on their {tile}" if name == "rival_orders" else ""
