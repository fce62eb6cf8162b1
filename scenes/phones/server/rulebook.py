"""A game's rulebook for a phone, one chapter at a time, as text that reflows."""

from itertools import groupby

import game
from scenes import games
from scenes.phones.server.layout import Json, for_touch
from scenes.phones.server.pictures import Pictures
from scenes.phones.updates import TableSetting
from scenes.rulebook import differences, figures, gallery, markdown
from scenes.rulebook.book import SUMMARY
from scenes.rulebook.markdown import Block, Chapter, Grid, Heading, Paragraph, Picture, Text, plain

_ROOM_FOR_A_FIGURE = (520, 400)


def chapter(setting: TableSetting, number: int, pictures: Pictures) -> Json:
    rules = game.load(setting.game)
    summary = [Paragraph(plain(f"{heading}. ", "bold") + plain(text)) for heading, text in rules.summary]
    written = differences.chapters(rules.cards, setting.cards)
    written.append(Chapter(SUMMARY, [Paragraph(plain(rules.blurb, "italic")), *summary]))
    written += [each for each in markdown.chapters(rules.id) if each.blocks]
    number = min(number, len(written))
    if number < len(written):
        blocks = [_block(block, rules.id, pictures) for block in written[number].blocks]
    else:
        blocks = _gallery(setting, pictures)
    titles = [*(each.title for each in written), gallery.TITLE]
    return {"type": "chapter", "number": number, "titles": titles, "blocks": blocks}


def _block(block: Block, game_id: str, pictures: Pictures) -> Json:
    match block:
        case Heading(title):
            return {"kind": "heading", "title": title}
        case Paragraph(text, depth, bullet):
            return {"kind": "paragraph", "text": _runs(text), "depth": depth, "bullet": bullet}
        case Grid(head, rows):
            return {"kind": "grid", "rows": [[_runs(cell) for cell in row] for row in (head, *rows)]}
        case Picture(name, caption):
            figure = games.scene_for(game_id).figures(game.load(game_id).cards)[name]
            look = figures.look_of(game_id, figure, _ROOM_FOR_A_FIGURE)
            return {"kind": "figure", "picture": pictures.close_up(look, 2), "caption": caption}


def _runs(text: Text) -> list[tuple[str, str]]:
    return [(for_touch(words), face) for words, face in text]


def _gallery(setting: TableSetting, pictures: Pictures) -> list[Json]:
    blocks: list[Json] = []
    exhibits = games.scene_for(setting.game).gallery(setting.cards)
    for group, members in groupby(exhibits, key=lambda each: each.group):
        if group:
            blocks.append({"kind": "heading", "title": group})
        for each in members:
            title = each.title + markdown.OWN if each.own else each.title
            picture = pictures.close_up(each.look, 2)
            blocks.append(
                {"kind": "exhibit", "picture": picture, "title": title, "help": for_touch(each.help)}
            )
    return blocks
