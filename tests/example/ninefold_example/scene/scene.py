"""The table for Small Tricks: the trick in the middle, and each seat's hand and winnings on its own side."""

from collections.abc import Iterator, Sequence

from game.state import Event
from ninefold_example.rules import events
from ninefold_example.rules.moves import Play
from ninefold_example.rules.pieces import PLAYERS, Card, Cards
from ninefold_example.rules.view import ExampleView
from ninefold_example.scene import looks
from ninefold_example.scene.tutorial import TUTORIAL
from scenes.kit.exhibits import Exhibit, Figure, Glimpse
from scenes.kit.game_scene import Cue, GameScene, Stat, printed
from scenes.kit.gestures import Drag, Gesture
from sprites.piece import Piece
from sprites.stock import Area, Tag


class ExampleScene(GameScene[ExampleView]):
    tutorial = TUTORIAL

    def pieces(self, view: ExampleView) -> Iterator[Piece]:
        trick, help_ = self.board.zone("trick"), "The higher card of the suit led takes it."
        yield printed("trick", Area(trick.size), trick, "The trick", help_)
        yield from self._row(view, "trick", [view.led] if view.led else [])
        for seat in range(PLAYERS):
            # The viewer's hand is always the near one, where the curtain hangs.
            side = "near" if seat == (view.seat or 0) else "far"
            yield from self._row(view, f"hand-{side}", view.hands[seat])
            yield from self._row(view, f"won-{side}", view.won[seat])
            at, name = self.board.zone(f"name-{side}").centre, self.names[seat]
            label = Tag(name, self.emblem(seat, PLAYERS).icon)
            yield Piece(f"name-{side}", label, at, title=name, help="Their hand and tricks lie on this side.")

    def _row(self, view: ExampleView, zone: str, row: Sequence[Card | None]) -> Iterator[Piece]:
        for index, at in enumerate(self.board.zone(zone).row(len(row), looks.WIDTH)):
            # Pieces of one `kind` fly from row to row, and turn over on the way if they must.
            if card := row[index]:
                look, name = looks.Face.of(card, view.cards), view.cards.name(card)
                yield Piece(_key(card), look, at, kind="card", face=card, back=looks.BACK, title=name)
            else:
                yield Piece(f"{zone}/{index}", looks.BACK, at, kind="card", title="A hidden card")

    def gestures(self, view: ExampleView) -> Iterator[Gesture]:
        # Every card, legal or not: the table asks the rules, and shows their reason for a refusal.
        for card in filter(None, view.hands[view.to_act]):
            yield Drag(_key(card), "trick", Play(card))

    def prompt(self, view: ExampleView) -> str:
        return f"Drag a card to the middle, to {'follow suit if you can' if view.led else 'lead'}."

    def status(self, view: ExampleView) -> str:
        return f"Tricks to play: {len(view.hands[view.to_act])}"

    def stats(self, view: ExampleView, seat: int) -> Iterator[Stat]:
        yield Stat("trophy", view.tricks(seat), "Tricks taken")

    def cue(self, event: Event) -> Cue | None:
        return Cue("slide", hold=0.6) if isinstance(event, events.Took) else Cue("place")

    @classmethod
    def gallery(cls, cards: Cards) -> Iterator[Exhibit]:
        for card in cards.deck():
            suit = cards.suits[card.suit].name
            yield Exhibit(
                looks.Face.of(card, cards), cards.name(card), "It beats any lower of its suit.", suit
            )

    @classmethod
    def figures(cls, cards: Cards) -> dict[str, Figure]:
        return {
            "suits": list(cls.gallery(cards))[:: cards.ranks],
            "table": Glimpse(0, marks=("trick",)),
            "follow": Glimpse(5),
        }


def _key(card: Card) -> str:
    return f"card/{card.suit}/{card.rank}"
