"""What the app tells people about CO₂."""

from collections.abc import Iterable, Iterator

from game.guide import Feat, Guide, Story, counts
from game.prose import counted, times
from game.rules.co2 import events, moves


def _feats(story: Story) -> Iterator[Iterable[Feat]]:
    built = story.all(events.Built)
    yield (
        Feat(e.seat, e.points, f"Built a {e.source} plant in {e.region} for {e.points} points.")
        for e in built
    )
    goals = ((e.seat, story.cards.un_goals[e.un_goal]) for e in story.all(events.Claimed))
    yield (Feat(seat, goal.points, f"Claimed the UN goal {goal.name}.") for seat, goal in goals)
    yield counts((e.seat for e in built), lambda n: f"Built {counted(n, 'green plant')}.")
    yield counts(
        (e.seat for e in story.all(events.TookControl)), lambda n: f"Took control of a region {times(n)}."
    )
    yield (
        Feat(e.seat, e.level, f"Reached {e.level} expertise in {e.source}.")
        for e in story.all(events.Learned)
    )
    yield counts((e.seat for e in story.all(events.Attended)), lambda n: f"Went to a summit {times(n)}.")
    yield counts(
        (e.seat for e in story.all(events.Installed)), lambda n: f"Installed {counted(n, 'project')}."
    )
    yield counts((e.seat for e in story.all(events.Proposed)), lambda n: f"Proposed {counted(n, 'project')}.")


GUIDE = Guide(
    turn="Propose a project, install one, or build a plant on one. You may also move a scientist, trade a "
    "permit and play a card.",
    to_win="Score most, chiefly for green plants. If pollution reaches 500 ppm, everybody loses.",
    weight="heavy",
    secrets="hands",
    knock_outs=False,
    where_to_start="A whole evening. Have one of you play the lesson first.",
    notes={
        moves.Propose: "You have one action a turn. Proposing a project earns a grant, and is the first of "
        "three steps to a plant. Anybody may take the next step.",
        moves.Install: "Installing a proposed project costs a permit, and brings coins, cubes or permits. "
        "Then anybody can build on it.",
        moves.Build: "You can build a plant, which is where most points come from. It also keeps a fossil "
        "plant out of that region.",
        moves.Assign: "As a free move, put a scientist on a project. It earns you expertise in that source "
        "as your turn ends, and plants need expertise.",
        moves.Attend: "A scientist can go on to a summit. Once it is full, every speaker gains expertise.",
        moves.Buy: "As a free move, buy or sell one permit. You need one to install a project.",
        moves.PlayLobby: "As a free move, play a lobby card. Its main use needs the deed that it names, "
        "earlier in this turn. Its minor use needs nothing.",
        moves.Claim: "You have the plants for a UN goal. Claiming it costs 1 cube, and only one player can.",
        moves.Study: "Choose a source to gain expertise in. The leaders of each track earn income every "
        "decade.",
        moves.TakeIncome: "Share your income between coins and points. Coins build plants, so take them "
        "early on.",
        moves.Allot: "Move a permit from the market to a region. Whoever controls that region may spend it.",
        moves.Keep: "Keep one lobby card. The rest pass to the next player.",
        moves.Raise: "Bid for the first turn of this decade, or pass.",
    },
    feats=_feats,
)
