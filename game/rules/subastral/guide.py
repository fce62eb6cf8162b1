"""What the app tells people about Subastral."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.guide import Feat, Guide, Story, counts, totals
from game.prose import counted
from game.rules.subastral import events, moves


def _feats(story: Story) -> Iterator[Iterable[Feat]]:
    noted = [e for e in story.all(events.Took) if e.to == "journal"]
    yield (
        Feat(e.seat, len(e.pile), f"Noted {counted(len(e.pile), 'card')} at once, from cloud {e.cloud}.")
        for e in noted
    )
    biomes = Counter((e.seat, card.biome) for e in noted for card in e.pile)
    yield (
        Feat(seat, n, f"Gathered {counted(n, 'card')} of {story.cards.biomes[biome].name}.")
        for (seat, biome), n in biomes.items()
    )
    yield counts((seat for seat, _ in biomes), lambda n: f"Took notes on {counted(n, 'different biome')}.")
    yield totals(
        ((e.seat, len(e.pile)) for e in noted), lambda n: f"Filled a journal with {counted(n, 'card')}."
    )
    yield (
        Feat(
            e.seat, len(e.pile), f"Swept {counted(len(e.pile), 'card')} into their hand from cloud {e.cloud}."
        )
        for e in story.all(events.Took)
        if e.to == "hand"
    )


GUIDE = Guide(
    turn="Play a card onto the cloud with its number. Take a pile: one to its left for your hand, or one to "
    "its right for your journal.",
    to_win="Score most with your journal, for sets of different biomes and for your two largest piles.",
    weight="light",
    secrets="hands",
    knock_outs=False,
    start_here=True,
    where_to_start="A good first game for two to five. Nobody is attacked, and a turn is two moves.",
    notes={
        moves.Play: "Play a card onto the cloud with its number. A low card leaves more piles to its right, "
        "and those are the ones that go to your journal.",
        moves.Take: "Take another cloud's pile. One to the left refills your hand. One to the right goes to "
        "your journal, where it scores.",
        moves.StartPile: "Choose which new biome comes first. In your two largest piles each card scores the "
        "pile's number, so put later what you mean to collect.",
    },
    feats=_feats,
)
