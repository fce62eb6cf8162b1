"""The games in a folder of saves, kept up to date without holding up the window.

A small folder is read at once. A large one is scanned on another thread, and meanwhile the few games
on the screen are checked against their files.
"""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from contextlib import suppress
from itertools import islice
from pathlib import Path
from time import monotonic, sleep
from typing import NamedTuple

from game.errors import BadInput
from game.storage import save_index, saves
from game.storage.files import Fingerprint, fingerprint
from game.storage.save_index import Entries, ListedGame

MOST_READ_AT_ONCE = 50
_POLLS_BEFORE_A_SCAN = 2  # so that the scene that asked for it is drawn first
_BETWEEN_REWRITES = 0.005  # seconds, in which a game that is being played can be saved
_LOOK_EVERY = 1.0  # seconds between looks at whether files have come or gone


class _Listing(NamedTuple):
    entries: Entries
    unfinished: list[ListedGame]
    finished: list[ListedGame]
    problems: list[str]
    undated: list[str]


class SaveList:
    def __init__(self, folder: Path, index: Path) -> None:
        """It is empty until `refresh` is called."""
        self._folder, self._index = folder, index
        self._listing = _Listing({}, [], [], [], [])
        self._indexed: Entries | None = None  # what the index file holds; only a scan's thread uses it
        self._scan: Future[_Listing] | None = None
        self._polls_until_scan = 0  # or 0 if none is wanted
        self._folder_seen: Fingerprint | None = None
        self._next_look = 0.0
        self._dating: threading.Thread | None = None
        self._tried_dating: set[str] = set()
        self._tried_scoring: set[str] = set()

    @property
    def unfinished(self) -> list[ListedGame]:
        """The games to continue, latest first."""
        return self._listing.unfinished

    @property
    def finished(self) -> list[ListedGame]:
        """The finished games, latest first."""
        return self._listing.finished

    @property
    def games(self) -> list[ListedGame]:
        return self.unfinished + self.finished

    @property
    def problems(self) -> list[str]:
        """What is wrong with each file that cannot be read."""
        return self._listing.problems

    @property
    def scanning(self) -> bool:
        return self._scan is not None or self._polls_until_scan > 0

    def refresh(self) -> None:
        """Look at the whole folder again. If it is large, a later `poll` brings the result."""
        self._folder_seen = fingerprint(self._folder)
        large = len(self._listing.entries) > MOST_READ_AT_ONCE or any(
            islice(save_index.file_names(self._folder), MOST_READ_AT_ONCE, None)
        )
        if large or self.scanning:
            self._polls_until_scan = _POLLS_BEFORE_A_SCAN
            self.recheck(path.name for path in tuple(saves.lately_written) if path.parent == self._folder)
        else:
            self._listing = self._listed(save_index.scan(self._folder, self._listing.entries))
            self._rewrite(saves.add_dates, self._not_yet_dated())

    def wait(self, seconds: float | None = None) -> None:
        """Wait for a scan to end, but for no longer than this."""
        while self.scanning:
            if self._scan is None:
                self._begin_scan()
            assert self._scan is not None
            if not wait([self._scan], seconds).done:
                return
            self._end_scan()

    def poll(self, showing: Iterable[ListedGame] = ()) -> bool:
        """Move any scan along, and notice files that have come or gone. Returns True if the lists are new.

        A file that is overwritten where it lies leaves no mark on its folder, so `showing` is checked too.
        """
        before = self._listing
        if self._scan:
            if self._scan.done():
                self._end_scan()
        elif self._polls_until_scan:
            self._polls_until_scan -= 1
            if not self._polls_until_scan:
                self._begin_scan()
        elif monotonic() >= self._next_look:
            self._next_look = monotonic() + _LOOK_EVERY
            if (
                self.recheck(each.file_name for each in showing)
                or fingerprint(self._folder) != self._folder_seen
            ):
                self.refresh()
        return self._listing is not before

    def recheck(self, file_names: Iterable[str]) -> bool:
        """Look at these few files at once. Returns True if that changed the lists."""
        old, changed = self._listing, {}
        for name in set(file_names):
            known = old.entries.get(name)
            entry = save_index.entry_for(self._folder, name, known)
            if (entry and (entry.label, entry.problem)) != (known and (known.label, known.problem)):
                changed[name] = entry
            elif entry:
                old.entries[name] = entry  # it says the same, but may now have a fingerprint to go by
        if not changed:
            return False
        entries = old.entries.copy()  # a scan may be reading the old ones
        for name in changed:
            entries.pop(name, None)
        new = self._listed({name: entry for name, entry in changed.items() if entry})
        gone = [old.entries[name] for name in changed if name in old.entries]
        unfinished, finished = old.unfinished, old.finished
        if new.unfinished or any(entry.label and not entry.label.finished for entry in gone):
            unfinished = _latest_first([*new.unfinished, *_without(unfinished, changed)])
        if new.finished or any(entry.label and entry.label.finished for entry in gone):
            finished = _latest_first([*new.finished, *_without(finished, changed)])
        solved = {entry.problem for entry in gone}
        problems = [*(each for each in old.problems if each not in solved), *new.problems]
        self._listing = _Listing(entries | new.entries, unfinished, finished, problems, old.undated)
        return True

    def _listed(self, entries: Entries) -> _Listing:
        games = _latest_first(
            ListedGame(self._folder, name, entry.label) for name, entry in entries.items() if entry.label
        )
        return _Listing(
            entries,
            [each for each in games if not each.label.finished],
            [each for each in games if each.label.finished and each.label.winners is not None],
            sorted(entry.problem for entry in entries.values() if entry.problem),
            [each.file_name for each in games if not each.label.dated],
        )

    # Scanning a large folder. Its threads are daemons, so that quitting need not wait for them.

    def _begin_scan(self) -> None:
        self._scan, self._polls_until_scan = Future(), 0
        threading.Thread(target=self._run_scan, args=(self._scan, self._listing.entries), daemon=True).start()

    def _run_scan(self, result: Future[_Listing], known: Entries) -> None:
        try:
            if self._indexed is None:
                self._indexed = save_index.read(self._index)
            entries = save_index.scan(self._folder, self._indexed | known)
            # A few files are quicker to read again than the index is to write.
            news = sum(self._indexed.get(name) is not e for name, e in entries.items() if e.fingerprint)
            if news > MOST_READ_AT_ONCE or self._indexed.keys() - entries.keys():
                save_index.write(self._index, entries)
                self._indexed = entries
            result.set_result(self._listed(entries))
        except Exception as error:  # it is raised again on the window's thread
            result.set_exception(error)

    def _end_scan(self) -> None:
        scan, self._scan = self._scan, None
        assert scan is not None
        if self._polls_until_scan:  # files may have changed behind it, so only the next scan is shown
            scan.result()
            return
        self._listing = scan.result()
        if not (self._dating and self._dating.is_alive()) and (names := self._not_yet_dated()):
            self._dating = self._rewrite_in_the_background(saves.add_dates, names)

    # Saves that hold no date, or no scores

    def add_scores(self, game_id: str | None = None) -> None:
        """Begin to write the scores into the finished saves that lack them, of one game or of all.

        That needs each game's rules, so it waits until the scores are wanted. A later `poll` brings them.
        """
        lacking = (each for each in self.finished if each.label.scores is None)
        names = [each.file_name for each in lacking if game_id in (None, each.label.game)]
        if names := [name for name in names if name not in self._tried_scoring]:
            self._tried_scoring.update(names)
            self._rewrite_in_the_background(saves.add_scores, names)

    def _not_yet_dated(self) -> list[str]:
        names = [name for name in self._listing.undated if name not in self._tried_dating]
        self._tried_dating.update(names)
        return names

    def _rewrite_in_the_background(self, add: Callable[[Path], None], names: list[str]) -> threading.Thread:
        thread = threading.Thread(target=self._rewrite, args=(add, names, _BETWEEN_REWRITES), daemon=True)
        thread.start()
        return thread

    def _rewrite(self, add: Callable[[Path], None], file_names: Iterable[str], pause: float = 0) -> None:
        for name in file_names:
            with suppress(BadInput):  # it does without until a later run can write it
                add(self._folder / name)
            sleep(pause)


def _latest_first(games: Iterable[ListedGame]) -> list[ListedGame]:
    return sorted(games, key=lambda each: (each.label.played, each.file_name), reverse=True)


def _without(games: list[ListedGame], file_names: Iterable[str]) -> list[ListedGame]:
    unwanted = set(file_names)
    return [each for each in games if each.file_name not in unwanted]
