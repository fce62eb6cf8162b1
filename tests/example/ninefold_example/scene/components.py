"""What is printed, to play on a real table."""

from maps import Board
from ninefold_example.rules.pieces import Cards
from ninefold_example.scene import looks
from ninefold_example.scene.scene import ExampleScene
from scenes.kit.components import CARD, Batch, PrintSet, card


def components(cards: Cards, board: Board) -> PrintSet:
    deck = [card(exhibit, looks.BACK) for exhibit in ExampleScene.gallery(cards)]
    return PrintSet([Batch("Cards", CARD, deck)], notes=["Keep each trick that you take in front of you."])
