"""What cards give to the seat whose turn it is."""

from msgspec.structs import replace

from game.piles import without
from game.rules.kings import events
from game.rules.kings.pieces import Card, Deed, Effect
from game.rules.kings.position import Position
from game.state import Tell


def reward(position: Position, deed: Deed, tell: Tell) -> None:
    """Pay every bonus on the table that waits for this deed."""
    position.turn = replace(position.turn, deeds=(*position.turn.deeds, deed))
    bonuses = position.cards.bonuses[deed]
    for card in position.realms[position.seat].table:
        if card in bonuses:
            grant(position, bonuses[card], card, tell)


def grant(position: Position, gain: Effect, card: Card, tell: Tell) -> None:
    """Give the gain of this card, or of its power or its bonus."""
    if any(gain.goods):
        position.turn = replace(position.turn, goods=position.turn.goods.plus(gain.goods))
    if gain.record or gain.keep or gain.seize:
        turn = position.turn
        position.update_turn(
            records=turn.records + gain.record,
            keeps=turn.keeps + gain.keep,
            seizures=turn.seizures + gain.seize,
        )
    if gain.advance:
        _advance(position, gain.advance, card, tell)
    if gain.lore:
        gain_lore(position, events.GainedLore(position.seat, gain.lore, "card", card), tell)
    if gain.draw:
        draw(position, gain.draw, tell)
    if gain.summon:
        for _ in range(gain.summon):
            _summon(position, tell)


def _advance(position: Position, steps: int, card: Card, tell: Tell) -> None:
    """Climb the technology track. Each step beyond its top gives a point of lore instead."""
    climbed = min(steps, len(position.cards.technology) - position.realm.technology)
    if climbed:
        position.update_realm(technology=position.realm.technology + climbed)
        tell(events.Advanced(position.seat, position.realm.technology, card))
    if steps > climbed:
        gain_lore(position, events.GainedLore(position.seat, steps - climbed, "top", card), tell)


def gain_lore(position: Position, gained: events.GainedLore, tell: Tell) -> None:
    realm = position.realms[position.seat]
    position.realms[position.seat] = replace(realm, lore=realm.lore + gained.lore)
    tell(gained)


def _summon(position: Position, tell: Tell) -> None:
    deck = position.decks[position.seat]
    both = deck + position.realm.discards
    places = [place for place, card in enumerate(both) if card in position.cards.family]
    if not places:
        return
    place = position.chance.pick(places)
    if place < len(deck):
        position.decks[position.seat] = deck[:place] + deck[place + 1 :]
    else:
        position.update_realm(discards=without(position.realm.discards, both[place]))
    position.to_hand(both[place])
    tell(events.Summoned(position.seat, both[place]))


def draw(position: Position, count: int, tell: Tell) -> None:
    deck = position.decks[position.seat]
    if len(deck) < count and position.realm.discards:
        shuffled = position.chance.shuffled(position.realm.discards)
        position.update_realm(discards=())
        position.update_turn(shown=tuple(sorted(position.hand + deck)))  # anyone who counts cards knows these
        deck = (*shuffled, *deck)
        tell(events.Reshuffled(position.seat))
    if drawn := tuple(sorted(deck[-count:])):
        position.decks[position.seat] = deck[:-count]
        position.hand = tuple(sorted(position.hand + drawn))
        tell(events.Drew(position.seat, len(drawn)))
        tell(events.Saw(position.seat, drawn, only=(position.seat,)))
