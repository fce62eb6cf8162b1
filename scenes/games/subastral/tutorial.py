"""A first game: four turns, each with a different way to take a pile."""

from game.rules.subastral.moves import Play, StartPile, Take
from game.rules.subastral.pieces import Card
from scenes.kit.tutorial import Tutorial, do, say, watch

DESERT, SAVANNA, TAIGA, RAINFOREST, GRASSLAND, FOREST, CHAPARRAL, TUNDRA = range(8)


def _play(biome: int, number: int) -> Play:
    return Play(Card(biome, number), number)


TUTORIAL = Tutorial(
    seed=152,
    steps=(
        say(
            "This is your journal. You fill it with cards of eight landscapes, called biomes. The journal "
            "with the most points wins.",
            "journal/0",
        ),
        do(
            "Each turn you play one card, to take others. A card goes on the cloud with its number, so drag "
            "your rainforest 4 to cloud 4.",
            _play(RAINFOREST, 4),
        ),
        do(
            "Now take any other cloud's pile. Piles to the right of your card, towards the sun, go to your "
            "journal. Drag cloud 6's tundra into it.",
            Take(6, "journal"),
        ),
        say(
            "Tundra is your pile 1, and any more tundra will join it. Each new biome starts the next pile.",
            "journal/0/1/0",
        ),
        watch(_play(TAIGA, 5), Take(4, "hand")),
        do(
            "Bobbin's card has made cloud 5 a pile of three. To get it, play to its left: drag your 3 to "
            "cloud 3.",
            _play(DESERT, 3),
            about=("cloud/5",),
        ),
        do("You always take a whole pile. Drag cloud 5's cards to your journal.", Take(5, "journal")),
        do(
            "Two biomes are new, so you choose their order. Big piles score more further along, so keep the "
            "two deserts for pile 3: click the taiga.",
            StartPile(TAIGA),
            about=("tray",),
        ),
        say(
            "Your two largest piles have stars, and each card in them scores its pile's number. So these two "
            "deserts, in pile 3, make 6 points.",
            "journal/0/3/count",
        ),
        say(
            "Piles 1 and 2 tie for the other star, and a tie goes to the left. Stars move as piles grow, and "
            "only the score at the end counts.",
            "journal/0/1/count",
        ),
        say(
            "Sets score too. A set is one card from each pile, from pile 1 up to the first gap. Your set of "
            "3 scores 6, and a set of 8 would score 36.",
            "crib",
        ),
        watch(_play(RAINFOREST, 5), Take(3, "hand")),
        say(
            "You have just one card left, so it is time to get more. With nothing to choose, your 6 goes to "
            "cloud 6 by itself.",
            "cloud/6",
        ),
        watch(_play(RAINFOREST, 6)),
        do(
            "Piles to the left of your card, towards the deck, go to your hand, with a bonus card from the "
            "deck. Drag cloud 5's cards to your hand.",
            Take(5, "hand"),
        ),
        watch(_play(SAVANNA, 4), Take(6, "journal"), StartPile(FOREST)),
        do(
            "Nothing lies to the right of a 6, but the two ends of the sky join. Drag your new 6 to cloud 6.",
            _play(SAVANNA, 6),
        ),
        do(
            "After a 6, cloud 1 may go to your hand or your journal; so may cloud 6 after a 1. Drag this "
            "tundra to your journal, to begin a second set.",
            Take(1, "journal"),
        ),
        say(
            "Keep a card in hand: with none, your whole turn is to draw one from the deck. When the "
            "deck's game-end card turns up, you finish that round and play one more.",
            "deck",
        ),
        say(
            "So start all eight piles, keep them even for sets, and let two late ones grow tallest. The game "
            "is yours from here. Point at anything to read about it, and the bulb suggests a move.",
            "journal/0",
        ),
    ),
)
