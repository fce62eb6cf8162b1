"""What the app tells people about Autumn Empires."""

from collections.abc import Iterable, Iterator

from game.guide import Feat, Guide, Story, counts
from game.prose import counted
from game.rules.autumn import events, moves


def _feats(story: Story) -> Iterator[Iterable[Feat]]:
    attacks, played = story.all(events.Attacked), story.all(events.Played)
    yield (
        Feat(e.seat, e.battle.army, f"Beat {story.names[e.rival]} with an army of {e.battle.army}.")
        for e in attacks
        if e.battle.army > e.battle.defence
    )
    yield counts(
        (e.rival for e in attacks if e.battle.army <= e.battle.defence),
        lambda n: f"Held off {counted(n, 'attack')}.",
    )
    yield counts(
        (e.seat for e in story.all(events.Spared)),
        lambda n: f"Came through {counted(n, 'catastrophe')} without a loss.",
    )
    yield counts(
        (e.captor for e in story.all(events.Annexed)), lambda n: f"Annexed {counted(n, 'card')} in battle."
    )
    prices = ((e, story.cards.designs[e.card].cost) for e in played)
    yield (Feat(e.seat, n, f"Paid {counted(n, 'good')} for {story.cards.name(e.card)}.") for e, n in prices)
    yield counts((e.seat for e in played), lambda n: f"Played {counted(n, 'card')} to their tableau.")
    yield (
        Feat(seat, 1, f"Founded a civilization with {story.cards.name(card)}.")
        for opening in story.all(events.Revealed)
        for seat, card in enumerate(opening.picks)
    )


GUIDE = Guide(
    turn="Take two actions: draw a card, play one to your tableau, recycle one, or attack a rival.",
    to_win="Have the highest score, from your tableau and your glory, after the fourth catastrophe, or "
    "be the last one standing.",
    weight="medium",
    secrets="hands",
    knock_outs=True,
    where_to_start="A short empire game, best with three. Get a World and a Resource down first.",
    notes={
        moves.Pick: "Pick a card to start your tableau. The lowest value goes first.",
        moves.Draw: "Drawing takes one of your actions. Worlds are always open, and the cards in your "
        "tableau open the other decks. Each deck hides a catastrophe.",
        moves.Play: "Play a card to your tableau, paying any goods. Only there does it score, work and open "
        "decks. Score bonuses reward cards that suit each other.",
        moves.Recycle: "Recycling puts a card back in its deck, and some pay you for it. The deck is "
        "shuffled, so its catastrophe could then be anywhere.",
        moves.Attack: "You can attack. If your army is higher than their defence they lose a card, and your "
        "Military cards eat or desert. If it is lower, you lose half of them.",
        moves.Demand: "You won. Choose whether they lose a card from their tableau or their hand. They pick "
        "which.",
        moves.Discard: "Choose what to give up. Whoever has an empty tableau after a catastrophe is out.",
    },
    feats=_feats,
)
