"""How often each preset wins in The Last Age of Kings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import cast

from game.lab.tally import Share
from game.match import Match
from game.rules.kings.view import KingsView


def figures(matches: Sequence[Match]) -> Iterator[str]:
    """As in the table of seats, only decided games count, and a shared win is split equally."""
    shares = defaultdict[str, Share](Share)
    for match in matches:
        if (outcome := match.outcome()) and outcome.decided:
            for seat, realm in enumerate(cast(KingsView, match.view(None)).realms):
                shares[realm.name].chances += 1
                if seat in outcome.winners:
                    shares[realm.name].wins += 1 / len(outcome.winners)
    for name, share in sorted(shares.items()):
        yield f"{name} won {share} of {share.chances} games."
