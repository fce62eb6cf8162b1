"""What the app tells people about Geoengineering 101."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from game.guide import Feat, Guide, Story, counts
from game.prose import counted, listed, times
from game.rules.geoengineering import events, moves


def _feats(story: Story) -> Iterator[Iterable[Feat]]:
    yield _blows(story)
    runs = [(e.run.owner, e.run) for e in story.all(events.Ran) if e.run.owner is not None]
    yield counts(
        (seat for seat, run in runs if run.twists), lambda n: f"Set off a program's twist {times(n)}."
    )
    yield _first_losses(story)
    yield counts((e.seat for e in story.all(events.Added)), lambda n: f"Launched {counted(n, 'program')}.")


def _blows(story: Story) -> Iterator[Feat]:
    """The regions that a program cost its owner's rivals, as soon as it ran."""
    for ran, lost in pairwise(story.events):
        if isinstance(ran, events.Ran) and isinstance(lost, events.Lost) and ran.run.owner is not None:
            regions = [
                story.cards.regions[each.region].name for each in lost.losses if each.owner != ran.run.owner
            ]
            what = listed(regions) if len(regions) < 3 else f"{len(regions)} rival regions"
            yield Feat(
                ran.run.owner,
                len(regions),
                f"Ruined {what} with {story.cards.programs[ran.run.program].name}.",
            )


def _first_losses(story: Story) -> Iterator[Feat]:
    turns, unharmed = 0, set(range(len(story.names)))
    for event in story.events:
        if isinstance(event, events.Warmed):
            turns += 1
        elif isinstance(event, events.Lost):
            for seat in sorted(unharmed & {each.owner for each in event.losses}):
                unharmed.remove(seat)
                yield Feat(seat, turns, f"Kept every region until the world had warmed {times(turns)}.")
    yield from (Feat(seat, turns + 1, "Never lost a region.") for seat in sorted(unharmed))


GUIDE = Guide(
    turn="Carry out the first program in the queue, and add a secret one of yours to its end. Then the "
    "world warms.",
    to_win="Be the last with a region that the climate has not ruined.",
    weight="medium",
    secrets="hands",
    knock_outs=True,
    placed_by="Rivals outlasted",
    where_to_start="Best with four or more. First see which markers are nearest to your flags.",
    notes={
        moves.Queue: "Queue a program. It runs after all those in the queue, in a warmer world. Push the "
        "markers away from your own flags, and towards the others'.",
        moves.Reveal: "Turn over the first program in the queue. It runs whoever queued it, and a region is "
        "lost when a marker reaches its flag.",
    },
    feats=_feats,
)
