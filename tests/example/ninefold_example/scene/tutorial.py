"""A first game: take a trick, lose one, and follow suit."""

from ninefold_example.rules.moves import Play
from ninefold_example.rules.pieces import Card
from scenes.kit.tutorial import Tutorial, do, say, watch

_SUNS, _MOONS, _LEAVES = range(3)

TUTORIAL = Tutorial(
    seed=2,
    steps=(
        say("A trick is one card from each player. Take more tricks than your rival to win.", "trick"),
        do("The higher card of the suit led takes it. Lead your 6 of Moons.", Play(Card(_MOONS, 6))),
        watch(Play(Card(_MOONS, 1))),
        do("You took it, so you lead again. See what becomes of your 1 of Leaves.", Play(Card(_LEAVES, 1))),
        watch(Play(Card(_LEAVES, 3)), Play(Card(_SUNS, 2))),
        do("It lost, and now a Sun is led. You have one, so you must follow suit.", Play(Card(_SUNS, 5))),
        say("That is two tricks to one. The game is yours from here."),
    ),
)
