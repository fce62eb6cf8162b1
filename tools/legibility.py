"""Measures the size and contrast of the text that a table really draws: python -m tools.legibility --help

The table is drawn twice with no window: once with no text, and once with a box of its own colour in place of
each piece of text. The boxes show which text is in sight and where, after all scaling and covering, and the
first picture shows what lies behind it. Contrast is the WCAG ratio of the text's colour to that background,
and the figure is the one that nine tenths of the box reach.

It does not see text that is part of a drawing, or that lies under something translucent.
"""

import argparse
import os
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pygame
from pygame import Color, Surface

import game
import maps
import sprites.cache
from game.match import Match, Seating
from game.seats import HUMAN, seats_for
from game.storage.preferences import Preferences
from scenes.app import App
from scenes.menus import starting
from scenes.review.analysis import Analysis
from scenes.review.scene import Review
from sprites import images, lettering
from sprites.text_runs import Run
from sprites.units import window_scale

LEAST_CONTRAST = 4.5
VIEWS = ("player", "curtain", "onlooker", "review")

_LEAST_AT_720P, _LEAST_ON_A_TV_AT_1080P = 13, 24  # pixels
_MARK = 251  # the red of every box; its green and blue number the text
_FEWEST_PIXELS = 12  # of a box, for its text to count as in sight


class Text(NamedTuple):
    words: str
    pixels: int  # the size of its font
    contrast: float
    at: tuple[int, int]


def finished_game(game_id: str, players: int, seed: int) -> Match:
    """Return people's seats at the end of a game whose moves were chosen by `normal` players."""
    computers, people = (
        Match(Seating(game_id, seats_for([player] * players), seed)) for player in ("normal", HUMAN)
    )
    while computers.outcome() is None:
        move = computers.computer_move()
        computers.play(move)
        people.play(move)
    return people


def picture(
    finished: Match, moves: int, view: str, size: tuple[int, int], preferences: Preferences
) -> Surface:
    """Draw the table after so many moves, in one of `VIEWS`. An onlooker's has every hand on a phone."""
    sprites.cache.forget_everything()
    app, match = App(Surface(size)), finished.rewound(moves)
    app.adopt(preferences)
    if view == "review":
        review = Review(app, Analysis(finished, app.worker), maps.of(match.rules.id), lambda match: None)
        review.go_to(moves)
        app.push(review)
    else:
        table = starting.new_table(app, match)
        if view == "player":
            table.pose_for(match.to_act())
        elif view == "onlooker":
            table.leave_to_phones(dict.fromkeys(range(len(match.seats)), True))
        table.curtain.settle()
        table.sprite_set.settle()
        table.camera.settle()
        app.push(table)
    app.paint()
    app.close()
    return app.screen


def measure(draw: Callable[[], Surface]) -> list[Text]:
    """Return the text that can be seen in a picture. `draw` must paint it afresh, and alike, each time."""
    numbers: dict[tuple[str, int, str], int] = {}
    lettered = lettering.lettered

    def as_a_box(run: Run, pixels: int, colour: str) -> Surface:
        letters = lettered(run, pixels, colour)
        number = numbers.setdefault((run.letters, lettering.drawn_size(pixels), colour), len(numbers))
        box = images.blank(letters.size)
        box.fill((_MARK, *divmod(number, 256)), letters.get_bounding_rect())
        return box

    with patch.object(lettering, "lettered", lambda *text: images.blank(lettered(*text).size)):
        backgrounds = draw()
    with patch.object(lettering, "lettered", as_a_box):
        boxes = draw()
    sprites.cache.forget_everything()
    texts, found = list(numbers), []
    for number, places in _boxes_in(boxes, backgrounds).items():
        if number < len(texts) and len(places) >= _FEWEST_PIXELS:
            words, pixels, colour = texts[number]
            behind = Counter(tuple(backgrounds.get_at(place)) for place in places)
            ratios = sorted(
                ratio for shade, count in behind.items() for ratio in [contrast(colour, shade)] * count
            )
            found.append(Text(words.strip(), pixels, ratios[len(ratios) // 10], places[0]))
    return found


def _boxes_in(boxes: Surface, backgrounds: Surface) -> dict[int, list[tuple[int, int]]]:
    """Return the pixels of each box by its number, leaving out any that only resemble a box's colour."""
    reds = pygame.image.tobytes(boxes, "RGB")[::3]
    places = defaultdict(list)
    index = -1
    while (index := reds.find(_MARK, index + 1)) >= 0:
        y, x = divmod(index, boxes.width)
        colour = boxes.get_at((x, y))
        if colour != backgrounds.get_at((x, y)):
            places[colour.g * 256 + colour.b].append((x, y))
    return places


@cache
def contrast(ink: str, background: tuple[int, ...]) -> float:
    """Return the WCAG ratio, from 1 to 21, of an ink that may be translucent to what is behind it."""
    behind = Color(background)
    darker, lighter = sorted(map(_luminance, (behind, behind.lerp(ink, Color(ink).a / 255))))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Color) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour.normalized[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def least_pixels(size: tuple[int, int], preferences: Preferences) -> int:
    """Return the size that all text should reach in such a window."""
    scale = window_scale(size)
    least = int(_LEAST_AT_720P * scale * preferences.interface_scale)
    return max(least, int(_LEAST_ON_A_TV_AT_1080P * scale / 1.5)) if preferences.tv_text else least


def _report(label: str, texts: list[Text], least: int) -> Iterator[str]:
    """A line of figures, and then a line for each text that falls short."""
    small = [text for text in texts if text.pixels < least]
    faint = [text for text in texts if text.contrast < LEAST_CONTRAST]
    yield (
        f"{label}: {len(texts)} texts; smallest {min(text.pixels for text in texts)} px, {len(small)} under "
        f"{least}; faintest {min(text.contrast for text in texts):.1f}:1, {len(faint)} under {LEAST_CONTRAST}"
    )
    for text in dict.fromkeys(small + faint):
        yield f"    {text.pixels:3} px {text.contrast:5.1f}:1 at {text.at}  {text.words!r}"


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m tools.legibility", description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=game.ids(), metavar="ID", help="all, unless given")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--scale", type=float, default=1.0, help="the interface scale, from 0.7 to 1.3")
    parser.add_argument("--tv", action="store_true", help="with large text for a TV")
    parser.add_argument("--views", nargs="+", choices=VIEWS, default=["player", "onlooker"])
    parser.add_argument("--players", type=int, help="the most, unless given")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--through", type=float, default=0.8, help="how far into the game, from 0 to 1")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="keep a picture of each table here")
    return parser.parse_args()


def main() -> int:
    """Print the figures, and return 1 if any text is too small or too faint."""
    wanted, short = _arguments(), False
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.display.init()
    size, preferences = tuple(wanted.size), Preferences(interface_scale=wanted.scale, tv_text=wanted.tv)
    for game_id in wanted.games:
        players = wanted.players or game.load(game_id).max_players
        match = finished_game(game_id, players, wanted.seed)
        for view in wanted.views:
            draw = partial(picture, match, round(match.move_count * wanted.through), view, size, preferences)
            lines = list(_report(f"{game_id}, {view}", measure(draw), least_pixels(size, preferences)))
            print(*lines, sep="\n", flush=True)
            short |= len(lines) > 1
            if wanted.pictures:
                wanted.pictures.mkdir(parents=True, exist_ok=True)
                pygame.image.save(draw(), wanted.pictures / f"{game_id}-{view}.png")
    return int(short)


if __name__ == "__main__":
    sys.exit(main())
