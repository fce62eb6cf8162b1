"""What the cards say, made from the data that the rules execute. A word in braces stands for its symbol."""

from itertools import groupby

from game.prose import counted, listed
from game.rules.autumn.pieces import (
    KIND_OF,
    KINDS,
    Card,
    Cards,
    Catastrophe,
    Design,
    Effect,
    Kind,
    Measure,
    When,
)
from game.rules.autumn.realm import Battle, Debt

_TRIGGERS: dict[When, tuple[str, str]] = {  # as printed, and in full
    "play": ("Play", "When you play it"),
    "recycle": ("Recycle", "When you recycle it, from hand or tableau"),
    "explore": ("Explore", "Whenever you play another World"),
    "turn": ("Each turn", "As each of your turns begins"),
    "victory": ("Victory", "When your attack wins"),
    "beaten": ("If beaten", "When a rival's attack beats you"),
    "catastrophe": ("Catastrophe", "In every catastrophe"),
}


def stock(amount: int, store: str) -> str:
    """An amount of a store in words, such as '2 food', '1 good' or '2 goods'."""
    return counted(amount, "good") if store == "goods" else f"{amount} {store}"


def _effect_text(effect: Effect) -> tuple[str, str]:
    """An effect in words: first as the card prints it, and then in full."""
    amount, store = effect.amount, effect.do.removeprefix("plunder-")
    match effect.do:
        case "food" | "goods" if effect.per:
            each = f"for each {effect.per.title()} in your tableau"
            return f"+{amount}{{{store}}} per\xa0{{{effect.per}}}", f"gain {stock(amount, store)} {each}"
        case "food" | "goods":
            return f"+{amount}{{{store}}}", f"gain {stock(amount, store)}"
        case "draw":
            deck = f"the {str(effect.deck).title()} deck, even if it is closed to you"
            return f"draw\xa0{amount}{{{effect.deck}}}", f"draw {counted(amount, 'card')} from {deck}"
        case "foresee":
            return "foresee the catastrophes", "learn which catastrophe each deck hides"
        case "plunder-food" | "plunder-goods":
            too_late = ", after your army has eaten" if store == "food" else ""
            return (
                f"steal\xa0{amount}{{{store}}}",
                f"take up to {stock(amount, store)} from the rival{too_late}",
            )
        case "breach":
            return f"rival loses\xa0{amount}\xa0more", f"the rival discards {counted(amount, 'more card')}"
        case "ambush":
            lost = counted(amount, "Military card")
            return f"attacker loses\xa0{amount}{{military}}", f"the attacker discards {lost}"
        case "shelter":
            return f"lose\xa0{amount}\xa0fewer", f"discard {counted(amount, 'card')} fewer"


def _keywords(design: Design) -> list[tuple[str, str]]:
    lines = []
    if worlds := design.needs_worlds:
        needs = f"It can be played only with {counted(worlds, 'World')} in your tableau."
        lines.append((f"Needs {worlds}{{world}} in your tableau.", needs))
    if design.defensive:
        lines.append(("Defensive.", f"Defensive: it adds {design.value} to your defence."))
    if design.swift:
        lines.append(("Free\xa0action.", "Playing it takes no action."))
    if design.eats:
        lines.append((f"Eats\xa0{design.eats}{{food}}", f"It eats {design.eats} food after each victory."))
    return lines


def _effects(design: Design) -> list[tuple[str, str]]:
    lines = []
    for when, effects in groupby(design.effects, key=lambda effect: effect.when):
        short, long = zip(*map(_effect_text, effects), strict=True)
        lines.append((f"{_TRIGGERS[when][0]}: {', '.join(short)}", f"{_TRIGGERS[when][1]}, {listed(long)}."))
    return lines


def printed(design: Design) -> str:
    """The text on a card: its keywords on one line, and then a line for each trigger."""
    keywords = " ".join(short for short, _ in _keywords(design))
    return "\n".join(filter(None, [keywords, *(short for short, _ in _effects(design))]))


def explained(cards: Cards, card: Card) -> str:
    design, kind = cards.designs[card], KIND_OF[card]
    cost = f" It costs {stock(design.cost, 'goods')} to play." if design.cost else ""
    lines = [f"{kind.title()}, value {design.value}.{cost}"]
    lines += [long for _, long in _keywords(design) + _effects(design)]
    for trait in design.traits:
        softened = listed(
            catastrophe.name for catastrophe in cards.catastrophe if catastrophe.softened_by == trait
        )
        lines.append(f"It has {trait.title()}" + (f", which softens {softened}." if softened else "."))
    return "\n".join(lines)


def _some_cards(count: int, kinds: tuple[Kind, ...], dearest: bool) -> str:
    which = "" if kinds in ((), KINDS) else listed((kind.title() for kind in kinds), "or") + " "
    return counted(count, f"{which}card") + (" of the highest value" if dearest else "")


def _each(every: int, measure: Measure) -> str:
    if measure in ("food", "goods", "defence"):
        return stock(every, measure)
    return f"{measure.title()} card" if every == 1 else f"{every} {measure.title()} cards"


def catastrophe_printed(catastrophe: Catastrophe) -> str:
    kinds = "/".join(f"{{{kind}}}" for kind in catastrophe.kinds) or (
        "card" if catastrophe.takes == 1 else "cards"
    )
    best = "best " if catastrophe.dearest else ""
    hand = ", hand too" if catastrophe.hand_too else ""
    every = f" {catastrophe.every}" if catastrophe.every > 1 else "\xa0"
    return f"Lose {catastrophe.takes} {best}{kinds}{hand}\n1 fewer per{every}{{{catastrophe.softened_by}}}"


def catastrophe_explained(catastrophe: Catastrophe, extra: int = 0) -> str:
    place = "tableau or hand" if catastrophe.hand_too else "tableau"
    lost = _some_cards(catastrophe.takes + extra, catastrophe.kinds, catastrophe.dearest)
    each = _each(catastrophe.every, catastrophe.softened_by)
    return f"Everyone discards {lost} from their {place}: one fewer for every {each} that they have."


def owed(debt: Debt) -> str:
    """A debt in words, such as '2 Military cards from your tableau'."""
    place = "tableau or hand" if debt.place == "either" else debt.place
    return f"{_some_cards(debt.count, debt.kinds, debt.dearest)} from your {place}"


def forecast(fight: Battle) -> list[str]:
    """The sentences that tell an attacker what an attack would bring."""
    lines = []
    if fight.takes:
        meal = f" Your army eats {fight.eats} food." if fight.eats else ""
        lines.append(f"They discard {counted(fight.takes, 'card')}.{meal}")
    reasons = {"repulsed": "Driven back", "ambush": "Ambushed", "hunger": "Short of food"}
    lines += [f"{reasons[cause]}: you discard {counted(n, 'Military card')}." for cause, n in fight.losses]
    return lines or ["Nothing happens, and the action is spent."]
