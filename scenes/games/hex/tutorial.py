"""A first game: build, raid, and be raided."""

from game.rules.hex.moves import Expand, Explore, Exterminate, Pay, Place, RunAway, SlashAndBurn
from game.rules.hex.pace import PayToBurn
from scenes.kit.tutorial import Tutorial, do, say, watch

_STEPS = (
    say(
        "You are House Castle, and this is your battleship. It costs 1 spice every turn. The house that "
        "can go on paying for longer wins.",
        "ship/0",
    ),
    say(
        "Spice comes from mines. Each of yours yields 1 as your turn begins, and keeps it.",
        "cell/0,0/mine",
    ),
    say(
        "Then comes the ship's bill, called the excise. Your one mine must pay it, and a move with no "
        "choice in it makes itself. That leaves nothing over, so you will also draw a tile to explore.",
        "excise",
        "pile",
    ),
    watch(Pay((0, 0)), Explore()),
    do("A new tile must touch your ship's tile. Drag it to the marked place.", Place((0, 1))),
    say(
        "Exploring ends with a move to a free tile, where you build a mine. This is the only free tile, "
        "so your ship will go there by itself. When there are several, you drag it to one.",
        "cell/0,1",
    ),
    watch(Expand((0, 1))),
    watch(Pay((1, 0)), Explore(), Place((2, 0)), Expand((2, 0))),
    do(
        "Bobbin did the same. Your two mines have yielded 2 spice, so you can start to save. Click the "
        "older mine to pay 1.",
        Pay((0, 0)),
    ),
    do(
        "Bobbin's ship has left this mine unguarded. Instead of exploring, drag your ship onto it. That "
        "destroys it, and leaves the tile free to build on later.",
        Exterminate((1, 0)),
    ),
    watch(RunAway(), Pay((2, 0)), Explore(), Place((1, 1)), Expand((1, 1))),
    do(
        "Bobbin's ship is now beside one of your mines. An attacker takes a mine's spice, so spend that "
        "first: click it.",
        Pay((0, 1)),
    ),
    do("More mines mean more spice, so explore again. Click the pile.", Explore()),
    do(
        "Lay the tile on the marked place, and your ship follows. When it has other tiles to choose "
        "from, drag the ship to the place instead, to lay the tile and build in one go.",
        Place((1, -1)),
    ),
    watch(Expand((1, -1))),
    watch(Pay((1, 1)), Exterminate((0, 1))),
    do(
        "You are attacked, and the mine is lost. Run away, and Bobbin takes its spice. Or slash and "
        "burn: it costs you 1, and nobody gets any. To burn it, click the marked mine, which pays.",
        SlashAndBurn(),
        Pay((0, 0)),
        routine=PayToBurn((0, 0)),
    ),
    say(
        "When Bobbin runs from a mine with spice on it, that spice goes to your hold, where it is safe. "
        "Later, you can pay from there too.",
        "house/0",
    ),
    say(
        "Decay lies among the last nine tiles. Once it is drawn, or the supply runs out, no mine yields "
        "again, and you live on your savings.",
        "pile",
        "supply",
    ),
    say(
        "So build early, raid what is unguarded, and keep more spice than Bobbin. The game is yours "
        "from here. Point at anything to read about it, and the bulb suggests a move.",
        "house/0",
    ),
)

# No ship is ringed by tiles in this lesson, so the same steps serve an old save.
TUTORIAL = Tutorial(seed=1, options={"first": "castle"}, steps=_STEPS, in_old_saves=_STEPS)
