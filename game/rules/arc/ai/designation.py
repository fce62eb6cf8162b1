"""Plans a designation, by giving one crew member after another the most profitable job that is left."""

from collections.abc import Iterator, Sequence

import msgspec

from game.ai.features import Features, weighted_sum
from game.rules.arc.ai.forecast import Forecast, Job
from game.rules.arc.moves import ArcMove, Finish, Post
from game.rules.arc.pieces import ATTACKS, Action, Stores
from game.rules.arc.ship import Cell, Ship

_CRAMPED = 2  # with no more tiles than this beyond one for each crew member, a missile may cost lives
_ODDS_OF_A_HIT = 0.6  # in a round, if every rival has a missile


class Choice(msgspec.Struct, eq=False):
    """One step of a plan: the job that was chosen, from these, with the stores that earlier steps left."""

    job: Job
    jobs: list[Job]
    supply: int
    energy: int
    crew_member: float  # what the one who takes it is worth


class Plan:
    """A post for every crew member. It includes the `posted` tiles, whose crew have moved already."""

    def __init__(self, forecast: Forecast, posted: Sequence[Cell] = ()) -> None:
        self._forecast, ship = forecast, forecast.ship
        cheapest = forecast.cheapest_first()
        self._risks = _risks(forecast, cheapest)
        # Of equal jobs the first is chosen, so idle crew stand on the tiles that will be kept longest.
        self.choices = self._choose(safest_first(ship, cheapest), [*posted])
        self.cells = [choice.job.cell for choice in self.choices]

    def _choose(self, cells: list[Cell], posted: list[Cell]) -> list[Choice]:
        forecast, ship, structures = self._forecast, self._forecast.ship, self._forecast.view.cards.structures
        tiles, cargo, empty = dict(zip(ship.cells, ship.tiles, strict=True)), dict(ship.cargo), Stores()
        jobs = [forecast.job(cell, structures[tiles[cell]], cargo.get(cell, empty)) for cell in cells]
        supply, energy, crew = ship.supply, ship.energy, len(ship.crew)
        choices: list[Choice] = []
        filled: list[Cell] = []
        actions: list[Action | None] = []
        while True:
            if len(filled) + len(posted) == crew:
                jobs = [job for job in jobs if job.cell in posted]
            # The first is priced as if there were no other crew, so somebody always takes a safe post.
            crew_member = forecast.crew_member_worth(len(filled) + 1)
            profits = forecast.profits(jobs, supply, energy)
            risks, loss = self._risks, forecast.weights["crew_at_risk"] * crew_member
            worth = [
                profit + loss * risks[job.cell] if job.cell in risks else profit
                for job, profit in zip(jobs, profits, strict=True)
            ]
            job = jobs[index := worth.index(max(worth))]
            choices.append(Choice(job, jobs, supply, energy, crew_member))
            filled.append(job.cell)
            if len(filled) == crew:
                return choices
            if job.cell in posted:
                posted.remove(job.cell)
            jobs, action = jobs[:], job.tile.action
            if profits[index]:
                supply, energy, cargo[job.cell] = supply + job.supply, energy + job.energy, empty
                actions.append(action)
            if filled.count(job.cell) >= job.tile.capacity:
                del jobs[index]
            elif not job.effect:
                jobs[index] = forecast.job(job.cell, job.tile, cargo.get(job.cell, empty), actions)
            if job.effect and profits[index]:
                for place, other in enumerate(jobs):
                    if action == "repair" or _depends_on(other.tile.action, action):
                        jobs[place] = forecast.job(
                            other.cell, other.tile, cargo.get(other.cell, empty), actions
                        )

    def includes(self, cells: Sequence[Cell]) -> bool:
        return all(cells.count(cell) <= self.cells.count(cell) for cell in cells)

    def _waiting(self, ship: Ship) -> list[Choice]:
        """The choices that nobody has yet moved to carry out, the last first."""
        waiting = self.choices[:]
        for member in ship.crew:
            if member.done:
                waiting.remove(next(each for each in waiting if each.job.cell == member.cell))
        return waiting[::-1]

    def next_step(self, ship: Ship) -> tuple[Post | Finish, Choice, bool]:
        """The next move, the choice that it carries out, and whether that is the first to give way.

        A move that is not in the plan displaces the last choice that nobody has yet moved to carry out.
        """
        waiting = self._waiting(ship)
        vacant, spare = waiting[:], []
        for member in ship.crew:
            if not member.done:
                if held := [each for each in vacant if each.job.cell == member.cell]:
                    vacant.remove(held[-1])
                else:
                    spare.append(member)
        if not vacant:
            return Finish(), waiting[0], True
        # Workers are posted first and then those who gather, which is how a person uses "Get energy".
        choice = min(vacant, key=lambda each: each.job.tile.makes_stores)
        view = self._forecast.view
        member = min(spare, key=lambda each: view.structure(view.to_act, each.cell).makes_stores)
        return Post(member.number, choice.job.cell), choice, choice is waiting[0]

    def alternatives(self, ship: Ship, move: Post | Finish, choice: Choice) -> Iterator[tuple[Post, Job]]:
        """The jobs that the plan has left open, each with the move that takes it in place of a choice."""
        holders = (member.number for member in ship.aboard(choice.job.cell) if not member.done)
        number = move.crew if isinstance(move, Post) else next(holders)
        later = self.cells[self.choices.index(choice) :]
        return ((Post(number, job.cell), job) for job in choice.jobs if job.cell not in later)

    def job_of(self, ship: Ship, move: ArcMove) -> Job | None:
        """The job that a move takes, or that `Finish` leaves a crew member in if the plan is complete."""
        planned, choice, _ = self.next_step(ship)
        if move == planned:
            return choice.job
        jobs = (*choice.jobs, *self.choices[0].jobs)
        return next((job for job in jobs if isinstance(move, Post) and job.cell == move.cell), None)

    def affordable_job_of(self, ship: Ship, move: ArcMove) -> Job | None:
        job, choice = self.job_of(ship, move), self.next_step(ship)[1]
        if job and choice.supply >= job.supply_needed and choice.energy >= job.energy_needed:
            return job
        return None

    def features(self, choice: Choice, job: Job | None) -> Features:
        """The features of taking this job at that step of the plan."""
        if job is None:
            return {}
        forecast, features = self._forecast, {}
        if forecast.profits([job], choice.supply, choice.energy)[0]:
            features = forecast.doing(job, choice.supply, choice.energy)
        if risk := self._risks.get(job.cell):
            features["crew_at_risk"] = features.get("crew_at_risk", 0) + risk * choice.crew_member
        return features


def safest_first(ship: Ship, cheapest: list[Cell]) -> list[Cell]:
    """Every tile, beginning with those that will be kept longest. The `cheapest` will be given up first."""
    return [*set(ship.cells).difference(cheapest), *reversed(cheapest)]


def _depends_on(action: Action | None, earlier: Action | None) -> bool:
    """Whether an earlier order changes what another can be expected to do."""
    if earlier in ATTACKS:
        return action in ATTACKS
    return (
        action in ("explore", "salvage", "scan") if earlier in ("explore", "salvage") else action == earlier
    )


def _risks(forecast: Forecast, cheapest: list[Cell]) -> dict[Cell, float]:
    """The odds that a tile goes in this round, for the one that maintenance takes and the next."""
    ship, structures = forecast.ship, forecast.view.cards.structures
    if len(ship.tiles) > len(ship.crew) + _CRAMPED:
        return {_first_loose(ship, cheapest): 1}
    if len(ship.tiles) <= len(ship.crew) + 1:  # room for the crew now counts too
        cheapest = sorted(cheapest, key=lambda cell: -weighted_sum(forecast.losing(cell), forecast.weights))
    risks: dict[Cell, float] = {(first := _first_loose(ship, cheapest)): 1}
    if (others := [cell for cell in cheapest if cell != first]) and not ship.shields:
        rivals = forecast.rivals.values()
        armed = [any(structures[key].action == "missile" for key in rival.tiles) for rival in rivals]
        risks[_first_loose(ship.without(first), others)] = _ODDS_OF_A_HIT * sum(armed) / max(1, len(armed))
    return risks


def _first_loose(ship: Ship, cells: list[Cell]) -> Cell:
    """The first of these tiles that holds no other on."""
    return next((cell for cell in cells if not ship.adrift_without(cell)), cells[0])
