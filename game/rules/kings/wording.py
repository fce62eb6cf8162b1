"""Card text, made from the data that the rules execute. Names in braces stand for icons."""

from game.prose import counted, listed, tallied
from game.rules.kings.pieces import Cards, Cost, Deed, Effect, Goods, Kind, Pile

_DEEDS: dict[Deed, tuple[str, str]] = {  # on a card, and in full
    "territory": ("Territory", "Territory that you play"),
    "family": ("heir", "Family Member that you play as an heir"),
    "figure": ("Figure", "Figure that you play"),
    "building": ("Building", "Building that you play"),
    "power": ("power", "power that you use"),
    "ancestor": ("ancestor", "ancestor that you record"),
    "work": ("work", "great work that you build"),
    "take": ("take", "card that you take from a rival"),
}
_VERBS = ("draw", "summon", "record", "keep", "seize")


def _amounts(record: Cost | Effect | Goods) -> dict[str, int]:
    fields = record._fields if isinstance(record, Goods) else record.__struct_fields__
    return {name: amount for name in fields if (amount := getattr(record, name))}


def pile(cards: Cards, held: Pile) -> str:
    """A pile in words, such as 'Mine ×2 and King'."""
    return listed(tallied(map(cards.name, held)))


def resources(record: Cost | Goods) -> str:
    return listed(f"{amount} {name}" for name, amount in _amounts(record).items()) or "no resources"


def effect(gain: Effect) -> str:
    clauses = {
        "advance": f"advance {counted(gain.advance, 'step')} in technology",
        "lore": f"gain {gain.lore} lore",
        "draw": f"draw {counted(gain.draw, 'card')}",
        "summon": f"summon {counted(gain.summon, 'Family Member')} by lot from your deck or discards",
        "record": f"you may record {counted(gain.record, 'Family Member')} from your hand in your Lineage",
        "keep": f"keep {counted(gain.keep, 'card')} if you remove all your unplayed ones",
        "seize": f"take {counted(gain.seize, 'card')} from a rival for nothing this turn",
    }
    goods = [f"gain {resources(gain.goods)}"] if any(gain.goods) else []
    return listed([*goods, *(clauses[name] for name in _amounts(gain) if name in clauses)])


def sentences(kind: Kind) -> list[str]:
    """Everything that a card does, in full sentences."""
    said = []
    if gain := effect(kind.gain):
        said.append(f"{gain[0].upper()}{gain[1:]}.")
    if kind.power:
        said.append(f"Power, once a turn: pay {resources(kind.power.pay)}, and {effect(kind.power.gain)}.")
    if kind.bonus:
        said.append(f"For each {_DEEDS[kind.bonus.each][1]} this turn, {effect(kind.bonus.gain)}.")
    if kind.guard:
        said.append("Guard: while it is on your table, rivals can take only your guards.")
    return said


def symbols(record: Cost | Effect, terse: bool = True) -> str:
    return " ".join(
        f"{name.title()}\xa0{amount}" if name in _VERBS and not terse else f"{amount}{{{name}}}"
        for name, amount in _amounts(record).items()
    )


def printed(kind: Kind, terse: bool) -> list[str]:
    """The lines of text on a card's face.

    With `terse`, for a small card, they use icons in place of words.
    """
    lines = [symbols(kind.gain, terse)]
    only_a_gain = not (kind.power or kind.bonus or kind.guard)
    if only_a_gain and not terse and any(verb in _amounts(kind.gain) for verb in _VERBS):
        lines = lines[0].split(" ", 1)
    if kind.power:
        lines.append(f"{symbols(kind.power.pay)} → {symbols(kind.power.gain, terse)}")
    if kind.bonus:
        each = f"{{{kind.bonus.each}}}" if terse else _DEEDS[kind.bonus.each][0]
        lines.append(f"{symbols(kind.bonus.gain, terse)} per {each}")
    if kind.guard:
        lines.append("Guard")
    return [line for line in lines if line]
