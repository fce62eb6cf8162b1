"""The fixed list of files that the server gives out. None depends on the game, or on who is asking."""

from pathlib import Path

from sprites import images, type

_PAGE = Path(__file__).parents[1] / "page"
_ICONS = (
    "arrow-u-up-left-bold",
    "lightbulb",
    "scroll",
    "book-open-text",
    "magnifying-glass-bold",
    "x-bold",
    "cards",
    "crown-simple",
    "clock-counter-clockwise",
    "play",
    "pause",
    "skip-back",
    "skip-forward",
    "caret-left",
    "caret-right",
)
_CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def served() -> dict[str, tuple[bytes, str]]:
    """Each file's content and its type, by the path that a browser asks for."""
    files = {f"/{file.name}": file for file in _PAGE.iterdir() if file.suffix in (".js", ".css")}
    files |= {"/": _PAGE / "index.html", "/mark.svg": images.ART / "frame" / "mark.svg"}
    files |= {f"/icons/{name}.svg": images.icon_file(name) for name in _ICONS}
    for face, (package, name) in type.FILES.items():
        files[f"/fonts/{face}.ttf"] = images.package_folder(package) / "files" / name
    return {path: (file.read_bytes(), _CONTENT_TYPES[file.suffix]) for path, file in files.items()}
