"""What the app tells people about Oak Acres."""

from collections.abc import Iterable, Iterator

from game.guide import Feat, Guide, Story, counts
from game.prose import counted, times
from game.rules.oak import events, moves
from game.rules.oak.pieces import Leaf


def _feats(story: Story) -> Iterator[Iterable[Feat]]:
    def is_a_rivals_acorn(leaf: Leaf | None, seat: int) -> bool:
        rivals = [each for each in range(len(story.names)) if each != seat]
        return leaf is not None and leaf.icon == "acorn" and leaf.colour in rivals

    winds, turned = story.all(events.Blew), story.all(events.Turned)
    yield counts((e.seat for e in story.all(events.RescuedAcorn)), lambda n: f"Rescued an acorn {times(n)}.")
    yield counts(
        (e.seat for e in story.all(events.Raided) if is_a_rivals_acorn(e.leaf, e.seat)),
        lambda n: f"Fed a rival's acorn to a grey squirrel {times(n)}.",
    )
    yield counts(
        (e.seat for e in winds if e.onto is None for leaf in e.leaves if is_a_rivals_acorn(leaf, e.seat)),
        lambda n: f"Blew a rival's acorn into the pond {times(n)}.",
    )
    yield counts(
        (e.seat for e in winds if is_a_rivals_acorn(e.onto, e.seat)),
        lambda n: f"Buried a rival's acorn under leaves {times(n)}.",
    )
    yield counts(
        (e.seat for e in turned if e.leaf.icon == "acorn"), lambda n: f"Turned up {counted(n, 'acorn')}."
    )
    yield counts((e.seat for e in story.all(events.Looked)), lambda n: f"Looked under a leaf {times(n)}.")
    yield counts((e.seat for e in turned), lambda n: f"Turned over {counted(n, 'leaf', 'leaves')}.")


GUIDE = Guide(
    turn="Do one thing: hop to a leaf, look under it in secret, or turn it over and use what it hides.",
    to_win="Have the most acorns left uncovered when the last leaf falls. Bury the others', or blow them "
    "away.",
    weight="light",
    secrets="peeks",
    knock_outs=False,
    start_here=True,
    where_to_start="A good first game for children and for big groups. Turns take seconds.",
    notes={
        moves.Hop: "From the tree, hop to any green leaf. From a leaf, you can hop only to one with the "
        "same flower.",
        moves.Look: "Look under your leaf in secret, or turn it over for all to see. Look first: your own "
        "acorn is safer face down.",
        moves.Blow: "You have the wind. Blow a brown leaf onto a rival's acorn to cover it, or blow the "
        "acorn into the pond for good.",
        moves.Draw: "A tree brings new leaves, and the end of the game nearer. That suits whoever is ahead.",
        moves.Raid: "The grey squirrel turns a leaf of its colour, and eats any acorn there, even yours.",
        moves.Rescue: "Your acorn is in the open. Hop onto it from this flower to hide it in the pile again.",
    },
    feats=_feats,
)
