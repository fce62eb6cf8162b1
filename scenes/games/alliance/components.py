"""What is printed, to play on a real table."""

from game.rules.alliance.field import Boost
from game.rules.alliance.pieces import ALLIANCE, FACTIONS, Cards
from game.rules.alliance.wording import attack_rule, march_rule
from maps import Board
from scenes.games.alliance import looks, pictures, units
from scenes.games.alliance.battlefield import Battlefield
from scenes.games.alliance.diagram import Diagram
from scenes.kit.components import (
    CARD,
    Batch,
    Component,
    Mat,
    PrintedBoard,
    PrintSet,
    card,
    chit,
    inside,
    mats,
    tokens,
)
from scenes.kit.exhibits import Exhibit
from sprites.piece import Piece
from sprites.stock import Area, CardBack
from sprites.theme import Emblem
from sprites.units import Size

_CLOCK = Emblem("#e9df78", "hourglass-medium")
_QUIET = (
    "A round is quiet if no unit is destroyed or deployed, and neither side passes its farthest advance. "
    "Move the marker on after a quiet round, and back to 0 after any other."
)


class _WideFace(looks.Face, frozen=True):
    def size(self) -> Size:
        return 116, 128


def components(cards: Cards, board: Board) -> PrintSet:
    unit_cards, counters = [], []
    for number, unit in enumerate(cards.units):
        deck, icon = FACTIONS.index(unit.faction), units.skill_icon(cards, number)
        exhibit = pictures.exhibit(cards, number)._replace(look=_WideFace(unit, deck, icon))
        unit_cards.append(card(exhibit, CardBack(looks.back(deck, 1).art, inside(CARD))))
        counters.append(Component(unit.name, looks.Counter(unit, deck, icon, Boost(), None, False)))
    reminders = []
    for category in looks.CATEGORY_ICONS:
        help_ = f"{march_rule(category)} {attack_rule(category)}\n"
        help_ += "Facing right, it moves to the outlined tiles, and attacks the crossed ones."
        reminders.append(card(Exhibit(Diagram(category, ALLIANCE), category.title(), help_), None))
    field = board.zone("field")
    pieces = [Piece("field", Area(field.size), field.centre), *Battlefield(board).labels()]
    quiet_rounds = (*map(str, range(cards.quiet_rounds)), "Draw")
    return PrintSet(
        [
            Batch("Unit cards", CARD, unit_cards),
            Batch("Reminders", CARD, reminders),
            Batch("Unit counters", (42, 37), counters, border=0.5),
            tokens(
                *(chit("Farthest", emblem) for emblem in looks.SIDE_EMBLEMS),
                *(chit("Stake", emblem, cards.stakes) for emblem in looks.SIDE_EMBLEMS),
                chit("Quiet", _CLOCK),
            ),
            mats(Mat("Quiet rounds", _CLOCK, _QUIET, quiet_rounds, across=6)),
        ],
        notes=[
            "The Alliance's zone is rows 1 and 2, and Rome's is rows 7 and 8.",
            "Keep the counters face up beside the board. To deploy a unit, lay its card face up in front of "
            "you and put its counter on the board, pointing at the enemy. Turn the card sideways once the "
            "unit has had its orders.",
            "Put each side's Farthest token beside the row that it has reached.",
            "In a campaign, put the Stake tokens on the counters of the cards that are named. A card that "
            "changes decks keeps its old back, so play with opaque sleeves and swap its sleeve.",
        ],
        bring="a coin, to choose who starts",
        board=PrintedBoard("Board", 372, pieces),
        screen_chapters=["Reading the table"],
    )
