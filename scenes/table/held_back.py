"""The table while somebody reads a secret: their own part is new, and the public part waits for everybody."""

from game.match import Match
from game.snapshot import Snapshot
from scenes.kit.game_scene import AnyGameScene
from sprites.pairing import pair_up
from sprites.piece import Piece


def pieces(game: AnyGameScene, match: Match, since: int, seat: int | None) -> list[Piece]:
    """The seat's table after `since` moves, but with its secrets as they are now.

    A piece that has since left its hand, or come into it, is also shown where it is now.
    """
    old, was_secret = _with_secret_keys(game, match.rewound(since), seat)
    new, is_secret = _with_secret_keys(game, match, seat)
    was = {key: piece.key for key, piece in pair_up(old, new).items()}
    brought_forward = [each for each in new if each.key in is_secret or was.get(each.key) in was_secret]
    replaced = was_secret | {was.get(each.key) for each in brought_forward}
    shown = {each.key: each for each in brought_forward}
    # A piece that keeps its key also keeps its place in the order, so that it covers nothing new.
    kept = {each.key: each for each in old if each.key in shown or each.key not in replaced}
    return list((kept | shown).values())


def snapshot(latest: Snapshot, match: Match, since: int) -> Snapshot:
    """For the frame: the seats' figures after `since` moves, and the log as far as its last secret."""
    earlier, seat = match.rewound(since), latest.reader
    lines = match.log(seat, since)
    while lines and not lines[-1].secret:
        lines.pop()
    return latest._replace(view=earlier.view(seat), log=earlier.log(seat) + lines)


def _with_secret_keys(game: AnyGameScene, match: Match, seat: int | None) -> tuple[list[Piece], set[str]]:
    """A seat's pieces, and the keys of those that an onlooker sees differently or not at all."""
    public = {each.key: each for each in game.pieces(match.view(None))}
    own = list(game.pieces(match.view(seat)))
    return own, {
        each.key
        for each in own
        if each.key not in public or (public[each.key].look, public[each.key].at) != (each.look, each.at)
    }
