"""Positions in a game's tutorial."""

from game.match import Match
from scenes import games


def view_at_note(game_id, words):
    """The learner's view when the note with these words appears."""
    tutorial = games.scene_for(game_id).tutorial
    match = Match(tutorial.seating(game_id))
    for step in tutorial.steps:
        if words in step.text:
            return match.view(0)
        for move in step.moves:
            match.play(move)
    raise LookupError(words)
