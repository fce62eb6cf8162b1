"""Players that simply use what they hold. They are many times quicker than `normal`, and never retuned."""

import zlib

from game.rules.arc import moves as arc


def _any_of(moves, legal):
    return moves[zlib.crc32(repr((legal[0], legal[-1], len(legal))).encode()) % len(moves)]


def _preferring(*kinds):
    def player(view, legal):
        by_kind = ([move for move in legal if type(move).__name__ == kind] for kind in kinds)
        return _any_of(next(filter(None, by_kind), legal), legal)

    return player


autumn = _preferring("Play", "Draw", "Pass")
kings = _preferring("Build", "UsePower", "Play", "StopPlaying", "RemovePlayed")
alliance = _preferring("Attack", "Deploy", "March", "Redraw")
_busy_company = _preferring("Attend", "Assign", "Build", "Install", "Propose", "Buy", "EndTurn")


def co2(view, legal):
    earned = [move for move in legal if getattr(move, "main", False)]
    return earned[0] if earned else _busy_company(view, legal)


def arc_crew(view, legal):
    """Mans the tiles that it drew at the launch, gives every order, and gives up what it will miss least."""
    ship = view.ships[view.to_act]
    drawn = [cell for cell in ship.cells if max(map(abs, cell)) > 1][:4]
    idle = [member.number for member in ship.crew if member.cell not in drawn]

    def appeal(move):
        match move:
            case arc.Post(crew, cell):
                return 1 if crew in idle and cell in drawn and not ship.aboard(cell) else -1
            case arc.Swap():
                return -1
            case arc.Jettison(cell):
                return -10 * len(ship.adrift_without(cell)) - len(ship.aboard(cell))
            case arc.Order():
                return 1
        return 0

    return max(legal, key=appeal)
