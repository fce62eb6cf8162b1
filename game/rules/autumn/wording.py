"""What the cards say, made from the data that the rules execute. A word in braces stands for its symbol."""

from itertools import groupby

from game.prose import counted, listed
from game.rules.autumn.pieces import KINDS, Card, Cards, Catastrophe, Design, Effect, Kind, Measure, When
from game.rules.autumn.realm import Battle, Debt, Realm

_TRIGGERS: dict[When, tuple[str, str]] = {  # as printed, and in full
    "play": ("Play", "When you play it"),
    "recycle": ("Recycle", "When you recycle it, from hand or tableau"),
    "explore": ("Explore", "Whenever you play another World"),
    "turn": ("Each turn", "As each of your turns begins"),
    "victory": ("Victory", "When your attack wins"),
    "beaten": ("If beaten", "When a rival's attack beats you"),
    "catastrophe": ("Catastrophe", "In every catastrophe"),
    "score": ("Score", "While it is in your tableau"),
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
        case "glory":
            return f"+{amount}{{score}}", f"gain {amount} glory, which adds to your score unless you fall"
        case "raze":
            return "raze their\xa0best", "raze: the rival must give up a card of the highest value"
        case "annex":
            return "annex", "annex the card that the rival gives up: it joins your tableau for nothing"
        case "bonus":
            assert effect.per
            every = f"{effect.every}" if effect.every > 1 else ""
            each = _each(effect.every, effect.per)
            return (
                f"+{amount} per\xa0{every}{{{effect.per}}}",
                f"it scores {amount} more for every {each} that you have",
            )
        case "ambush":
            lost = counted(amount, "Military card")
            return f"attacker loses\xa0{amount}{{military}}", f"the attacker discards {lost}"
        case "shelter":
            return f"lose\xa0{amount}\xa0fewer", f"discard {counted(amount, 'card')} fewer"


def _conditions(design: Design) -> list[tuple[str, str]]:
    """The keywords that a card in a tableau can do without. Its shield still marks it as Defensive."""
    lines = []
    if worlds := design.needs_worlds:
        needs = f"It can be played only with {counted(worlds, 'World')} in your tableau."
        lines.append((f"Needs {worlds}{{world}} first.", needs))
    if design.defensive:
        lines.append(("Defensive.", f"Defensive: it adds {design.value} to your defence."))
    if design.swift:
        lines.append(("Free\xa0action.", "Playing it takes no action."))
    return lines


def _appetite(design: Design) -> list[tuple[str, str]]:
    if not design.eats:
        return []
    short, long = f"Eats\xa0{design.eats}{{food}}", f"After each victory it eats {design.eats} food."
    if design.deserts:
        return [
            (f"{short} or deserts", f"{long} Unfed, it deserts: discard it before it does anything else.")
        ]
    return [(f"{short} or lose\xa01{{military}}", f"{long} If the army is short, discard one Military card.")]


def _effects(design: Design, but: When | None = None) -> list[tuple[str, str]]:
    lines = []
    for when, effects in groupby(design.effects, key=lambda effect: effect.when):
        if when == but:
            continue
        label, clause = _TRIGGERS[when]
        if when == "recycle" and design.swift_recycle:
            label, clause = "Free recycle", f"{clause}, which takes no action"
        short, long = zip(*map(_effect_text, effects), strict=True)
        lines.append((f"{label}: {', '.join(short)}", f"{clause}, {listed(long)}."))
    return lines


def printed(design: Design) -> str:
    """The text on a card: its keywords on one line, and then a line for each instruction."""
    keywords = " ".join(short for short, _ in _conditions(design))
    instructions = [short for short, _ in _appetite(design) + _effects(design)]
    return "\n".join(filter(None, [keywords, *instructions]))


def abilities(design: Design) -> str:
    """The part of a card's text that still matters once it has been played."""
    return "\n".join(short for short, _ in _appetite(design) + _effects(design, but="play"))


def abilities_in_brief(design: Design) -> list[str]:
    """The same as `abilities`, each in a few symbols, for a card that has room for only a line."""
    parts = [f"\u2212{design.eats}{{food}}"] if design.eats else []
    for effect in design.effects:
        words = _effect_text(effect)[0].replace(" per\xa0", "/")
        if effect.do in ("raze", "breach", "ambush", "shelter", "foresee"):
            words = effect.do
        elif effect.do == "draw":
            words = f"{effect.amount}{{{effect.deck}}}"
        if effect.when in ("recycle", "explore", "turn", "score"):
            parts.append(f"{{{effect.when}}}{words}")
        elif effect.when != "play":
            parts.append(words)
    return parts


def recycling(design: Design) -> str:
    """A note that says what recycling a card brings, such as 'Recycle for 4 goods'."""
    rewards = []
    for effect in design.effects_on("recycle"):
        if effect.deck:
            rewards.append(counted(effect.amount, f"{effect.deck.title()} card"))
        elif effect.do == "foresee":
            rewards.append("foresight")
        else:
            each = f" per {effect.per.title()}" if effect.per else ""
            rewards.append(stock(effect.amount, effect.do) + each)
    verb = "Free recycle" if design.swift_recycle else "Recycle"
    return f"{verb} for {listed(rewards) or 'nothing'}"


def explained(cards: Cards, card: Card) -> str:
    design, kind = cards.designs[card], cards.kind_of[card]
    cost = f" It costs {stock(design.cost, 'goods')} to play." if design.cost else ""
    lines = [f"{kind.title()}, value {design.value}.{cost}"]
    lines += [long for _, long in _conditions(design) + _appetite(design) + _effects(design)]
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
    count = f"1 in {catastrophe.one_in}" if catastrophe.one_in else catastrophe.takes
    best = ", best\xa0first" if catastrophe.dearest else ""
    hand = ", hand too" if catastrophe.hand_too else ""
    every = f" {catastrophe.every}" if catastrophe.every > 1 else "\xa0"
    return f"Lose {count} {kinds}{best}{hand}\n1 fewer per{every}{{{catastrophe.softened_by}}}"


def catastrophe_explained(catastrophe: Catastrophe, extra: int = 0) -> str:
    place = "tableau or hand" if catastrophe.hand_too else "tableau"
    if catastrophe.one_in:
        share = _some_cards(catastrophe.one_in, catastrophe.kinds, dearest=False)
        more = f", and {extra} more" if extra else ""
        best = ", highest value first" if catastrophe.dearest else ""
        hand = ", from there or from their hand" if catastrophe.hand_too else ""
        lost = f"one in every {share} in their tableau{more}{best}{hand}"
    else:
        taken = _some_cards(catastrophe.takes + extra, catastrophe.kinds, catastrophe.dearest)
        lost = f"{taken} from their {place}"
    each = _each(catastrophe.every, catastrophe.softened_by)
    return f"Everyone discards {lost}: one fewer for every {each} that they have."


def saviours(cards: Cards, catastrophe: Catastrophe, realm: Realm) -> str:
    """What softens a catastrophe for a realm, such as 'Marble and Granary'. It is empty if nothing does."""
    if not realm.threatened(cards, catastrophe):
        return ""
    measure = catastrophe.softened_by
    held = realm.measure(cards, measure)
    found = []
    if held >= catastrophe.every:
        if measure in ("food", "goods"):
            found.append(stock(held, measure))
        else:
            found += [cards.name(card) for card in realm.tableau if Realm((card,)).measure(cards, measure)]
    found += [cards.name(card) for card in realm.tableau if cards.effects["catastrophe"][card]]
    return listed(dict.fromkeys(found))


def owed(debt: Debt, whose: str = "your") -> str:
    """A debt in words, such as '2 Military cards from your tableau'."""
    place = "tableau or hand" if debt.place == "either" else debt.place
    return f"{_some_cards(debt.count, debt.kinds, debt.dearest)} from {whose} {place}"


def forecast(fight: Battle) -> list[str]:
    """The sentences that tell an attacker what an attack would bring."""
    lines = []
    if fight.takes:
        meal = f" Your army needs {fight.eats} food." if fight.eats else ""
        lost = _some_cards(fight.takes, KINDS, fight.razes)
        lines.append(f"You annex {lost}.{meal}" if fight.annexes else f"They discard {lost}.{meal}")
    if fight.glory:
        lines.append(f"You gain {fight.glory} glory.")
    if fight.deserters:
        lines.append(f"Short of food: {counted(len(fight.deserters), 'Military card')} will desert.")
    reasons = {"repulsed": "Driven back", "ambush": "Ambushed", "hunger": "Short of food"}
    lines += [f"{reasons[cause]}: you discard {counted(n, 'Military card')}." for cause, n in fight.losses]
    return lines or ["Nothing happens, and the action is spent."]
