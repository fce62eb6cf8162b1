"""What the library, a newcomer and the results are told."""

from collections.abc import Iterable, Iterator

from game.guide import Feat, Guide, Story, counts
from game.prose import counted
from ninefold_example.rules.events import Played, Took
from ninefold_example.rules.moves import Play


def _feats(story: Story) -> Iterator[Iterable[Feat]]:
    yield counts((took.seat for took in story.all(Took)), lambda n: f"Took {counted(n, 'trick')}.")
    # Even a player who took no trick has a highest card.
    yield [
        Feat(played.seat, played.card.rank, f"Played the {story.cards.name(played.card)}.")
        for played in story.all(Played)
    ]


GUIDE = Guide(
    turn="Play one card, of the suit that was led if you have one.",
    to_win="Take more tricks than the other player.",
    weight="light",
    secrets="hands",
    knock_outs=False,
    notes={Play: "The higher card of the suit led takes the trick, and its player leads the next."},
    feats=_feats,
)
