"""The lesson as the first release taught it. A game that was saved in the middle of it goes on by this."""

from game.rules.kings.moves import (
    Build,
    Keep,
    Pay,
    Play,
    Record,
    RemovePlayed,
    RemoveUnplayed,
    StopPlaying,
    Take,
    UsePower,
    WriteLore,
)
from scenes.kit.tutorial import do, say, watch

FIRST_STEPS = (
    say(
        "Your empire is 36 cards, and you lose some every turn. Spend them on great works, ancestors, "
        "technology and lore. The most points wins.",
        "tally/0/work",
        "tally/0/lore",
    ),
    do(
        "You draw five cards a turn, and may play them all. Land gives resources. Drag the Highlands "
        "to your table, and then the Mine.",
        Play("highlands"),
        Play("mine"),
        about=("hand",),
    ),
    do(
        "You have 1 stone and 3 coal, just what the Eternal Flame costs. Resources are lost when your "
        "turn ends, so click it now to build it for 5 points.",
        Build("beacon"),
        about=("purse/stone", "purse/coal"),
    ),
    do(
        "Drag the Farmland and the Poet to your table. The Poet gives 1 lore, and each lore is a point.",
        Play("farmland"),
        Play("poet"),
    ),
    do(
        "An arrow on a card is a power: pay what is on its left, and get what is on its right. Click "
        "the Poet to turn 1 grain into 2 more lore.",
        UsePower("poet"),
    ),
    do(
        "Drag the Professor to your table to climb a step in technology. The first step is worth only "
        "1 point, but the last is worth 100.",
        Play("professor"),
    ),
    do("Your hand is empty, so click Stop playing.", StopPlaying()),
    do(
        "Every turn you must lose one played card, or all your unplayed ones, for good. Your empire "
        "needs grain least, so drag the Farmland to Oblivion.",
        RemovePlayed("farmland"),
    ),
    say(
        "The game ends when someone cannot draw five. Each card left then scores 1, but −1 for whoever "
        "has the most. That is now Bobbin, so your −36 has become +35.",
        "tally/1/draw",
        "tally/0/draw",
    ),
    watch(Play("king"), Play("historian"), Record("prince"), UsePower("historian"), Record("queen")),
    watch(StopPlaying(), RemoveUnplayed()),
    do(
        "Cards work best together. Drag the Mine, the Steam Power Plant and the Professor to your table.",
        Play("mine"),
        Play("plant"),
        Play("professor"),
        about=("hand",),
    ),
    do(
        "Click the Plant to burn coal for steam. Then click the Professor to spend the steam on 2 more "
        "steps.",
        UsePower("plant"),
        UsePower("professor"),
        about=("purse/coal", "purse/steam"),
    ),
    do(
        "Played cards can be stolen! Click Bobbin's King twice. Its black label says that it costs "
        "2 discards, so click the Quarry and then the Citadel.",
        Take(1, "king"),
        Pay("quarry"),
        Pay("citadel"),
        about=("hand",),
    ),
    do(
        "The King gives gold, which counts as any resource, but it would buy nothing now. Once a turn "
        "you may discard a card for 1 lore: drag it to the book. Discards return when you reshuffle.",
        WriteLore("king"),
    ),
    do(
        "Click Stop playing, and drag the Mine to Oblivion. You have other Mines, and Professors are "
        "precious.",
        StopPlaying(),
        RemovePlayed("mine"),
    ),
    watch(Play("farmland"), Play("poet"), UsePower("poet"), Play("princess"), UsePower("princess")),
    watch(StopPlaying(), RemovePlayed("farmland")),
    do(
        "Drag the Historian to your table. He can record one red card, a Family Member, as an ancestor.",
        Play("historian"),
        about=("hand",),
    ),
    do(
        "Drag the Princess to the faces under your score: your Lineage. She leaves your deck, and scores "
        "2. Different ancestors make a set, and all six score 32.",
        Record("princess"),
        about=("hand",),
    ),
    do("Drag a Library to your table. It gives 1 lore, and will save one unplayed card.", Play("library")),
    do(
        "Now try the other removal, which spares every card that you played. Click Stop playing, and "
        "then Remove 1 unplayed.",
        StopPlaying(),
        RemoveUnplayed(),
        about=("hand",),
    ),
    do(
        "Both cards would go, but your Library keeps one. You need steam, so drag the Plant to your "
        "discards.",
        Keep("plant"),
    ),
    say(
        "Your Stargazers are best at technology, so climb high and keep your Professors. The game is "
        "yours from here. Point at anything to read about it, and the bulb suggests a move.",
        "scientist/0",
    ),
)
