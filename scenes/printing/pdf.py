"""Draws pages into a PDF. A look that is used many times is drawn and stored once."""

import io
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import pydyf
import pygame

from scenes.printing import fonts
from scenes.printing.page import MM_A_POINT, PIXELS_A_MM, Lettering, Page, Plate
from sprites.canvas import Canvas
from sprites.look import Sized
from sprites.type import FILES, Face, Style, file_of

_HAIRLINE = 0.12  # millimetres


def written(title: str, pages: Sequence[Page], progress: Callable[[float], None]) -> bytes:
    writer = _Writer(title)
    for number, page in enumerate(pages):
        for part in writer.adding(page):
            progress((number + part) / len(pages))
    output = io.BytesIO()
    writer.pdf.write(output)
    return output.getvalue()


class _DrawnWords(Sized, frozen=True):
    """Words in a script that the PDF's fonts do not cover. Their baseline is one em from the top."""

    text: str
    face: Face

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.text, (0, 66), Style(100, "#000000", self.face))


def _as_plate(words: Lettering) -> Plate:
    look = _DrawnWords((fonts.width(words.text, words.face, 100) + 1, 125), words.text, words.face)
    em, (x, y) = words.points * MM_A_POINT, words.at
    return Plate(look, (x, y - em, look.extent[0] * em / 100, 1.25 * em))


class _Writer:
    def __init__(self, title: str) -> None:
        self.pdf = pydyf.PDF()
        self.pdf.info.update(Title=pydyf.String(title), Creator=pydyf.String("Ninefold"))
        self.pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None"})
        self._fonts = self._stored(pydyf.Dictionary({face: self._font(face) for face in FILES}))
        self._images: dict[object, pydyf.Stream] = {}

    def adding(self, page: Page) -> Iterator[float]:
        """Add a page, and yield how much of it is done before each picture."""
        content, used, height = pydyf.Stream(compress=True), pydyf.Dictionary(), page.size[1]
        content.set_matrix(1 / MM_A_POINT, 0, 0, 1 / MM_A_POINT, 0, 0)
        plates = [*page.plates, *(_as_plate(w) for w in page.lettering if fonts.encoded(w.text) is None)]
        for index, plate in enumerate(plates):
            yield index / len(plates)
            image, (x, y, wide, high) = self._image(plate), plate.rect
            across, down = (image.extra[side] / PIXELS_A_MM for side in ("Width", "Height"))
            used[f"i{image.number}"] = image.reference
            content.push_state()
            content.set_matrix(across, 0, 0, down, x + (wide - across) / 2, height - y - (high + down) / 2)
            content.draw_x_object(f"i{image.number}")
            content.pop_state()
        content.set_line_width(_HAIRLINE)
        for start, end in page.rules:
            content.move_to(start[0], height - start[1])
            content.line_to(end[0], height - end[1])
            content.stroke()
        for text, (x, y), points, face in page.lettering:
            if codes := fonts.encoded(text):
                content.begin_text()
                content.set_font_size(face, points * MM_A_POINT)
                content.move_text_to(x, height - y)
                content.show_text(f"<{codes.hex()}>")
                content.end_text()
        entries = {
            "Type": "/Page",
            "Parent": self.pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, *(side / MM_A_POINT for side in page.size)]),
            "Resources": pydyf.Dictionary({"Font": self._fonts, "XObject": used}),
            "Contents": self._stored(content),
        }
        self.pdf.add_page(pydyf.Dictionary(entries))

    def _image(self, plate: Plate) -> pydyf.Stream:
        look, (_, _, wide, high) = plate
        scale = round(min(wide / look.size()[0], high / look.size()[1]) * PIXELS_A_MM, 6)
        if (look, scale) not in self._images:
            canvas = Canvas(look.size(), scale)
            look.paint(canvas)
            on_paper, jpeg = pygame.Surface(canvas.surface.size), io.BytesIO()
            on_paper.fill("white")
            on_paper.blit(canvas.surface)
            pygame.image.save(on_paper, jpeg, "plate.jpg")
            entries = {
                "Type": "/XObject",
                "Subtype": "/Image",
                "Width": on_paper.width,
                "Height": on_paper.height,
                "ColorSpace": "/DeviceRGB",
                "BitsPerComponent": 8,
                "Filter": "/DCTDecode",
            }
            self._images[look, scale] = pydyf.Stream([jpeg.getvalue()], entries)
            self._stored(self._images[look, scale])
        return self._images[look, scale]

    def _font(self, face: Face) -> bytes:
        path = Path(file_of(face))
        program = path.read_bytes()
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": f"/{path.stem}",
            "Flags": 32,  # its letters have their usual meanings
            # A reader needs these figures only to imitate a font that is not embedded, so they are rough.
            "FontBBox": pydyf.Array([-800, -400, 1400, 1200]),
            "ItalicAngle": 0,
            "Ascent": 935,
            "Descent": -265,
            "CapHeight": 690,
            "StemV": 80,
            "FontFile2": self._stored(pydyf.Stream([program], {"Length1": len(program)}, compress=True)),
        }
        encoding = {"BaseEncoding": "/WinAnsiEncoding", "Differences": pydyf.Array([fonts.MINUS, "/minus"])}
        font = {
            "Type": "/Font",
            "Subtype": "/TrueType",
            "BaseFont": f"/{path.stem}",
            "FirstChar": 0,
            "LastChar": 255,
            "Widths": pydyf.Array(fonts.widths(face)),
            "Encoding": pydyf.Dictionary(encoding),
            "FontDescriptor": self._stored(pydyf.Dictionary(descriptor)),
        }
        return self._stored(pydyf.Dictionary(font))

    def _stored(self, entry: pydyf.Object) -> bytes:
        self.pdf.add_object(entry)
        reference: bytes = entry.reference
        return reference
