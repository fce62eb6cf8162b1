"""A first game: build, raid, and be raided."""

from game.rules.hex.moves import Expand, Explore, Exterminate, Pay, Place, RunAway, SlashAndBurn
from scenes.tutorial.script import Tutorial, do, say, watch

TUTORIAL = Tutorial(
    seed=1,
    options={"first": "castle"},
    steps=(
        say(
            "This is your battleship. It costs 1 spice every turn. The house that can go on paying for "
            "longer wins.",
            "ship/0",
        ),
        say(
            "Spice comes from mines. Each of yours yields 1 as your turn begins, and keeps it.",
            "cell/0,0/mine",
        ),
        do("Every turn starts with the bill. Click your mine to pay its 1 spice.", Pay((0, 0))),
        do("One mine only covers the bill, so you need more. Click the pile to explore.", Explore()),
        do("Drag the new tile to the marked place beside your ship.", Place((0, 1))),
        do(
            "Now drag your ship onto it. A ship builds a mine on each free tile that it moves to.",
            Expand((0, 1)),
        ),
        watch(Pay((1, 0)), Explore(), Place((2, 0)), Expand((2, 0))),
        do(
            "Bobbin did the same. Your two mines have yielded 2 spice. Pay 1 from the older one.", Pay((0, 0))
        ),
        do(
            "Bobbin has left a mine unguarded. Instead of exploring, drag your ship onto it to destroy it.",
            Exterminate((1, 0)),
        ),
        watch(RunAway(), Pay((2, 0)), Explore(), Place((1, 1)), Expand((1, 1))),
        do(
            "Bobbin's ship is now beside one of your mines. An attacker takes a mine's spice, so pay from "
            "that one.",
            Pay((0, 1)),
        ),
        do(
            "Explore again: draw a tile, lay it, and move onto it.",
            Explore(),
            Place((1, -1)),
            Expand((1, -1)),
        ),
        watch(Pay((1, 1)), Exterminate((0, 1))),
        do(
            "You are attacked, and the mine is lost. Run away, and Bobbin takes its spice. Or slash and "
            "burn: "
            "it costs you 1, and nobody gets any. Try that.",
            SlashAndBurn(),
            Pay((0, 0)),
        ),
        say(
            "Decay lies among the last nine tiles. Once it is drawn no mine yields again, and you live on "
            "your savings.",
            "pile",
        ),
        say(
            "So build early, raid what is unguarded, and keep more spice than Bobbin. The game is yours "
            "from here. "
            "Point at anything to read about it, and the bulb suggests a move.",
            "house/0",
        ),
    ),
)
