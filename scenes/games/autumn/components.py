"""What is printed, to play on a real table."""

from game.prose import counted, listed
from game.rules.autumn import wording
from game.rules.autumn.pieces import KINDS, Cards
from maps import Board
from scenes.games.autumn import pictures
from scenes.games.autumn.cards import MARKS, Back, CatastropheFace, Face
from scenes.kit.components import CARD, Batch, Mat, PrintSet, card, chit, mats, money, tokens
from scenes.kit.exhibits import Exhibit
from sprites.theme import EMBLEMS, Emblem

_FACE, _BACK = (136, 144), (87, 124.5)
_STORES = {1: 30, 5: 16}
_STEPS_A_MAT = 24  # any more would be smaller than the marker
_TIME = Emblem("#e9df78", "hourglass-medium")
_OPEN_DECKS = (
    "The World deck is always open. A World or an Expansion opens Resources, a Resource opens Military, and "
    "a World with a Military card opens Expansions."
)
_TIME_PASSES = (
    "The marker shows the fewest cards that the four decks have held, at setup or after a round. If a round "
    "ends with no fewer, time takes a card. Then move the marker down to the new count."
)
_STRIKES = "A catastrophe hits!\nTurn over the one that lies beside this deck. This card leaves the game."


def components(cards: Cards, board: Board) -> PrintSet:
    deck = []
    for number in cards.empire_cards:
        kind, exhibit = cards.kind_of[number], pictures.exhibit(cards, number)
        deck.append(card(exhibit._replace(look=Face(cards.designs[number], kind, _FACE)), Back(kind, _BACK)))
    for number in cards.catastrophe_cards:
        face = CatastropheFace(cards.catastrophe_on(number), _FACE)
        deck.append(card(pictures.exhibit(cards, number)._replace(look=face), Back(None, _BACK)))
    # Any catastrophe can be in any deck, so a card with that deck's back stands in for it.
    deck += [card(Exhibit(Back(None, _FACE), "Omen", _STRIKES), Back(kind, _BACK)) for kind in KINDS]
    goods = listed(str(cards.starting_goods + extra) for extra in cards.goods_for_waiting)
    under = counted(cards.cards_under_a_catastrophe, "card")
    notes = [
        "The four cards that say “A catastrophe hits!” stand in for the catastrophes. At setup, put each "
        f"into the deck with its back, with {under} under it. Deal one real "
        "catastrophe face down beside each deck, and put the rest away unseen.",
        "To foresee, look at the four catastrophes that lie beside the decks.",
        f"In order of play, start with {goods} goods. Everyone starts with "
        f"{wording.stock(cards.starting_food, 'food')}. If tokens run short, use coins.",
    ]
    if any(cards.worsening):
        notes.append(
            f"In the order that they hit, catastrophes take {listed(map(str, cards.worsening))} more."
        )
    players = EMBLEMS[: len(cards.goods_for_waiting)]
    counts = tuple(map(str, range(len(cards.empire_cards), -1, -1)))
    turn = f"Take up to {counted(cards.actions_a_turn, 'action')}: draw, play, attack, recycle or pass."
    reminder = f"{turn}\n{_OPEN_DECKS}"
    return PrintSet(
        [
            Batch("Cards", CARD, deck),
            tokens(
                *money("food", Emblem("#e8b060", MARKS["food"][0]), _STORES),
                *money("goods", Emblem("#b8c0cc", MARKS["goods"][0]), _STORES),
                *money("glory", Emblem("#d895d0", "crown"), {1: 20, 5: 8}),
                chit("Time", _TIME),
            ),
            mats(
                *(Mat("Your empire", emblem, reminder, ("Food", "Goods", "Glory")) for emblem in players),
                Mat("Time", _TIME, _TIME_PASSES, counts[:_STEPS_A_MAT], across=8),
                *(
                    Mat("Time, continued", _TIME, "", counts[first : first + _STEPS_A_MAT], across=8)
                    for first in range(_STEPS_A_MAT, len(counts), _STEPS_A_MAT)
                ),
            ),
        ],
        notes,
        bring="a die, for the order of the opening pick",
    )
