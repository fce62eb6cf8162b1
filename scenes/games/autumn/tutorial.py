"""A first game: build a little, win a battle, and live through a catastrophe."""

from game.rules.autumn.moves import Attack, Demand, Discard, Draw, Pass, Pick, Play, Recycle
from scenes.kit.tutorial import Tutorial, do, say, watch

_GOAT_TRAIL, _SPICE_ROAD, _LOST_CITY = 0, 8, 10
_WHEAT, _TIMBER, _MARBLE, _CATTLE, _GOLD, _FURS = 11, 12, 13, 16, 17, 21
_ARCHERS = 24

TUTORIAL = Tutorial(
    seed=24346,
    steps=(
        say(
            "This mat is your tableau, where you build with cards. The crown adds up their values. You win "
            "by having the higher total after four catastrophes, or by being the last one standing.",
            "realm/0",
        ),
        do(
            "Everyone starts with one card, and the lowest value goes first. Drag Goat Trail, worth 1, to "
            "your tableau.",
            Pick(_GOAT_TRAIL),
        ),
        watch(Pick(_MARBLE)),
        do(
            "You have two actions a turn. Goat Trail is a World, and a World unlocks the Resource deck. "
            "Click that deck to draw.",
            Draw("resource"),
            about=("action/0", "action/1"),
        ),
        do(
            "One action is left, and a card in your hand counts for nothing. Drag Cattle to your tableau to "
            "play it: it is worth 3, and brings 3 food.",
            Play(_CATTLE),
            about=("action/0",),
        ),
        watch(Draw("world"), Play(_SPICE_ROAD)),
        do(
            "Bobbin drew and played too. Cattle is a Resource, so it has unlocked the Military deck. Click "
            "that to raise an army.",
            Draw("military"),
        ),
        do(
            "Some cards cost goods, the cube on your mat. Archers cost 1, and you have 1. Drag them to your "
            "tableau.",
            Play(_ARCHERS),
            about=("goods/0",),
        ),
        say(
            "A World and a Military card together unlock Expansions. They cost goods, but are worth a lot, "
            "and some bring food or goods every turn.",
            "deck/expansion",
        ),
        watch(Draw("world"), Draw("resource")),
        do(
            "From round 3 you may attack. Your Military cards make an army of 3, and Bobbin has no Defensive "
            "cards, so a shield of 0. The higher wins. Drag your red banner onto Bobbin's tableau.",
            Attack(1),
            about=("shield/1",),
        ),
        do(
            "Victory! Bobbin must give up a card, and you say from where. Only cards in a tableau score, so "
            "click Bobbin's tableau.",
            Demand("tableau"),
        ),
        watch(Discard(_SPICE_ROAD)),
        say(
            "Your Archers ate 1 food after their win. An army that finds too little loses a card, and one "
            "that attacks a higher shield loses half its cards.",
            "food/0",
        ),
        do(
            "You may also recycle a card: give it back to its deck. Some reward you, and Cattle draws you 2 "
            "Resources. Drag it to the Resource deck.",
            Recycle(_CATTLE),
        ),
        say(
            "Each deck hides a catastrophe, which hits when it is drawn. The tags count down to them. But a "
            "card that goes back shuffles its deck, so here the next draw has 1 chance in 7.",
            "deck/resource/note",
        ),
        watch(Play(_GOLD), Play(_WHEAT)),
        say(
            "Each round must take the decks to a new low, or time turns up the top card of one. This round "
            "did not, and the card was a catastrophe. Those hit everyone!",
            "struck/51",
            "time",
        ),
        do(
            "Long Winter takes 1 card. Bobbin's 3 Resources keep it off, but you must pay. Goat Trail is "
            "worth least, so drag it to the World deck.",
            Discard(_GOAT_TRAIL),
        ),
        do(
            "That was close: if a catastrophe leaves your tableau empty, you are out. Spend an action on "
            "Timber: drag it to your tableau. Its 4 goods will pay for better cards.",
            Play(_TIMBER),
            about=("goods/0", "action/0"),
        ),
        do(
            "You could play Furs, but you need not use both actions. Passing is rarely best, though it helps "
            "when every draw is too risky. Click Pass to try it.",
            Pass(),
            about=(f"card/{_FURS}", "action/0"),
        ),
        watch(Recycle(_GOLD), Recycle(_LOST_CITY)),
        say(
            "It is 5 all. Now grow your tableau, for the last two catastrophes bite harder. A World would "
            "unlock Expansions again. Point at anything to read about it, and the bulb suggests a move.",
            "omen/3",
        ),
    ),
)
