"""The final count."""

from collections.abc import Sequence

from game.outcome import Score
from game.rules.kings.pieces import Cards, Pile
from game.rules.kings.realm import Realm


def work_points(cards: Cards, works: Sequence[str]) -> int:
    return sum([cards.works[work].points for work in works])


def technology_points(cards: Cards, step: int) -> int:
    return cards.technology[step - 1] if step else 0


def sets(lineage: Pile) -> list[int]:
    """The size of each set of different ancestors, largest first."""
    copies = [lineage.count(card) for card in dict.fromkeys(lineage)]
    sizes = []
    for taken in range(max(copies, default=0)):
        sizes.append(len([count for count in copies if count > taken]))
    return sizes


def lineage_points(cards: Cards, lineage: Pile) -> int:
    return sum([cards.sets[size - 1] for size in sets(lineage)])


def ancestor_points(cards: Cards, lineage: Pile, card: str) -> int:
    """The points that recording this card would add to a Lineage."""
    return lineage_points(cards, (*lineage, card)) - lineage_points(cards, lineage)


def card_points(sizes: Sequence[int], seat: int) -> int:
    """The points for remaining cards: 1 each, but −1 each for every seat that has the most."""
    return -sizes[seat] if sizes[seat] == max(sizes) else sizes[seat]


def legacy(cards: Cards, realm: Realm) -> Score:
    """The points that cannot be lost."""
    return Score(
        (
            ("Great works", work_points(cards, realm.works)),
            ("Lineage", lineage_points(cards, realm.lineage)),
            ("Technology", technology_points(cards, realm.technology)),
            ("Lore", realm.lore),
        )
    )


def final_scores(cards: Cards, realms: Sequence[Realm], sizes: Sequence[int]) -> tuple[Score, ...]:
    return tuple(
        Score((*legacy(cards, realm).items, ("Remaining cards", card_points(sizes, seat))))
        for seat, realm in enumerate(realms)
    )
