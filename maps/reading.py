"""Opens the files that a map is made of, within the limits."""

import codecs
import os
import re
from pathlib import Path, PureWindowsPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from maps import limits
from maps.board import BadMap

_PIXELS_IN = {"": 1, "px": 1, "pt": 1.25, "pc": 15, "mm": 90 / 25.4, "cm": 90 / 2.54, "in": 90}  # as in Qt
_LENGTH = re.compile(r"\+?((?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)(|px|pt|pc|mm|cm|in)")
_BITMAPS = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
_CHUNK = 1 << 16


class MapFiles:
    """Reads the files of one map, each only once, and raises `BadMap` if they pass the limits."""

    longest_side, most_pixels = limits.IMAGE_SIDE, limits.IMAGE_PIXELS

    def __init__(self, within: Path | None = None) -> None:
        self._within = within
        self.paths: set[Path] = set()
        self._documents: dict[Path, Element] = {}
        self._sizes: dict[Path, tuple[int, int]] = {}
        self._bytes = self._pixels = 0
        self.unusable: dict[Path, str] = {}  # each is a mistake only if the map draws something from it

    def xml(self, path: Path) -> Element:
        if path not in self._documents:
            self.count_bytes(path)
            document = _parse(_text(path), path)
            if self._within:
                _refuse_links_out(document, path, self._within)
            self._documents[path] = document
        return self._documents[path]

    def count_bytes(self, path: Path) -> None:
        """Count an XML file towards the limit on all of them together."""
        self._bytes += self._admit(path, limits.FILE_BYTES)
        if self._bytes > 2 * limits.FILE_BYTES:
            raise BadMap(f"{path}: the map's XML and SVG files pass the limit of 8 MB together")

    def size_or_stand_in(self, path: Path) -> tuple[int, int]:
        """Like `image_size`, but an image that cannot be used is noted in `unusable`, and reading goes on."""
        if path not in self.unusable:
            try:
                return self.image_size(path)
            except BadMap as error:
                self.unusable[path] = str(error)
        return limits.IMAGE_SIDE, limits.IMAGE_SIDE

    def image_size(self, path: Path) -> tuple[int, int]:
        """Return an image's true size. Tiled also uses that, since the size written in a map may be stale."""
        if path not in self._sizes:
            drawing = path.suffix.lower() == ".svg"
            width, height = _svg_size(self.xml(path)) if drawing else self._bitmap_size(path)
            if min(width, height) < 1 and drawing:
                raise BadMap(f"{path}: has no size; give its <svg> a width and a height, or a viewBox")
            if min(width, height) < 1:
                raise BadMap(f"{path}: is not an image with a size; use PNG, JPEG or SVG")
            if max(width, height) > self.longest_side:
                raise BadMap(
                    f"{path}: {width}×{height} is over the limit of {self.longest_side} pixels a side"
                )
            if not drawing:
                self._pixels += width * height
            if self._pixels > self.most_pixels:
                raise BadMap(f"{path}: takes the images past the limit of {self.most_pixels:,} pixels")
            self._sizes[path] = width, height
        return self._sizes[path]

    def _bitmap_size(self, path: Path) -> tuple[int, int]:
        import imagesize  # slow to import, and the built-in maps have no bitmaps

        self._admit(path, limits.IMAGE_BYTES)
        if path.suffix.lower() not in _BITMAPS:
            return 0, 0
        try:
            with path.open("rb") as file:
                width, height = imagesize.get(file, exif_rotation=False)
        except OSError as error:
            raise BadMap(f"{path}: cannot be read: {error.strerror}") from error
        return width, height

    def _admit(self, path: Path, most_bytes: int) -> int:
        self.paths.add(path)
        if len(self.paths) > limits.FILES:
            raise BadMap(f"{path}: the map uses more than the limit of {limits.FILES} files")
        if not path.is_file():
            raise BadMap(f"{path}: cannot be read: there is no such file")
        if (size := path.stat().st_size) > most_bytes:
            raise BadMap(f"{path}: is over the limit of {most_bytes // 1_000_000} MB")
        return size


def _refuse_links_out(document: Element, path: Path, folder: Path) -> None:
    """It goes by the names alone, because even resolving a path to another computer would call it."""
    for node in document.iter():
        for name in filter(None, (node.get("source"), node.get("template"))):
            file = Path(os.path.normpath(path.parent / name))
            if PureWindowsPath(name).anchor or not file.is_relative_to(folder):
                raise BadMap(f"{path}: it uses {name!r}, which is outside its folder; keep a copy inside")


def _text(path: Path) -> str:
    """Read an XML file as text.

    The declared encoding is ignored, because an editor that changes the encoding leaves the declaration as it
    was.
    """
    try:
        raw = path.read_bytes()
        text = raw.decode("utf-16" if raw[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig")
    except OSError as error:
        raise BadMap(f"{path}: cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise BadMap(f"{path}: is not UTF-8 text (at byte {error.start}); save it as UTF-8") from error
    if not text.strip():
        raise BadMap(f"{path}: is empty")
    if text.lstrip().startswith("{"):
        raise BadMap(
            f"{path}: JSON is not read; in Tiled, use Save As and choose the XML format (.tmx, .tsx)"
        )
    if "<!ENTITY" in text and not (path.suffix.lower() == ".svg" and _entities_are_plain(text)):
        raise BadMap(f"{path}: declares XML entities, which are not read; save it as plain XML or SVG")
    return text.lstrip()


def _entities_are_plain(text: str) -> bool:
    """Illustrator declares entities for its namespaces and styles. Unlike nested ones, they cannot swell."""
    values = re.findall(r'<!ENTITY\s+[\w.-]+\s+"([^"&%<]*)"\s*>', text)
    if len(values) < text.count("<!ENTITY"):
        return False
    return text.count("&") * max(map(len, values)) <= limits.FILE_BYTES


def _parse(text: str, path: Path) -> Element:
    parser: ElementTree.XMLPullParser[Element] = ElementTree.XMLPullParser(("start", "end"))
    root, depth, count = Element(""), 0, 0
    try:
        for start in range(0, len(text), _CHUNK):
            parser.feed(text[start : start + _CHUNK])
            for event, *found in parser.read_events():
                if event == "start":
                    depth += 1
                    count += 1
                else:
                    depth -= 1
                if depth > limits.NESTING:
                    raise BadMap(f"{path}: is nested deeper than the limit of {limits.NESTING}")
                if count == 1 and isinstance(found[0], Element):
                    root = found[0]
            if count > limits.ELEMENTS:
                raise BadMap(f"{path}: has more than the limit of {limits.ELEMENTS:,} XML elements")
        parser.close()
    except ElementTree.ParseError as error:
        raise BadMap(f"{path}: is not well-formed XML: {error}") from error
    return root


def _svg_size(root: Element) -> tuple[int, int]:
    box = root.get("viewBox", "").replace(",", " ").split()
    sides = []
    for name, fallback in zip(("width", "height"), box[2:] if len(box) == 4 else ("0", "0"), strict=True):
        given = _LENGTH.fullmatch(root.get(name, "").strip()) or _LENGTH.fullmatch(fallback)
        sides.append(round(min(float(given[1]) * _PIXELS_IN[given[2]], limits.COORDINATE)) if given else 0)
    return sides[0], sides[1]
