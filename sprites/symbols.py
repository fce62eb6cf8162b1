"""Card text with icons in it, such as 'Pay 2 {energy}'."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from sprites.canvas import ALIGN, Align, Canvas
from sprites.type import Style, width_of
from sprites.units import Point

_SYMBOL = re.compile(r"(\{[\w-]+\})")


@dataclass(frozen=True)
class Symbols:
    """Measures and paints text in which a name in braces stands for an icon.

    Painting raises `KeyError` for a name that is not in `icons`, so never use it for text that a player
    typed. Lines break at ordinary spaces; a no-break space keeps a number beside its icon.

        symbols = Symbols({"energy": ("lightning", theme.GOLD)})
        symbols.paint(canvas, "Pay 2 {energy}", (8, 8), 120, Style(14))
    """

    icons: Mapping[str, tuple[str, str]]  # by the name in braces: the icon, and its colour

    def width_of(self, line: str, style: Style) -> float:
        """Return the width of one line in units, icons included."""
        runs = _SYMBOL.split(line)
        return sum(style.size + 2 if _SYMBOL.fullmatch(run) else width_of(run, style) for run in runs)

    def height_of(self, text: str, style: Style, width: float) -> float:
        """Return the height in units of the text when it is wrapped to `width`."""
        return len(list(self._lines(text, style, width))) * style.line_height

    def paint(
        self, canvas: Canvas, text: str, at: Point, width: float, style: Style, align: Align = "left"
    ) -> float:
        """Draw wrapped text from the top left corner `at`, and return the y coordinate just below it."""
        y = at[1]
        for line in self._lines(text, style, width):
            x, middle = at[0] + (width - self.width_of(line, style)) * ALIGN[align], y + style.line_height / 2
            for run in _SYMBOL.split(line):
                if _SYMBOL.fullmatch(run):
                    icon, colour = self.icons[run[1:-1]]
                    canvas.icon(icon, (x + self.width_of(run, style) / 2, middle), style.size + 1, colour)
                else:
                    canvas.text(run, (x, middle), style)
                x += self.width_of(run, style)
            y += style.line_height
        return y

    def _lines(self, text: str, style: Style, width: float) -> Iterator[str]:
        for paragraph in text.splitlines():
            line = ""
            for word in paragraph.split(" "):  # a no-break space keeps a figure with its icon
                if line and self.width_of(f"{line} {word}", style) > width:
                    yield line
                    line = word
                else:
                    line = f"{line} {word}".lstrip()
            yield line
