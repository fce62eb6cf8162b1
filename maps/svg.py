"""Rewrites a player's SVG file as a document that names no other file and no address."""

import base64
import os
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from maps import limits
from maps.board import BadMap
from maps.reading import MapFiles

_NAMESPACE = "http://www.w3.org/2000/svg"
# resvg takes any link that is not one of these for a file's path, whatever it starts with.
_EMBEDDED = re.compile(r"data:[^,#]*,")
_WITHIN_THE_FILE = re.compile(r"#[^/\\]+")
_NOT_DRAWN = {
    "flowRoot": "its flowed text is not drawn; in Inkscape, choose Text, Convert to Text",
    "foreignObject": "its HTML text is not drawn; export it with the text as SVG text or as paths",
    "meshgradient": "its mesh gradient is not drawn; use another gradient, or export it as a PNG",
}
_EMBED = "in Inkscape, right-click the picture and choose Embed Image"


class Standalone(NamedTuple):
    document: str  # an <svg> element, as large as Tiled takes the file to be
    warnings: tuple[str, ...]


def standalone(path: Path, files: MapFiles) -> Standalone:
    """Read an SVG file, and embed the pictures that it links to.

    Raises `BadMap` if one of them is missing, or is not in the file's own folder or below it.
    """
    root, (width, height) = files.xml(path), files.image_size(path)
    if _local(root.tag) != "svg":
        raise BadMap(f"{path}: is not an SVG drawing")
    mistakes: list[str] = []
    embedded = 0
    for node in root.iter():
        if not node.tag.startswith("{"):  # a drawing that was typed by hand often has no xmlns
            node.tag = f"{{{_NAMESPACE}}}{node.tag}"
        for key in [key for key in node.attrib if _local(key) == "href"]:
            try:
                node.set(key, _safe_link(node, node.attrib[key].strip(), path, files))
            except BadMap as error:
                mistakes += error.args
            if (embedded := embedded + len(node.attrib[key])) > 2 * limits.IMAGE_BYTES:
                raise BadMap(f"{path}: its linked pictures are too large together; export it as a PNG")
    if mistakes:
        raise BadMap(*mistakes)
    root.attrib.setdefault("viewBox", f"0 0 {width} {height}")
    # Tiled stretches the view box over the whole picture.
    root.attrib.update(x="0", y="0", width=str(width), height=str(height), preserveAspectRatio="none")
    root.set("overflow", "visible")  # clipping would cost a layer, and the picture's edge clips anyway
    tags = {_local(node.tag) for node in root.iter()}
    warnings = tuple(f"{path}: {warning}" for tag, warning in _NOT_DRAWN.items() if tag in tags)
    return Standalone(ElementTree.tostring(root, encoding="unicode"), warnings)


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _safe_link(node: Element, link: str, path: Path, files: MapFiles) -> str:
    tag = _local(node.tag)
    if not link or _EMBEDDED.match(link) or (tag != "image" and _WITHIN_THE_FILE.fullmatch(link)):
        return link
    if tag == "use":
        raise BadMap(f"{path}: it uses {link!r}, a part of another file; copy that part into this one")
    if tag not in ("image", "feImage"):
        return ""
    file = _linked_file(link, path)
    if file.suffix.lower() == ".svg":
        raise BadMap(f"{path}: it links to the drawing {link!r}; {_EMBED}")
    try:
        files.image_size(file)
        # resvg tells the format from the content.
        return "data:text/plain;base64," + base64.b64encode(file.read_bytes()).decode()
    except (BadMap, OSError, ValueError) as error:
        raise BadMap(f"{path}: it links to a picture that cannot be used: {error}") from error


def _linked_file(link: str, path: Path) -> Path:
    try:
        parts = urlsplit(link)
        name = unquote(parts.path)
        if parts.scheme == "file" and re.match(r"/\w:", name):  # a Windows drive
            name = name[1:]
        file = Path(os.path.normpath(path.parent / name))
        # The name is tested first, because even resolving a path to another computer would call it.
        local = parts.scheme in ("", "file") and not parts.netloc and file.is_relative_to(path.parent)
        if local and file.resolve().is_relative_to(path.parent):
            return file.resolve()
    except (OSError, ValueError, RuntimeError):
        pass
    raise BadMap(f"{path}: it links to {link!r}, which is outside its folder; {_EMBED}")
