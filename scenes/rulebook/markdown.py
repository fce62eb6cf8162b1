"""Reads a game's page under docs/games into chapters of plain blocks."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

import game_packages
from sprites.type import Face

# The pages are written under docs/games. A wheel and the packaged app carry them inside this package.
PACKAGED_PAGES = Path(__file__).with_name("pages")
PAGES = PACKAGED_PAGES if PACKAGED_PAGES.is_dir() else Path(__file__).parents[2] / "docs" / "games"
OWN = "†"  # marks something as the project's own, and not from the original game

_FACES: dict[str, Face] = {"strong": "bold", "em": "italic", "code_inline": "bold"}

Text = tuple[tuple[str, Face], ...]


class Heading(NamedTuple):
    title: str


class Paragraph(NamedTuple):
    text: Text
    depth: int = 0  # how many lists it is nested in
    bullet: str = ""


class Grid(NamedTuple):
    head: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]


class Picture(NamedTuple):
    name: str
    caption: str


Block = Heading | Paragraph | Grid | Picture


class Chapter(NamedTuple):
    title: str
    blocks: list[Block]


def plain(text: str, face: Face = "text") -> Text:
    return ((text, face),)


def page_file(game_id: str) -> Path:
    return game_packages.find(game_id, PAGES / f"{game_id}.md", "rulebook.md")


def chapters(game_id: str) -> list[Chapter]:
    """Return the chapters of a game's rulebook, or an empty list if it has no page."""
    path = page_file(game_id)
    if not path.is_file():
        return []
    tree = SyntaxTreeNode(MarkdownIt().enable("table").parse(path.read_text(encoding="utf-8")))
    found = [Chapter("The game", [])]
    for node in tree.children[2:]:  # the title and the line under it are on the box
        if node.tag == "h2":
            found.append(Chapter(node.children[0].content, []))
        else:
            found[-1].blocks.extend(_blocks(node, game_id))
    return found


def _blocks(node: SyntaxTreeNode, game_id: str, depth: int = 0, bullet: str = "") -> Iterator[Block]:
    match node.type:
        case "heading":
            yield Heading(node.children[0].content)
        case "paragraph" if (first := node.children[0].children[0]).type == "image":
            name = Path(str(first.attrs["src"])).stem.removeprefix(f"{game_id}-")
            yield Picture(name, " ".join(first.content.split()))
        case "paragraph":
            yield Paragraph(_text(node), depth, bullet)
        case "bullet_list" | "ordered_list":
            for item in node.children:
                mark = f"{item.info}." if item.info else "•"
                for part in item.children:
                    yield from _blocks(part, game_id, depth + 1, mark)
                    mark = ""  # only an item's first block has the number or bullet
        case "table":
            head, *rows = (tuple(map(_text, row.children)) for part in node.children for row in part.children)
            yield Grid(head, tuple(rows))
        case _:
            raise ValueError(f"a rulebook cannot show Markdown's {node.type}")


def _text(node: SyntaxTreeNode, face: Face = "text") -> Text:
    face = _FACES.get(node.type, face)
    if node.children:
        return tuple(run for child in node.children for run in _text(child, face))
    words = " " if node.type == "softbreak" else node.content
    return plain(words, face) if words else ()
