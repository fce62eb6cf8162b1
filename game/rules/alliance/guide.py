"""What the app tells people about Alliance and Empire."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.guide import Feat, Guide, Story, counts
from game.prose import counted
from game.rules.alliance import events, moves


def _feats(story: Story) -> Iterator[Iterable[Feat]]:
    name, kills = story.cards.name, [e for e in story.all(events.Fought) if e.clash.target_falls]
    by_unit = Counter((e.seat, e.card) for e in kills)
    yield (
        Feat(seat, n, f"{name(card)} destroyed {n} units.") for (seat, card), n in by_unit.items() if n > 1
    )
    yield (
        Feat(e.seat, e.clash.defence, f"Brought down {name(e.target)}, of Defence {e.clash.defence}.")
        for e in kills
    )
    yield counts((e.seat for e in kills), lambda n: f"Destroyed {counted(n, 'enemy unit')}.")
    marches = Counter((e.seat, e.card) for e in story.all(events.Marched))
    yield (Feat(seat, n, f"{name(card)} marched {n} times.") for (seat, card), n in marches.items() if n > 1)
    yield counts((e.seat for e in story.all(events.Deployed)), lambda n: f"Fielded {counted(n, 'unit')}.")


GUIDE = Guide(
    turn="Each of your units may move and then attack, and you may deploy more from your hand.",
    to_win="Get a unit into the enemy's zone, make a threat that nothing can stop, or destroy every enemy "
    "unit.",
    weight="medium",
    secrets="hands",
    knock_outs=False,
    keeps_scores=False,
    where_to_start="For those who like chess. Play one battle with two players before a campaign.",
    notes={
        moves.Deploy: "Put units in your own zone. You lose if one enemy gets into it, so spread them out to "
        "cover its whole width.",
        moves.PutBack: "Going second, you may shuffle weak cards back and draw others. Nobody draws after "
        "this.",
        moves.March: "Each unit may move once a turn, and then attack. Point at any unit to see where it "
        "can go, and end your turn when you are done.",
        moves.Attack: "Attack that equals or beats the target's Defence destroys it. Mind its own Attack: "
        "if that is above your unit's Defence, both fall.",
        moves.Stake: "Name the enemy cards that you would most like. If you win this battle, you keep one.",
        moves.Claim: "Take one of your stakes. It fights for you in the rest of the campaign.",
    },
    feats=_feats,
)
