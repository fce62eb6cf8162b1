"""A first game: save one region from the heat, and sink another with a storm."""

from game.rules.geoengineering import RULES
from game.rules.geoengineering.moves import Queue, Reveal
from scenes.kit.tutorial import Tutorial, do, say, watch

_PROGRAM = {program.name: kind for kind, program in enumerate(RULES.cards.programs)}
_REGION = {region.name: number for number, region in enumerate(RULES.cards.regions)}

CLOUDS = _PROGRAM["Artificial Clouds"]
EASTERN_US, SOUTHERN_US = _REGION["Eastern US"], _REGION["Southern US"]

_STEPS = (
    say(
        "The world is overheating. You lead the four regions with a diamond, such as Eastern US. "
        "The last player with a region left wins.",
        f"region/{EASTERN_US}",
    ),
    say(
        "Eastern US is in the Temperate zone. If that zone's temperature climbs from 2 to your flag "
        "at 6, it is lost for good. And it climbs by 1 every turn!",
        "track/6",
        f"flag/{EASTERN_US}/heat",
    ),
    do(
        "Your cards are programs that change the weather. White Roofs cools the zone that you choose. "
        "Drag it onto Temperate, to protect Eastern US. As you do, pale steps show its effect.",
        Queue(_PROGRAM["White Roofs"], "temperate"),
    ),
    watch(Queue(_PROGRAM["Ocean Foam"], "subtropical")),
    say(
        "Nothing happens yet. Your program waits face down in the queue, shuffled with one of "
        "Bobbin's. You each add one more before the first turn.",
        "queue",
    ),
    say(
        "Rain and storms destroy regions too. Bobbin's Southern US is lost if the Subtropical storm "
        "reaches 10. It is at 5 now.",
        f"region/{SOUTHERN_US}",
        f"flag/{SOUTHERN_US}/storm",
        "marker/5",
    ),
    do(
        "So attack! Artificial Clouds cools a zone by 3, but adds a roll of the die to its storm. "
        "Drag it onto Subtropical, where you have nothing to lose.",
        Queue(CLOUDS, "subtropical"),
    ),
    watch(Queue(_PROGRAM["Iceberg Tow"], "tropical")),
    say(
        "Every turn starts by running the program at the front of the queue, whoever put it there. "
        "There is nothing to decide, so it turns over by itself.",
        "queue",
    ),
    watch(Reveal()),
    say(
        "Ocean Foam made Subtropical cooler and drier, and the small screen shows by how much. Now you "
        "must add a program to the back of the queue.",
        "report/1",
        "marker/3",
        "marker/4",
    ),
    do(
        "The line under a card's bar is its twist: an extra, if the bar comes true. This bar is gold, as "
        "your first Artificial Clouds will have run. So two dice of storm! Drag it onto Subtropical too.",
        Queue(CLOUDS, "subtropical"),
    ),
    watch(Reveal(), Queue(_PROGRAM["Great Green Wall"], "tropical")),
    say(
        "Bobbin turned over your White Roofs. It cooled Temperate by 4, half of it from its twist. "
        "But every zone warmed by 1 after your turn, and again after Bobbin's.",
        "track/6",
    ),
    say(
        "You draw after each turn of yours, so you hold six cards again. Now the next program runs.",
        "hand",
    ),
    watch(Reveal()),
    do(
        "A program waits 4 turns, so cool a zone before it is in danger. Arctic Refreeze names its "
        "own zones, and cools Temperate. Drag it straight onto the queue.",
        Queue(_PROGRAM["Arctic Refreeze"]),
    ),
    watch(Reveal(), Queue(_PROGRAM["Great Green Wall"], "tropical")),
    say(
        "Your first Artificial Clouds took the storm to 8. Here comes the second, with two dice!",
        "marker/5",
    ),
    watch(Reveal()),
    say(
        "2 and 6! The storm stops at 12, the end of its track. That is past the flag, so Southern US is "
        "lost. Bobbin has three regions left, and you have four.",
        f"region/{SOUTHERN_US}",
        "marker/5",
    ),
    say(
        "Now you choose. Look 4 turns ahead: keep the markers away from your flags, and push them at "
        "Bobbin's. Point at a card to see how far it could move them. The bulb suggests a move.",
        "hand",
    ),
)

# No note depends on whether shuffled programs are signed, so the same steps serve an old save.
TUTORIAL = Tutorial(seed=9063, steps=_STEPS, in_old_saves=_STEPS)
