"""Writes a version of a game to a file. To add a kind of file, add a function to `WRITERS`."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from game.errors import BadInput
from game.prose import listed
from game.ruleset import AnyRules
from game.storage import variant_files, variants
from game.storage.card_sheets import writing
from game.storage.files import write_atomically
from game.storage.variant_files import Progress, unwatched
from game.storage.variants import Variant
from scenes import printing
from scenes.sharing import importing, versions
from scenes.sharing.versions import Version


def _sheet(version: Version, progress: Progress) -> bytes:
    return writing.as_csv(version.cards())


def _shared_variant(version: Version, progress: Progress) -> bytes:
    """The file is tried as an import would try it, so that nobody is sent one that cannot be used."""
    version.cards()
    with tempfile.TemporaryDirectory(prefix="ninefold-") as scratch:
        folder, trial = version.variant.folder if version.variant else Path(scratch), Path(scratch) / "trial"
        cards = version.cards_path or (None if version.variant else version.rules.cards_path)
        named = Variant(version.rules.id, version.name or version.rules.id, folder)
        content = variant_files.pack(
            named, cards, lambda done: progress(0.2 + 0.4 * done), version.pictures_folder()
        )
        write_atomically(trial, content)
        with variant_files.unpacked(trial, lambda done: progress(0.6 + 0.2 * done), folder) as copy:
            importing.try_board(copy)
    return content


def _print_and_play(version: Version, progress: Progress) -> bytes:
    cards, board = version.cards(), version.board()
    return printing.as_pdf(
        version.rules, cards, board, version.paper, lambda done: progress(0.1 + 0.9 * done)
    )


# By the ending of the file's name. Each returns the file's contents, and calls `progress` as it goes.
WRITERS: dict[str, Callable[[Version, Progress], bytes]] = {
    ".csv": _sheet,
    ".pdf": _print_and_play,
    variant_files.SUFFIX: _shared_variant,
}


def export(
    rules: AnyRules,
    cards: str | None,
    output: Path,
    name: str | None = None,
    progress: Progress = unwatched,
    paper: str = "a4",
) -> Version:
    """Write the version that `cards` names, as --cards does, or else the one that is in use.

    Raises `BadInput` if it is not sound, or cannot be written.
    """
    if output.suffix.lower() not in WRITERS:
        raise BadInput(f"{output}: its name must end in {listed(WRITERS, 'or')}, to say what to write")
    with versions.named(rules, cards) as version:
        usual = version.name or variants.name_from(output.stem)
        version = version._replace(name=usual if name is None else variants.checked_name(name))
        progress(0.1)
        content = WRITERS[output.suffix.lower()](version._replace(paper=paper), progress)
    progress(1)
    write_atomically(output, content)
    return version
