"""Which gesture means which move."""

from collections.abc import Iterator

from game.prose import counted
from game.rules.subastral.moves import Draw, Play, StartPile, Take
from game.rules.subastral.pieces import CLOUDS, Card
from game.rules.subastral.view import SubastralView
from maps import Board
from scenes.kit.gestures import Button, Drag, Gesture, Tap
from sprites.piece import keys_in
from sprites.units import shifted

_NO_CLOUD = 0  # for a card dropped on the journal, so that the rules can say where it must go


def gestures(board: Board, view: SubastralView) -> Iterator[Gesture]:
    journal = f"journal/{view.to_act}"
    for key, card in zip(keys_in("hand", view.hand), view.hand, strict=True):
        for cloud in range(1, CLOUDS + 1):
            yield Drag(key, f"cloud/{cloud}", Play(card, cloud), "Play it")
        yield Drag(key, journal, Play(card, _NO_CLOUD))
    if not view.waiting:
        for cloud in range(1, CLOUDS + 1):
            key, foot = f"cloud/{cloud}", board.zone(f"cloud-{cloud}").at(0.5, 1)
            to_hand, to_journal = Take(cloud, "hand"), Take(cloud, "journal")
            yield Drag(key, "hand", to_hand, "To your hand, with one more from the deck")
            yield Drag(key, journal, to_journal, "To your journal")
            yield Drag(key, "sun", to_journal)
            # An end cloud can offer both, so its less usual button sits at its top.
            low, high = shifted(foot, 0, 9), shifted(board.zone(f"cloud-{cloud}").at(0.5, 0), 0, 9)
            yield Button(to_hand, "To hand", high if cloud == CLOUDS else low, "hand", width=112, height=26)
            yield Button(
                to_journal, "To journal", high if cloud == 1 else low, "notebook", width=112, height=26
            )
    for key, card in zip(keys_in("tray", view.waiting), view.waiting, strict=True):
        yield Tap(key, StartPile(card.biome), _start_note(view, card))
        yield Drag(key, journal, StartPile(card.biome))
    yield Tap("deck", Draw(), "Draw a card")
    yield Drag("deck", "hand", Draw())


def _start_note(view: SubastralView, card: Card) -> str:
    count = sum(each.biome == card.biome for each in view.waiting)
    return f"Start pile {len(view.journals[view.to_act]) + 1} with {counted(count, 'card')} of this biome"
