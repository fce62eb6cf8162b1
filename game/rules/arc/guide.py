"""What the app tells people about ARC."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.guide import Feat, Guide, Story, counts, totals
from game.prose import counted, times
from game.rules.arc import events, moves


def _feats(story: Story) -> Iterator[Iterable[Feat]]:
    yield (
        Feat(e.seat, 1, f"Tore the {story.cards.name(e.tile)} from {story.names[e.rival]}'s ARC.")
        for e in story.all(events.Seized)
    )
    yield totals(
        ((e.seat, e.loot.supply + e.loot.energy) for e in story.all(events.Raided)),
        lambda n: f"Raided rivals for {n} in energy and supply.",
    )
    yield counts(
        (e.seat for e in story.all(events.Deflected)),
        lambda n: f"Stopped {counted(n, 'attack')} with shields.",
    )
    yield counts((e.seat for e in story.all(events.Woke)), lambda n: f"Woke {counted(n, 'new crew member')}.")
    yield counts(
        (e.seat for e in story.all(events.Drew) if e.tile in story.cards.structures),
        lambda n: f"Found {counted(n, 'structure')} out in the dark.",
    )
    yield counts((e.seat for e in story.all(events.Struck)), lambda n: f"Was hit by {counted(n, 'missile')}.")
    orders = Counter((e.seat, story.cards.name(e.tile)) for e in story.all(events.Ordered))
    yield (Feat(seat, n, f"Worked the {tile} {times(n)}.") for (seat, tile), n in orders.items())


GUIDE = Guide(
    turn="Move your crew, then give each an order where they stand. Every round ends with giving up a tile.",
    to_win="Be the last ship with a tile left and crew aboard.",
    weight="medium",
    secrets="peeks",
    knock_outs=True,
    placed_by="Rounds flown",
    where_to_start="Try it with two first. Keep somebody in the Hangar, as new tiles are your time.",
    notes={
        moves.Attach: "Attach the tile edge to edge. A compact ship is safer, since tiles that are cut off "
        "drift away.",
        moves.Post: "Move each crew member to the tile where they should work this round. They stay there "
        "until you move them again.",
        moves.Order: "Each crew member may act once: take the tile's cargo, pay its cost, and do what it "
        "says. Collect energy before you spend it.",
        moves.Aim: "Choose whom to attack. A shield stops one attack, and is spent.",
        moves.Remove: "These are the next tiles in the deck. Discard one that you fear, or that a rival "
        "would get.",
        moves.Pay: "A hazard! Pay its damage from your stores. If you cannot, it costs a tile.",
        moves.Jettison: "Give up any tile. Its crew and cargo go with it, and so does whatever it cuts off. "
        "Point at one to see what you would lose.",
        moves.Starve: "Short of supply, you lose a crew member. A farm would prevent the next loss.",
    },
    feats=_feats,
)
