"""Card text, made from the data that the rules execute. Names in braces stand for icons."""

from collections import Counter
from typing import Literal, NamedTuple

from game.prose import counted, listed, tallied
from game.rules.kings.pieces import Cards, Cost, Deed, Effect, Empire, Goods, Kind, Pile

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
_ONE_USE = {  # how a card says that it gives one of these, the fullest first
    "summon": ("Summon family", "Summon kin"),
    "record": ("Record ancestor", "Record kin"),
    "keep": ("Keep 1 unplayed",),
    "seize": ("Take 1 card free", "1 free take"),
}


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


def about(cards: Cards, empire: Empire) -> str:
    """How an empire plays, or what is in it if its card file does not say."""
    commonest = Counter(empire.copies).most_common(4)
    return empire.about or f"It has {listed(f'{cards.name(card)} ×{count}' for card, count in commonest)}."


# On the face of a card


Part = Literal["gain", "power", "bonus"]


class Line(NamedTuple):
    """A line on the face of a card."""

    wordings: tuple[str, ...]  # the fullest first; the card prints the first that fits
    part: Part = "gain"


def lines_in_words(kind: Kind) -> list[Line]:
    """A line for each thing that a card gives or asks for."""
    lines = [Line(wordings) for wordings in _in_words(kind.gain)]
    if kind.power:
        full, named, icons = cost(kind.power.pay)
        asks = (f"Pay {full} →", f"Pay {named} →", f"{full} →", f"{named} →", f"{icons} →")
        lines += [Line(wordings, "power") for wordings in (asks, *_in_words(kind.power.gain))]
    if kind.bonus:
        each = (f"per {_DEEDS[kind.bonus.each][0]}", f"per {{{kind.bonus.each}}}")
        lines += [Line(wordings, "bonus") for wordings in (*_in_words(kind.bonus.gain), each)]
    if kind.guard:
        lines.append(Line(("Guards the rest", "Guard")))
    return lines


def short_lines(kind: Kind, worded: bool) -> list[Line]:
    """The same in two lines at most, for a card with less room. Unless `worded`, they have only icons."""

    def line(part: Part, in_words: str, in_icons: str) -> Line:
        wordings = (in_words, in_icons) if worded else (in_icons,)
        return Line((*wordings, in_icons.replace(" → ", "→")), part)

    lines = [line("gain", _in_names(kind.gain), _in_icons(kind.gain))] if kind.gain != Effect() else []
    if power := kind.power:
        in_words = f"{_in_names(power.pay)} → {_in_names(power.gain)}"
        lines.append(line("power", in_words, f"{_in_icons(power.pay)} → {_in_icons(power.gain)}"))
    if bonus := kind.bonus:
        gain = _in_icons(bonus.gain)
        lines.append(line("bonus", f"{gain} per {_DEEDS[bonus.each][0]}", f"{gain} per {{{bonus.each}}}"))
    if kind.guard:
        lines.append(Line(("Guard",)))
    return lines


def cost(price: Cost) -> tuple[str, str, str]:
    """A cost in icons with their names, in names alone, and in icons alone."""
    full = " ".join(f"{amount}{{{name}}} {name}" for name, amount in _amounts(price).items())
    return full, _in_names(price), _in_icons(price)


def _in_words(gain: Effect) -> list[tuple[str, ...]]:
    return [(*_wordings(name, amount), f"{amount}{{{name}}}") for name, amount in _amounts(gain).items()]


def _wordings(name: str, amount: int) -> tuple[str, ...]:
    if name == "advance":
        return f"{amount}{{advance}} technology", f"{amount}{{advance}} tech"
    if name == "draw":
        return f"Draw {counted(amount, 'card')}", f"Draw {amount}"
    if name not in _ONE_USE:
        return (f"{amount}{{{name}}} {name}",)
    short = f"{name.title()} {amount}"
    return (*_ONE_USE[name], short) if amount == 1 else (short,)


def _in_names(record: Cost | Effect) -> str:
    names = {"advance": "{} tech", **{verb: verb + " {}" for verb in ("draw", *_ONE_USE)}}
    parts = (names.get(name, "{} " + name).format(amount) for name, amount in _amounts(record).items())
    return (", " if isinstance(record, Effect) else " ").join(parts)


def _in_icons(record: Cost | Effect) -> str:
    return " ".join(f"{amount}{{{name}}}" for name, amount in _amounts(record).items())
