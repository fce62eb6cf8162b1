"""A first game: build a little, win a battle, and live through a catastrophe."""

from game.rules.autumn.moves import Attack, Demand, Discard, Draw, Pass, Pick, Play, Recycle
from scenes.kit.tutorial import Tutorial, do, say, watch

_RIVER_VALLEY, _OLD_RUINS = 1, 5
_WHEAT, _IRON, _CATTLE, _SALT = 11, 14, 16, 18
_HORSE_LORDS = 28

TUTORIAL = Tutorial(
    seed=143357,
    steps=(
        watch(Pick(_IRON)),
        say(
            "This mat is your tableau, where you build with cards. The crown is its score. You win by having "
            "the higher score after four catastrophes, or by being the last one standing.",
            "realm/0",
        ),
        do(
            "Everyone starts with one card, and the lowest value goes first. Drag Old Ruins, with a value of "
            "1, to your tableau.",
            Pick(_OLD_RUINS),
        ),
        say(
            "You already score 3. Old Ruins adds 2 for every Lore card, marked with a book, and it is one "
            "itself. Many cards have such a Score bonus, so look for cards that suit each other.",
            f"card/{_OLD_RUINS}",
        ),
        do(
            "You have two actions a turn. Old Ruins is a World, and a World unlocks the Resource deck. "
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
        watch(Draw("world"), Play(_RIVER_VALLEY)),
        do(
            "Bobbin drew and played too. Cattle is a Resource, so it has unlocked the Military deck. Click "
            "that to raise an army.",
            Draw("military"),
        ),
        do(
            "Some cards cost goods, the cube on your mat. Horse Lords cost 1, and you have 1. Drag them to "
            "your tableau.",
            Play(_HORSE_LORDS),
            about=("goods/0",),
        ),
        say(
            "A World and a Military card together unlock Expansions. They cost goods, but are worth a lot, "
            "and some bring food or goods every turn.",
            "deck/expansion",
        ),
        watch(Draw("resource"), Draw("resource")),
        do(
            "Your Military cards make an army of 4, and Bobbin has no Defensive cards, so a shield of 0. The "
            "higher wins. Drag your red banner onto Bobbin's tableau to attack.",
            Attack(1),
            about=("shield/1",),
        ),
        do(
            "Victory! Bobbin must give up a card, and you say from where. Horse Lords annex, so that card "
            "will be yours. Only cards in a tableau score, so click Bobbin's tableau.",
            Demand("tableau"),
        ),
        watch(Discard(_RIVER_VALLEY)),
        say(
            "River Valley is yours, but Horse Lords ate 2 of your 3 food. Win again with only 1, and they "
            "would desert. An army that attacks a higher shield loses half its cards.",
            "food/0",
        ),
        do(
            "You may also recycle a card from your hand or tableau, and many pay you for it. Cattle gives 5 "
            "food, and takes no action. Drag it to the Resource deck.",
            Recycle(_CATTLE),
        ),
        say(
            "Each deck hides a catastrophe, which hits when it is drawn. The tags count down to them. But a "
            "card that goes back shuffles its deck, so here the next draw has 1 chance in 9.",
            "deck/resource/note",
        ),
        do(
            "You could attack again, but you need not use both actions. Passing is rarely best, though it "
            "helps when every draw is too risky. Click Pass to try it.",
            Pass(),
            about=("action/0",),
        ),
        watch(Play(_WHEAT), Play(_SALT)),
        do(
            "Bobbin drew Long Winter! It takes 1 in 3 of everyone's cards. Bobbin's 3 Resources keep it off, "
            "but you must choose one. Drag Old Ruins to the World deck.",
            Discard(_OLD_RUINS),
        ),
        watch(Pass()),
        say(
            "Each round must take the decks to a new low, or time removes the top card of one, as it just "
            "did. That card could be a catastrophe, so nobody can put off the end.",
            "time",
        ),
        say(
            "You lead by 7 to 6. Explore, trade, build or conquer, and keep a shield up: whoever has no "
            "tableau after a catastrophe is out. Point at anything to read about it, and the bulb suggests a "
            "move.",
            "shield/0",
        ),
    ),
)
