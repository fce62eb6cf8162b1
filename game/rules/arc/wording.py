"""What a tile says, made from the figures that the rules execute."""

from functools import lru_cache

from game.prose import counted, listed
from game.rules.arc.pieces import Cards, Hazard, Structure


def _event_of(tile: Structure, most_crew: int, most_shields: int) -> str:
    actions = {
        None: "",
        "explore": "Draw the top tile. Attach a structure, or suffer a hazard.",
        "salvage": "Draw the top tile. Attach a structure; a hazard does no harm.",
        "scan": f"Look at the top {counted(tile.depth, 'tile')} in secret, and discard one.",
        "wake": f"Wake a new crew member in Housing that has room, up to {most_crew} crew.",
        "shield": f"Raise a shield, up to {most_shields}. Each stops one attack by a rival.",
        "repair": "Repair all your damaged tiles.",
        "missile": "A rival gives up a tile of their choice.",
        "raid": f"Take up to {tile.loot} from a rival.",
        "disable": "Damage a rival's tile of your choice, other than the Bridge.",
        "seize": "Take a rival's tile that has no crew and holds nothing else on, other than the Bridge.",
    }
    gain = f"Gain {tile.gain}." if tile.gain else ""
    quarters = "Woken crew arrive here." if tile.quarters else ""
    cargo = f"Gathers {tile.gathers} a round, up to {tile.most_cargo.total}." if tile.gathers else ""
    return " ".join(filter(None, (gain, actions[tile.action], cargo, quarters)))


def damage_of(hazard: Hazard) -> str:
    ways = [str(cost) for cost in hazard.damage]
    if hazard.or_tile:
        ways.append("a tile")
    return listed(ways, "or")


def aftermath_of(hazard: Hazard) -> str:
    return {
        None: "",
        "breach": "Then give up a tile.",
        "short": "Then the tile that drew it is damaged.",
        "casualty": "Then the crew member who drew it is lost.",
        "blackout": "Then lose all your shields.",
        "windfall": f"Then every rival gains {hazard.spoils}.",
    }[hazard.event]


def maintenance(cards: Cards) -> str:
    eaten, gained = cards.supply_eaten_a_round, cards.energy_gained_a_round
    lack = "none" if eaten == 1 else "less"
    gain = f" Gain {gained} energy." if gained else ""
    return f"Give up a tile. Pay {eaten} supply, or lose a crew member if you have {lack}.{gain}"


def shortage(cards: Cards) -> str:
    """What a ship has when it cannot feed its crew."""
    return "no supply" if cards.supply_eaten_a_round == 1 else "too little supply"


def text_of(cards: Cards, tile: Structure | Hazard) -> str:
    return _text_of(tile, cards.most_crew, cards.most_shields)


@lru_cache(maxsize=256)  # every tile on the table needs it at every move
def _text_of(tile: Structure | Hazard, most_crew: int, most_shields: int) -> str:
    if isinstance(tile, Hazard):
        return f"Damage: {damage_of(tile)}. {aftermath_of(tile)}".strip()
    usage = f"Usage: {tile.usage}." if tile.has_order else "It takes no orders."
    return f"Capacity: {tile.capacity}. {usage}\n{_event_of(tile, most_crew, most_shields)}".strip()
