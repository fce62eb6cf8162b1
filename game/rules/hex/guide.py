"""What the app tells people about A Hex on Both Your Houses."""

from collections.abc import Iterable, Iterator

from game.guide import Feat, Guide, Story, counts, totals
from game.prose import counted
from game.rules.hex import events, moves


def _feats(story: Story) -> Iterator[Iterable[Feat]]:
    retreats = story.all(events.Retreated)
    yield (
        Feat(1 - e.seat, e.spice, f"Carried off {e.spice} spice in one raid.")
        for e in retreats
        if not e.burnt
    )
    yield totals(
        ((e.seat, e.spice) for e in retreats if e.burnt), lambda n: f"Burnt {n} spice rather than give it up."
    )
    yield counts((e.seat for e in story.all(events.Attacked)), lambda n: f"Raided {counted(n, 'mine')}.")
    yield (
        Feat(e.seat, e.spice, f"Mined {e.spice} spice in a single turn.") for e in story.all(events.Exploited)
    )


GUIDE = Guide(
    turn="Your mines yield spice, and you pay 1 for your ship. Then explore and build a mine, or raid a "
    "rival's.",
    to_win="Keep paying for your ship when the other house cannot.",
    weight="light",
    secrets="none",
    knock_outs=False,
    where_to_start="The quickest to learn for two. Build mines early, and raid once they stop yielding.",
    notes={
        moves.Pay: "Your ship costs 1 spice a turn. Pay from the mine that is most likely to be raided, and "
        "keep your hold for last.",
        moves.Place: "Lay the new tile beside your ship, or as near as there is room. The further it is from "
        "the other ship, the safer a mine there will be.",
        moves.Expand: "Move to a free tile, and a mine is built there. It yields 1 spice a turn until Decay "
        "comes.",
        moves.Exterminate: "You can raid a mine instead of exploring. It is destroyed, and its spice is "
        "yours unless its owner pays to burn it.",
        moves.SlashAndBurn: "You are being raided. Run away, and the raider gets the mine's spice. Or pay 1 "
        "to burn it, which is worth it for a rich mine.",
    },
    feats=_feats,
)
