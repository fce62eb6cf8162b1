"""Writes each kind of page as the JSON that a phone is sent. `page/types.js` describes the same shapes."""

import game
from game.ai.hints import Hint
from game.outcome import Outcome
from game.snapshot import Snapshot
from scenes import games
from scenes.kit.game_scene import AnyGameScene, Stat
from scenes.phones.server import log
from scenes.phones.server.layout import Json, Layout, for_touch
from scenes.phones.server.pictures import Pictures
from scenes.phones.updates import LobbyPage, QuestionPage, TablePage
from sprites import stock, theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.units import Size


def lobby(page: LobbyPage, pictures: Pictures) -> Json:
    about: Json = {
        "type": "lobby",
        "text": page.text,
        "mayRename": page.may_rename,
        "title": "Ninefold",
        "seats": [],
    }
    if page.game is None:
        return about | {"cover": pictures.close_up(stock.Picture((120, 120), "frame/mark"))}
    scene, rules = games.scene_for(page.game), game.load(page.game)
    for line in page.seats:
        players = max(page.players, line.seat + 1)  # who plays what can depend on how many play
        emblem = _emblem(scene.emblem(line.seat, players), pictures)
        about["seats"].append(line._asdict() | {"role": scene.role(line.seat, players), "emblem": emblem})
    return about | {
        "title": rules.title,
        "cover": pictures.close_up(stock.Picture((350, 210), f"{rules.id}/cover"), 2),
    }


def question(page: QuestionPage, pictures: Pictures) -> Json:
    answers = [
        {
            "title": each.title,
            "help": each.help,
            "pictures": [pictures.close_up(look, 2) for look in each.pictures],
        }
        for each in page.question.answers
    ]
    return {"type": "question", "text": page.question.text, "answers": answers}


def table(page: TablePage, layout: Layout, pictures: Pictures) -> Json:
    snapshot, scene = page.snapshot, layout.scene
    view, outcome, past = snapshot.view, snapshot.outcome, page.looking_back
    cues = list(filter(None, map(scene.cue, snapshot.events)))
    return {
        "type": "table",
        "table": page.table,
        "position": snapshot.position,
        "movesMade": snapshot.moves_made,
        "past": past and {"stops": past.stops, "mover": snapshot.mover},
        "seat": view.seat,
        "toAct": None if outcome else view.to_act,
        "yourTurn": bool(snapshot.legal_moves),
        "prompt": past.caption if past else for_touch(f"{_prompt(snapshot, scene)} {page.note}".strip()),
        "status": "" if outcome else scene.status(view),
        "paused": page.paused and not outcome,
        "seats": [_seat(snapshot, scene, seat, pictures) for seat in range(len(snapshot.seats))],
        "mayUndo": snapshot.why_not_undo is None,
        "hint": _hint(page.hint, layout) if page.hint and snapshot.legal_moves else None,
        "banners": [cue.banner for cue in cues if cue.banner],
        "hasEffects": any(cue.moment for cue in cues),
        "latest": log.latest(snapshot),
        "results": outcome and _results(outcome, scene, layout.shared.setting.game, page),
        **layout.as_json(),
    }


def _prompt(snapshot: Snapshot, scene: AnyGameScene) -> str:
    if snapshot.outcome:
        return snapshot.outcome.reason
    if snapshot.moving_by_itself:
        return "There is nothing to decide here, so the move makes itself."
    return scene.prompt(snapshot.view) if snapshot.legal_moves else scene.onlooker_prompt(snapshot.view)


def _hint(hint: Hint, layout: Layout) -> Json:
    return {"keys": layout.gesture_for(hint.move), "sentence": hint.sentence, "runnerUp": hint.runner_up}


def _seat(snapshot: Snapshot, scene: AnyGameScene, seat: int, pictures: Pictures) -> Json:
    emblem = scene.emblems[seat]
    return {
        "name": snapshot.seats[seat].name,
        "role": scene.role(seat, len(snapshot.seats)),
        "colour": emblem.colour,
        "emblem": _emblem(emblem, pictures),
        "stats": [figure(stat, pictures) for stat in scene.stats(snapshot.view, seat)],
    }


def figure(stat: Stat, pictures: Pictures) -> Json:
    return {"icon": pictures.close_up(_Icon(stat.icon)), "figure": str(stat.figure), "meaning": stat.meaning}


def _emblem(emblem: theme.Emblem, pictures: Pictures) -> object:
    return pictures.close_up(stock.Badge((32, 32), emblem))


def _results(outcome: Outcome, scene: AnyGameScene, game_id: str, page: TablePage) -> Json:
    labels = dict.fromkeys(label for score in outcome.scores for label, _ in score.items)
    rows = [
        [label, *(str(dict(score.items).get(label, "–")) for score in outcome.scores)] for label in labels
    ]
    if rows and game.load(game_id).scores_add_up:
        rows.append(["Total", *(str(score.total) for score in outcome.scores)])
    return {
        "headline": outcome.headline(scene.names, page.snapshot.resigned),
        "winners": outcome.winners,
        "rows": rows,
        "wantRematch": page.want_rematch,
    }


class _Icon(Look, frozen=True):
    name: str

    def size(self) -> Size:
        return 16, 16

    def paint(self, canvas: Canvas) -> None:
        canvas.icon(self.name, canvas.centre, 16, theme.GOLD)
