"""A seat's log for its phone, in turns: a few with each page, and the rest when they are asked for."""

from itertools import islice

from game.match_log import Line
from game.snapshot import Snapshot
from game.state import NEWS
from game.turns import latest_first
from scenes.phones.server.layout import Json
from scenes.table.names import Names

_LATEST_TURNS = 7  # a round of the largest table, and the turn in hand
_LATEST_ROWS = 14
_TURNS_AT_A_TIME = 20


def latest(snapshot: Snapshot) -> list[Json]:
    """The rows under the table: headlines and news, and the details of a turn that is going on.

    The latest turn stays unfolded too while it has a secret, which its reader may not have seen yet.
    """
    rows: list[Json] = []
    for turn in islice(latest_first(snapshot.log), _LATEST_TURNS):
        has_a_new_secret = not rows and any(line.secret for line in turn.lines)
        unfolded = has_a_new_secret or turn.is_in_hand(snapshot.log, snapshot.view.to_act)
        beneath = turn.lines if unfolded and turn.has_details else turn.news
        rows[:0] = [_row(turn.headline) | {"isHeadline": True, "mover": turn.mover}, *map(_row, beneath)]
    return rows[-_LATEST_ROWS:]


def turns(snapshot: Snapshot, names: Names, before: int | None) -> Json:
    """The turns that end before a line. Each has the numbers of its first line and of the one after it."""
    lines = snapshot.log[:before]
    end = len(lines)
    found: list[Json] = []
    for turn in islice(latest_first(lines), _TURNS_AT_A_TIME):
        start = end - len(turn.lines)
        record = {
            "start": start,
            "end": end,
            "mover": turn.mover,
            "movesMade": turn.lines[-1].after_moves,
            "unfolded": turn.has_details and turn.is_in_hand(snapshot.log, snapshot.view.to_act),
            "headline": _row(turn.headline),
            "news": [_row(line) for line in turn.news],
            "lines": [_row(line) | {"runs": _runs(line.text, names)} for line in turn.lines],
        }
        found.insert(0, record)
        end = start
    return {"type": "log", "before": before, "turns": found}


def _row(line: Line) -> Json:
    return {
        "text": line.text,
        "secret": line.secret,
        "isNews": line.weight == NEWS and line.mover is not None,
    }


def _runs(text: str, names: Names) -> list[tuple[str, str]]:
    """A sentence cut into runs of words, each with the name that it is, if it is one."""
    runs, done = [], 0
    for start, end, name in names.mentions(text):
        runs += [(text[done:start], ""), (text[start:end], name)]
        done = end
    return [*runs, (text[done:], "")]
