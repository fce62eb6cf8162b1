"""The dates in a save. They are stored in UTC, and shown in the computer's own time zone."""

from datetime import UTC, datetime
from pathlib import Path

from game.errors import BadInput

# Every system can turn a date between these into its local time.
EARLIEST, LATEST = datetime(1971, 1, 1, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)


def now() -> datetime:
    return _from_timestamp(datetime.now(UTC).timestamp())


def of_file(path: Path) -> datetime:
    """Return when the file was last changed, which stands in for the dates of a save that has none."""
    try:
        return _from_timestamp(path.stat().st_mtime)
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from error


def check(key: str, date: datetime | None) -> None:
    if date is not None and not EARLIEST <= date <= LATEST:
        raise BadInput(f"'{key}' must be from {EARLIEST.year} to {LATEST.year - 1}, not in {date.year}")


def _from_timestamp(seconds: float) -> datetime:
    return datetime.fromtimestamp(min(max(seconds, EARLIEST.timestamp()), LATEST.timestamp()), UTC)
