"""A record of errors that nobody expected."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from game.errors import BadInput
from game.storage.files import home, write_atomically


def report(error: BaseException, saved: Path | None = None) -> str:
    """Writes the log, and returns what to tell the player."""
    log = home() / "errors" / f"{datetime.now():%Y%m%d-%H%M%S-%f}.log"
    text = f"Python {platform.python_version()} on {platform.platform()}\n" + "".join(
        traceback.format_exception(error)
    )
    try:
        write_atomically(log, text.encode(errors="replace"))
        where = f"The details are in {log}"
    except BadInput as failure:
        where = f"The details could not be kept: {failure}"
    kept = f"Your game is saved in {saved}\n" if saved else ""
    return f"Ninefold met an error of its own ({type(error).__name__}).\n{kept}{where}"
