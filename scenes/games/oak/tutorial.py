"""A first game: look before you turn, rescue your own acorn, and bury Bobbin's."""

from game.rules.oak.moves import Blow, Climb, Draw, Hop, Look, Raid, Rescue, Turn
from scenes.kit.tutorial import Tutorial, do, say, watch

_STEPS = (
    say(
        "You are the red squirrel. Three leaves hide a red acorn, and three hide Bobbin's blue ones. "
        "Whoever has more acorns left uncovered at the end wins.",
        "squirrel/0",
    ),
    do(
        "So hunt for Bobbin's, and keep yours safe. You do one thing each turn. From the tree you may "
        "hop to any green leaf. Drag your squirrel to the marked one.",
        Hop(11),
    ),
    watch(Hop(14)),
    do("What does your leaf hide? Click Look under. It takes your turn, but only you will see.", Look()),
    watch(Look()),
    do(
        "A wind, which can bury an acorn! It will wait here until someone turns the leaf. From a leaf "
        "you may hop only to the same flower, however far. Drag your squirrel to this orange one, or "
        "just click the leaf.",
        Hop(31),
    ),
    watch(Hop(21)),
    do(
        "An eye marks the leaf that Bobbin looked under. Every look may find an acorn, so click Look "
        "under again.",
        Look(),
        about=("leaf/14",),
    ),
    say(
        "One of Bobbin's acorns, and Bobbin has no idea! Leave it hidden, and come back with your wind.",
        "leaf/31",
        "glimpse",
    ),
    watch(Turn()),
    do(
        "Bobbin turned a leaf over to its brown side, and it is your acorn. Any wind could blow it away! "
        "You can rescue it only from a red flower. To change flowers, drag your squirrel to the tree.",
        Climb(),
        about=("leaf/21",),
    ),
    watch(Hop(1)),
    do("From the tree you can reach any flower. Drag your squirrel to this red one.", Hop(10)),
    watch(Look()),
    do(
        "Drag your squirrel onto your acorn. You go back to the tree, and the acorn is shuffled into the "
        "pile of leaves on the stump, to fall again hidden.",
        Rescue(21),
        about=("pile",),
    ),
    watch(Hop(17)),
    do(
        "Safe! Now for Bobbin's. Hop back to the leaf with your wind. Its corner shows what you saw.",
        Hop(11),
    ),
    watch(Look()),
    do(
        "Click your leaf to turn it over. That sends you back to the tree, and lets you use the icon.",
        Turn(),
    ),
    do(
        "A wind blows any brown leaf, even its own, onto another leaf or into the pond for good. Green "
        "leaves stay put. Drag the wind onto Bobbin's hidden acorn. Covered, it will not score.",
        Blow(11, 31),
    ),
    watch(Turn(), Blow(17, 1)),
    say(
        "Bobbin looked under this leaf, and has now covered it. Could it hide your acorn? Another wind "
        "could blow the cover off again.",
        "leaf/17",
    ),
    do("There are two more icons to meet. Hop to the marked leaf.", Hop(16)),
    watch(Hop(22)),
    do("You need not look first. It is quicker to take a chance, so click your leaf to turn it.", Turn()),
    do(
        "A grey squirrel! This one may turn any leaf with a yellow flower, and eats any acorn there, "
        "even yours. Drag it to the marked leaf.",
        Raid(12),
    ),
    watch(Look()),
    do(
        "It ate a purple acorn, and both went into the pond. Nobody plays purple, so no harm is done. "
        "Hop again.",
        Hop(18),
        about=("discards",),
    ),
    watch(Hop(5)),
    do(
        "Click your leaf. It hides a tree, which lets you draw: click the pile, and 3 more leaves fall.",
        Turn(),
        Draw(),
    ),
    watch(Look()),
    say(
        "A leaf also falls each round, and one more for each rescue. The game ends when the pile runs "
        "out, so use trees when ahead. A tie goes to fewer of your acorns in the pond, then to more "
        "acorns turned up.",
        "pile",
    ),
    say(
        "The game is yours from here. Look for blue acorns, and for winds to bury them with. On a red "
        "flower you are one hop from any rescue. Point at anything to read about it, and the bulb "
        "suggests a move.",
        "squirrel/0",
    ),
)

# The pile never runs out in this lesson, so the same steps serve an old save.
TUTORIAL = Tutorial(seed=1, steps=_STEPS, in_old_saves=_STEPS)
