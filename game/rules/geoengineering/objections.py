"""Why a move is refused."""

from game.prose import counted
from game.rules.geoengineering.moves import GeoMove, Queue, Reveal
from game.rules.geoengineering.view import GeoView


def objection(view: GeoView, move: GeoMove) -> str:
    match move, view.step:
        case Queue(), "reveal":
            return "A turn begins by turning over the first program in the queue. You add yours after that."
        case Queue(program), _ if program not in view.hand:
            return "That program is not in your hand."
        case Queue(program, None), _:
            name = view.cards.programs[program].name
            return f"{name} needs a zone: choose Tropical, Subtropical or Temperate as you queue it."
        case Queue(program), _:
            name = view.cards.programs[program].name
            return f"{name} gives you no choice of zone. Put it straight into the queue."
        case Reveal(), "setup":
            due = view.cards.setup_rounds
            owed = due - sum(each.owner == view.to_act for each in view.queue)
            return f"Nothing runs until everyone has queued {counted(due, 'program')}. You still owe {owed}."
    return "Only one program runs each turn. Now add one of yours to the end of the queue."
