from game.match import Match
from game.rules.hex.moves import Explore, Exterminate, Pay, Place, SlashAndBurn
from game.rules.hex.pieces import neighbours
from scenes.games.hex.tutorial import TUTORIAL


def houses_at(words):
    """The two houses, while the note with these words is shown."""
    match = Match(TUTORIAL.seating("hex"))
    for step in TUTORIAL.steps:
        if words in step.text:
            return match.view(0).houses
        for move in step.moves:
            match.play(move)
    raise LookupError(words)


def test_the_learner_pays_explores_attacks_and_retreats():
    made = {type(move) for step in TUTORIAL.steps if step.text for move in step.moves}
    assert made == {Pay, Explore, Place, Exterminate, SlashAndBurn}  # each Expand is forced, so it is watched


def test_what_the_notes_say_of_the_table_is_true():
    castle, _ = houses_at("yielded 2 spice")
    assert [mine.spice for mine in castle.mines] == [1, 1]
    castle, maine = houses_at("beside one of your mines")
    assert [mine.cell for mine in castle.mines if mine.cell in neighbours(maine.ship)] == [(0, 1)]
    castle, maine = houses_at("The game is yours")
    assert (len(castle.mines), castle.spice, len(maine.mines), maine.spice) == (2, 2, 2, 1)
