"""A first game, in three turns: a great work, the technology track, and an ancestor."""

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
from game.rules.kings.pace import (
    PlayAndUse,
    PlayHand,
    PrepareAndBuild,
    PrepareAndRecord,
    StopAndRemove,
    TakeWith,
)
from scenes.games.kings.first_tutorial import FIRST_STEPS
from scenes.kit.tutorial import Tutorial, do, say, watch

_BUILDING = (Play("highlands"), Play("mine"), Build("beacon"))
_THE_REST = (Play("farmland"), Play("poet"), Play("professor"))
_ENGINEERING = (Play("mine"), Play("plant"), UsePower("plant"), Play("professor"), UsePower("professor"))
_RECORDING = (Play("historian"), Record("princess"))

TUTORIAL = Tutorial(
    seed=246059,
    in_old_saves=FIRST_STEPS,
    steps=(
        say(
            "Your empire is 36 cards, and you lose some every turn. Spend them on great works, ancestors, "
            "technology and lore. The most points wins.",
            "tally/0/work",
            "tally/0/lore",
        ),
        say(
            "You draw five cards a turn, and may play them all. Territories give resources, which last until "
            "the turn ends. The Highlands and the Mine give 1 stone and 3 coal.",
            "hand/highlands/0",
            "hand/mine/0",
        ),
        do(
            "That is just what the Eternal Flame costs. A work glows when your hand can pay for it. Click "
            "it to play those two cards, and build it for 5 points.",
            *_BUILDING,
            routine=PrepareAndBuild(_BUILDING, deeds_before=0),
        ),
        do(
            "Click Play all. The Poet gives 1 lore, which is a point. The Professor climbs a step in "
            "technology: the first is worth only 1 point, but the last is worth 120.",
            *_THE_REST,
            about=("hand",),
            routine=PlayHand(_THE_REST, deeds_before=len(_BUILDING)),
        ),
        do(
            "The gold band on a card is its power. Click the Poet to pay 1 grain for 2 more lore. If you "
            "forget, a power that only scores is used for you as your turn ends.",
            UsePower("poet"),
        ),
        watch(StopPlaying()),
        do(
            "With nothing left to do, play stops by itself. Every turn you must then lose one played card, "
            "or all your unplayed ones, for good. You need grain least, so drag the Farmland to Oblivion.",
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
            "The Professor's power needs steam, which the Plant makes from the Mine's coal. Drop him on your "
            "resources. That plays all three and uses both powers, so you climb 3 steps.",
            *_ENGINEERING,
            about=("hand",),
            routine=PlayAndUse(_ENGINEERING, deeds_before=0),
        ),
        do(
            "Played cards can be stolen! The black label on Bobbin's King says that it costs 2 discards. "
            "Drag it onto your Citadel, and the card that you need least goes too. To choose both, click "
            "it twice.",
            Take(1, "king"),
            Pay("citadel"),
            Pay("quarry"),
            about=("hand",),
            routine=TakeWith(Take(1, "king"), ("citadel", "quarry"), deeds_before=len(_ENGINEERING)),
        ),
        do(
            "The King gives gold, which counts as any resource, but it would buy nothing now. Once a turn "
            "you may discard a card for 1 lore: drag it to the book. Discards return when you reshuffle.",
            WriteLore("king"),
        ),
        watch(StopPlaying()),
        do(
            "Drag the Mine to Oblivion. You have other Mines, and Professors are precious.",
            RemovePlayed("mine"),
        ),
        watch(Play("farmland"), Play("poet"), UsePower("poet"), Play("duke"), WriteLore("prince")),
        watch(StopPlaying(), RemovePlayed("farmland")),
        say("A Historian can record one red card, a Family Member, as an ancestor.", "hand/historian/0"),
        do(
            "Drag the Princess to the faces under your score: your Lineage. That plays the Historian for "
            "you. She leaves your deck, and scores 2. Different ancestors make a set, and all six score 32.",
            *_RECORDING,
            about=("hand",),
            routine=PrepareAndRecord(_RECORDING, deeds_before=0),
        ),
        do(
            "You can also play cards one by one, and hold the rest back. Drag a Library to your table. It "
            "gives 1 lore, and will save one unplayed card, even if that is your only one.",
            Play("library"),
        ),
        do(
            "Now try the other removal, which spares every card that you played. Drag an unplayed card to "
            "Oblivion. That stops play, and removes all that you have not played.",
            StopPlaying(),
            RemoveUnplayed(),
            about=("hand",),
            routine=StopAndRemove((), deeds_before=3, removal=RemoveUnplayed()),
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
    ),
)
