"""What the app tells people about The Last Age of Kings."""

from collections.abc import Iterable, Iterator

from game.guide import Feat, Guide, Story, counts, totals
from game.prose import counted
from game.rules.kings import events, moves


def _feats(story: Story) -> Iterator[Iterable[Feat]]:
    works = [(e.seat, story.cards.works[e.work]) for e in story.all(events.Built)]
    yield (Feat(seat, work.points, f"Built the {work.name}, worth {work.points}.") for seat, work in works)
    yield (
        Feat(e.seat, e.step, f"Climbed to step {e.step} of technology.") for e in story.all(events.Advanced)
    )
    yield counts(
        (e.seat for e in story.all(events.Recorded)), lambda n: f"Recorded {counted(n, 'ancestor')}."
    )
    yield counts(
        (e.seat for e in story.all(events.Took)), lambda n: f"Took {counted(n, 'card')} from rivals."
    )
    yield counts((seat for seat, _ in works), lambda n: f"Raised {counted(n, 'great work')}.")
    head_starts = [(e.seat, e.lore) for e in story.all(events.Crowned)]
    gains = [(e.seat, e.lore) for e in story.all(events.GainedLore)]
    yield totals(head_starts + gains, lambda n: f"Gathered {n} lore.")


GUIDE = Guide(
    turn="Draw a hand, play its cards and spend what they give. Then remove a played card, or all the "
    "unplayed ones, for good.",
    to_win="Score most for great works, lineage, technology and lore before somebody's empire runs out.",
    weight="medium",
    secrets="hands",
    knock_outs=False,
    where_to_start="For those who like deck-building. Start with the preset empires.",
    notes={
        moves.Play: "Play cards for their resources, which last only for this turn. Gold stands in for any "
        "other.",
        moves.UsePower: "A played card's power works once a turn. Pay what is left of its arrow, and gain "
        "what is on the right.",
        moves.Build: "You can afford a great work. Its points are yours for good, however your empire "
        "shrinks.",
        moves.Record: "Record a Family Member in your Lineage. Sets of different ones score more and more, "
        "but the card leaves your deck.",
        moves.WriteLore: "Once a turn, a card that you have no use for can be discarded for a point of lore.",
        moves.Take: "A rival's played cards can be taken. Discard as many as the card shows, and it joins "
        "your hand and your empire.",
        moves.RemovePlayed: "Something must go for good: one card that you played, or all that you did not. "
        "The game ends when somebody cannot draw a full hand.",
        moves.Keep: "Choose an unplayed card to spare. It goes to your discards instead.",
    },
    feats=_feats,
)
