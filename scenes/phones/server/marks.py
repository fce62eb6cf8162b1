"""What a phone lays over its table: marks of what changed, effects of moments, and what a name finds."""

import game
from game.snapshot import Snapshot
from scenes.phones.server.layout import Json, Layout, for_touch
from scenes.phones.updates import Recap
from scenes.table.marks import TimedMoment, finders, marks, timed_moments
from scenes.table.sheets import Sheets
from sprites import effects
from sprites.piece import Piece
from sprites.stock import Badge, Tag
from sprites.theme import Emblem

_FRAMES = 30  # of an effect
_WIDEST_SPARK = 32  # units; each is drawn once at this size, and the phone shrinks it


def since_last_turn(recap: Recap, snapshot: Snapshot, layout: Layout) -> Json | None:
    """None if the phone has been shown another position since it asked. It will then ask again."""
    if recap.stages[-1].view != snapshot.view:
        return None
    found = marks(layout.scene, recap.stages, layout.stages.of(recap.stages), recap.own)
    sheets = Sheets(game.load(layout.shared.setting.game), layout.scene, snapshot, recap.public)
    return {"type": "marks", "marks": [_mark(each, layout) for each in found], "leaders": sheets.leaders}


def named(name: str, layout: Layout) -> Json | None:
    found = layout.names.named(name)
    return found and {
        "type": "named",
        "name": name,
        "title": found.title,
        "help": for_touch(found.help),
        "picture": layout.enlarged(found.look),
        "finders": [_mark(each, layout) for each in finders(layout.scene, found.pieces)],
    }


def _mark(mark: Piece, layout: Layout) -> Json:
    """A label also comes as its icon alone, since its words hide much of a small table."""
    look = mark.look
    brief = Badge((22, 22), Emblem(look.fill, look.icon)) if isinstance(look, Tag) and look.icon else None
    return {
        "picture": layout.sized(mark.look, 1),
        "at": layout.place_of(mark),
        "on": mark.part_of,
        "brief": brief and layout.sized(brief, 1),
    }


def of_big_moments(snapshot: Snapshot, layout: Layout) -> Json:
    cues = filter(None, map(layout.scene.cue, snapshot.events))
    moments = timed_moments(cues, [*layout.pieces, *layout.before])
    return {"type": "effects", "effects": [_effect(each, layout) for each in moments]}


def _effect(timed: TimedMoment, layout: Layout) -> Json:
    """An effect as a short film. A spark is the number of its picture, its offset and its zoom."""
    (x, y), start = layout.place_of(timed.place), layout.place_of(timed.source)
    moment, source = timed.moment, (start[0] - x, start[1] - y)
    looks: dict[effects.Spark, int] = {}
    frames = []
    for number in range(_FRAMES):
        frame = []
        for spark, (across, down) in effects.sparks(moment.effect, moment.colour, number / _FRAMES, source):
            look = looks.setdefault(effects.Spark(spark.icon, spark.colour, _WIDEST_SPARK), len(looks))
            frame.append((look, round(across), round(down), spark.width / _WIDEST_SPARK))
        frames.append(frame)
    return {
        "at": (x, y),
        "delay": timed.delay,
        "seconds": effects.SECONDS,
        "pictures": [layout.sized(look, 1) for look in looks],
        "frames": frames,
    }
