"""The stars that people have earned in challenges, which are kept in stars.json."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

import msgspec

from game import challenges
from game.challenges import STARS
from game.storage.roster import Person, Roster
from game.storage.stored_file import Stored, StoredFile

_Count = Annotated[int, msgspec.Meta(ge=0, le=STARS)]
_Entry = tuple[str, str, str, int]


class Stars(Stored, frozen=True):
    """Each person's best in each challenge. It goes by ids, so no rename or merge has to change it."""

    KIND: ClassVar[str] = "stars"

    challenger: str = ""  # the id of whoever chose a challenge last
    people: dict[str, dict[str, dict[str, _Count]]] = msgspec.field(default_factory=dict)  # then by game

    def of(self, person: Person, game_id: str) -> dict[str, int]:
        """Return a person's best in each challenge, counting those of anybody who was merged into them."""
        best: dict[str, int] = {}
        for person_id in person.ids:
            for challenge_id, stars in self.people.get(person_id, {}).get(game_id, {}).items():
                best[challenge_id] = max(stars, best.get(challenge_id, 0))
        return best

    def total(self, person: Person, game_id: str) -> int:
        """Stars from a challenge that the game no longer has are kept, but not counted."""
        best = self.of(person, game_id)
        return sum(best.get(each, 0) for each in challenges.files(game_id)) if best else 0

    def ranking(self, roster: Roster, game_id: str) -> list[tuple[Person, int]]:
        """Return everybody who has a star in a game, with their total. The most come first."""
        totals = [(person, self.total(person, game_id)) for person in roster.listed]
        return sorted((each for each in totals if each[1]), key=lambda each: -each[1])

    def entries(self) -> Iterator[_Entry]:
        for person_id, games in self.people.items():
            for game_id, best in games.items():
                yield from ((person_id, game_id, each, stars) for each, stars in best.items())

    def adding(self, *entries: _Entry) -> Self:
        """Each is a person's id, a game, a challenge and its stars. Fewer than before change nothing."""
        people: dict[str, dict[str, dict[str, int]]] = {}
        for person_id, game_id, challenge_id, stars in (*self.entries(), *entries):
            best = people.setdefault(person_id, {}).setdefault(game_id, {})
            best[challenge_id] = max(stars, best.get(challenge_id, 0))
        return msgspec.structs.replace(self, people=people)


class SpareStars(Stars, frozen=True):
    """Those earned while stars.json could not be used."""

    KIND: ClassVar[str] = "stars-spare"


class StarFiles:
    """If stars.json is damaged it is left alone, and new stars go in a spare file. Both always count."""

    def __init__(self) -> None:
        self._main, self._spare = StoredFile(Stars), StoredFile(SpareStars)

    @property
    def value(self) -> Stars:
        return self._main.value.adding(*self._spare.value.entries())

    @property
    def problem(self) -> str | None:
        if self._main.problem and not self._spare.problem:
            return f"{self._main.problem} New stars are kept in {self._spare.path.name}, and still count."
        return self._main.problem or self._spare.problem

    def record(self, person_id: str, game_id: str, challenge_id: str, stars: int) -> None:
        entry = person_id, game_id, challenge_id, stars
        self._main.change(lambda before: before.adding(entry, *self._spare.value.entries()))
        if self._main.problem:
            self._spare.change(lambda before: before.adding(entry))

    def choose_challenger(self, person_id: str) -> None:
        self._main.change(lambda before: msgspec.structs.replace(before, challenger=person_id))
