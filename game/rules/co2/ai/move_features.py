"""Works out what each move would gain and lose, without making it. `normal.py` lists the features."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product, takewhile

from game.ai.features import Features
from game.rules.co2 import actions, control, market, moves, scientists
from game.rules.co2.ai.estimates import FOSSIL_PPM, Supply, logistic, nearness, profit
from game.rules.co2.ai.gains import Gains, added, change
from game.rules.co2.constants import DEMAND, GOAL_PRICE, LOWEST_PRICE, SOURCES, Grant, RegionName, Source
from game.rules.co2.moves import Co2Move
from game.rules.co2.pieces import Gain
from game.rules.co2.world import Project, Site

_CLEAR_LEAD = 6  # points; a smaller lead is often overturned in the last turns, or by a secret goal


class MoveFeatures(Gains):
    def describe(self, legal: Sequence[Co2Move]) -> dict[Co2Move, Features]:
        """The moves that are worth considering. Before the action, a free move must help to pay for one."""
        if self.awaits_action(legal):
            described = self._best_proposals([move for move in legal if type(move) is moves.Propose])
            # The last way to pay for each is with a region's permit if there is one, which cannot be sold.
            installs = {move.site: move for move in legal if type(move) is moves.Install}
            described |= {move: self._of(move) for move in installs.values()}
            described |= {move: self._of(move) for move in legal if type(move) is moves.Build}
            described |= {plan[0]: features for plan, features in self.plans() if plan[0] in legal}
        else:
            described = {move: self._of(move) for move in legal if not self._pointless(move)}
        described = described or {move: self._of(move) for move in legal}
        return {move: self.with_uses(features) for move, features in described.items()}

    def awaits_action(self, legal: Sequence[Co2Move]) -> bool:
        return (
            self.duty.kind == "turn" and not self.world.turn.acted and moves.EndTurn not in map(type, legal)
        )

    def _pointless(self, move: Co2Move) -> bool:
        if type(move) is moves.Assign:
            return bool(move.origin and self.company.scientists)
        if type(move) is moves.Recall:
            return self.duty.kind != "leave"
        return type(move) is moves.SellGoal or (type(move) is moves.Raise and self.world.bidder == self.seat)

    def _of(self, move: Co2Move) -> Features:
        world = self.world
        match move:
            case moves.EndTurn():
                return {}
            case moves.Assign() | moves.Recall() | moves.Attend():
                return self._moving_scientist(move)
            case moves.PlayLobby(card, main):
                return self.playing(card, main)
            case moves.Buy():
                return added(self._trading(1), self.lobbying("buy"))
            case moves.Sell():
                return added(self._trading(-1), self.lobbying("sell"))
            case moves.Study(source):
                return self.step(source)
            case moves.TakeIncome(coins):
                return {"coins": coins, "points": self.duty.amount - coins}
            case moves.Propose():
                return self._best_proposals([move])[move]
            case moves.Install(site, permit_from):
                return self._installing(self.sites[site], permit_from)
            case moves.Build(site):
                return self._building(self.sites[site])
            case moves.Allot(name) if (controller := world.regions[name].controller) is not None:
                return (
                    {"region_permits": 1} if controller == self.seat else {"rivals_permits": self.each_rival}
                )
            case moves.Claim(un_goal):
                points = world.cards.un_goals[un_goal].points
                return {"points": points, "cubes": -1, "company_goal": self.towards_goal("un goals")}
            case moves.SellGoal():
                to_come = max(0, self.goal.most - self.goal_worth) * self.time_left
                return {"coins": GOAL_PRICE, "company_goal": -self.goal_worth, "goal_to_come": -to_come}
            case moves.Recruit():
                return self.gaining(Gain(research=True))
            case moves.PayPermit(permit_from):
                return {"region_permits" if permit_from else "permits": -1}
            case moves.PayCoins():
                return {"coins": -(self.duty.amount or world.price)}
            case moves.Raise():
                return {"coins": -world.bid - 1, "plant_for_rival": -self._won_by_starting()}
            case moves.Keep(card):
                return self.keeping(card)
        return {}

    def _trading(self, bought: int) -> Features:
        world = self.world
        features: Features = {"coins": -bought * world.price, "permits": bought, "free_move": 1}
        moves_the_price = world.market == 1 if bought > 0 else world.price > LOWEST_PRICE
        if moves_the_price and self.turns < 3:
            held = [market.spendable(world, seat) for seat in self.estimates.seats]
            more = held.pop(self.seat) + bought - sum(held) * self.each_rival
            features["permit_price"] = bought * more / (1 + self.turns)
        return features

    @cached_property
    def sites(self) -> dict[Site, Project]:
        return {project.site: project for project in self.world.projects}

    # Scientists

    @cached_property
    def _fields(self) -> list[Source]:
        return [project.source for project in self.world.projects if project.scientist == self.seat]

    @cached_property
    def _summit_openings(self) -> dict[Source, float]:
        """For each free topic, how nearly full its best summit is."""
        openings: dict[Source, float] = {}
        for meeting in filter(None, self.world.meetings):
            for topic, speaker in zip(
                self.world.cards.summits[meeting.summit].topics, meeting.speakers, strict=True
            ):
                if speaker is None:
                    openings[topic] = max(openings.get(topic, 0), 1 / meeting.vacancies**2)
        return openings

    def _working_on(self, project: Project) -> Features:
        place = "scientist_on_installed" if project.installed else "scientist_on_proposal"
        return {place: self.soon, "way_to_a_summit": self.soon * self._summit_openings.get(project.source, 0)}

    def fields_after(self, move: moves.ScientistMove) -> list[Source]:
        """The sources that the seat's scientists would be working on."""
        fields = self._fields[:]
        if move.origin:
            fields.remove(self.sites[move.origin].source)
        if type(move) is moves.Assign:
            fields.append(self.sites[move.site].source)
        return fields

    def _moving_scientist(self, move: moves.ScientistMove) -> Features:
        fields, features = self.fields_after(move), {}
        if type(move) is moves.Assign:
            features = self._working_on(self.sites[move.site])
        elif type(move) is moves.Attend:
            features = self._attending(move, fields)
        if self.duty.kind == "leave":
            learns = type(move) is moves.Recall and scientists.learns_by_leaving(self.world, self.seat)
            return self.step(*self.duty.sources) if learns else features
        if move.origin:
            features = change(self._working_on(self.sites[move.origin]), features)
        features["free_move"] = 1
        return added(features, change(self.step(*self._fields), self.step(*fields)))

    def _attending(self, move: moves.Attend, fields: list[Source]) -> Features:
        meeting, seat = self.world.meetings[move.meeting], self.seat
        assert meeting
        topics = self.world.cards.summits[meeting.summit].topics
        speakers = [*zip(topics, meeting.speakers, strict=True)]
        speakers[move.topic] = topics[move.topic], seat
        lobby = self.lobbying("summit", topics[move.topic])
        if free := [topic for topic, speaker in speakers if speaker is None]:
            waiting = {
                "summit_place": self.soon / len(free) ** 2,
                "rivals_to_fill_summit": self.soon * (len(self.world.companies) - 1) ** 0.5 / len(free),
                "can_fill_summit": self.soon * set(free).issubset(fields),
                "last_scientist_away": self.soon * (not fields and not self.company.scientists),
            }
            return added(waiting, lobby)
        steps = [self.step(topic) for topic, speaker in speakers if speaker == seat]
        rivals = [speaker for _, speaker in speakers if speaker != seat]
        held = {"fills_summit": 1, "rivals_expertise": (len(rivals) + len(set(rivals))) * self.each_rival}
        return added(held, self.step(*topics), *steps, lobby)

    @cached_property
    def _openings(self) -> dict[Source, Features]:
        """What it would add to this turn's step to have a vacant project of each source to move to."""
        if self.world.turn.moved_scientist or not (self.company.scientists or self._fields):
            return {}
        now = self.step(*[each.source for each in self.world.projects if each.scientist in (None, self.seat)])
        worth = self.worth(now)
        return {each: change(now, step) for each in SOURCES if self.worth(step := self.step(each)) > worth}

    # The three actions

    def _best_proposals(self, proposals: list[moves.Propose]) -> dict[Co2Move, Features]:
        """The best proposal for each grant. Its parts are weighed apart, since there are so many."""
        world, started = self.world, [project.site.region for project in self.estimates.projects]
        parts: dict[str, Features] = {source: self._proposing(source) for source in SOURCES}
        parts |= {name: self._proposing_in(name, started) for name in world.regions}
        worths = {key: self.worth(features) for key, features in parts.items()}
        a_coin = self.worth(self.with_uses({"coins": 1}))
        lobbies = [card for card in self.hand if world.cards.lobbies[card].after == "propose"]
        best: dict[Grant, tuple[float, moves.Propose]] = {}
        for move in proposals:
            site = move.site
            worth = worths[move.source] + worths[site.region]
            if site.grant == "coins":
                worth += a_coin * (world.regions[site.region].permits or 1)
            if lobbies and (lobby := self.lobbying("propose", move.source, site)):
                worth += max(0, self.worth(self.with_uses(lobby)))
            if site.grant not in best or worth > best[site.grant][0]:
                best[site.grant] = worth, move
        return {
            move: added(
                self.gaining(actions.grant(world, move.site)),
                parts[move.source],
                parts[move.site.region],
                self.lobbying("propose", move.source, move.site),
            )
            for _, move in best.values()
        }

    def _proposing(self, source: Source) -> Features:
        benefit, company = actions.BENEFITS[source], self.company
        features = {"benefit_on_offer": self.soon * (benefit.coins + benefit.cubes)}
        if not (plant := self.estimates.plants.get(source)):
            features["no_plant_to_come"] = self.soon
        elif self.estimates.steps_first[source] > 1:
            means = self.turns, company.coins, company.cubes, company.expertise[source]
            features["proposes_own_plant"] = nearness(plant, 1, *means)
        return features | self._openings.get(source, {})

    def _proposing_in(self, name: RegionName, started: list[RegionName]) -> Features:
        if (ahead := started.count(name)) >= self.estimates.map.to_green[name]:
            return {"no_plant_to_come": self.soon}
        relief = self._relief(name, ahead) / (1 + len(started))
        return {"proposes_for_planet": relief, "proposes_for_the_end": self._towards_the_end(name)}

    def _installing(self, project: Project, permit_from: RegionName | None) -> Features:
        source, name, estimates, company = project.source, project.site.region, self.estimates, self.company
        features = added(
            self.gaining(actions.BENEFITS[source]),
            {"installs": 1, "region_permits" if permit_from else "permits": -1},
            self.lobbying("install", source, project.site),
        )
        if fee := scientists.fee(project, self.seat):
            features = added(
                features, {"coins": -fee, "rivals_expertise": self.each_rival}, self._openings.get(source, {})
            )
        if project in estimates.projects:
            plant, threat = estimates.plants[source], self._threat(source)
            installed = [each.site.region for each in estimates.projects if each.installed]
            level = company.expertise[source] + (project.scientist == self.seat)
            means = self.turns, company.coins + features["coins"], company.cubes + features["cubes"], level
            if estimates.steps_first[source]:  # a second site for the same plant opens nothing
                features["installs_own_plant"] = (1 - threat) * nearness(plant, 0, *means)
                features["plant_for_rival"] = threat * profit(plant) * self.each_rival**0.5
            features["installs_for_planet"] = self._relief(name, installed.count(name)) / (1 + len(installed))
            features["installs_for_the_end"] = self._towards_the_end(name)
            if sum(estimates.actions) > 1 and not any(map(self._rescue, installed)):
                features["prepares_a_rescue"] = self._rescue(name)
        return features

    def _building(self, project: Project) -> Features:
        world, seat, estimates, source = self.world, self.seat, self.estimates, project.source
        plant, region = estimates.plants[source], world.regions[project.site.region]
        built, fee = set(world.plants_of(seat)), scientists.fee(project, seat)
        takes = control.would_take(world, region.name, seat, source)
        counts = {
            "plants": 1,
            "sources": source not in built,
            "regions": not region.sources_of(seat),
            "control": takes,
        }
        ending = "ends_the_game" if estimates.map.to_end[region.name] == 1 else "hastens_the_end"
        features: Features = {
            "builds": 1,
            "points": plant.points,
            "coins": -plant.coins - fee,
            "cubes": -actions.own_cubes(plant, region),
            "rivals_expertise": fee * self.each_rival,
            "un_goals_opened": estimates.un_goals_open({*built, source}) - estimates.un_goals_open(built),
            "new_source": self.soon * (source not in built),
            "company_goal": self.towards_goal(self.goal.counts, counts.get(self.goal.counts, 0)),
            "plant_for_rival": -self._threat(source) * profit(plant) * self.each_rival**0.5,
            "builds_for_planet": self._relief(region.name, 0),
            ending: self._towards_the_end(region.name, profit(plant)),
        }
        if rescue := self._rescue(region.name):
            features["averts_the_loss"] = rescue
        else:  # a plant that is no help spends the coins for one that would be
            features["forgoes_a_rescue"] = max(map(self._rescue, world.regions))
        if takes:
            spaces = min(DEMAND[region.name], world.decade + estimates.decades_left)
            features["region_permits"] = region.permits
            features["rivals_permits"] = -region.permits * self.each_rival * (region.controller is not None)
            features["fossil_bills"] = max(0, spaces - len(region.plants) - 1)
        return added(features, self.step(source), self.lobbying("build", source, project.site))

    def plans(self) -> list[tuple[list[Co2Move], Features]]:
        """The ways in which free moves would pay for an action, each with that action. The best is last."""
        world, seat = self.world, self.seat
        plans = [plan for project in self.estimates.projects for plan in self._ways_to_afford(project)]
        if not (world.turn.traded or market.spendable(world, seat)):
            for project in world.projects:
                if not project.installed and self.company.coins >= world.price + scientists.fee(
                    project, seat
                ):
                    plans.append([moves.Buy(), moves.Install(project.site)])
        described = [(plan, added(*map(self._of, plan))) for plan in plans]
        return sorted(described, key=lambda each: self.worth(self.with_uses(each[1])))

    def _ways_to_afford(self, project: Project) -> Iterator[list[Co2Move]]:
        world, company, plant = self.world, self.company, self.estimates.plants[project.source]
        if not project.installed or company.expertise[project.source] < plant.cubes:
            return
        coins = plant.coins + scientists.fee(project, self.seat) - company.coins
        cubes = actions.own_cubes(plant, world.regions[project.site.region]) - company.cubes
        sales: list[tuple[Co2Move, Gain]] = []
        if not world.turn.traded and market.can_sell(world, self.seat):
            sales = [(moves.Sell(), Gain(coins=world.price))]
        hand = () if world.turn.used_card else self.hand
        lobbies = [(moves.PlayLobby(card, False), world.cards.lobbies[card].minor) for card in hand]
        goal = [(moves.SellGoal(), Gain(coins=GOAL_PRICE))] if company.has_goal else []
        for choice in product([None, *sales], [None, *lobbies], [None, *goal]):
            made = [each for each in choice if each]
            spare = sum([gain.coins for _, gain in made]) - coins
            if spare < 0 or min(world.cubes, sum([gain.cubes for _, gain in made])) < cubes:
                continue
            if made and all(gain.coins > spare or gain.cubes >= cubes > 0 for _, gain in made):
                yield [*(move for move, _ in made), moves.Build(project.site)]

    def _threat(self, source: Source) -> float:
        """How likely a rival is to be able to build this plant before the seat's next turn."""
        rivals = takewhile(lambda seat: seat != self.seat, self.estimates.queue[1:])
        return max([self.estimates.readiness(rival, source) for rival in rivals], default=0)

    def _won_by_starting(self) -> float:
        """The profit of the best plant that both the seat and a rival could build as a decade opens."""
        estimates, contested = self.estimates, [0.0]
        for source in {project.source for project in estimates.projects if project.installed}:
            ready = [estimates.readiness(seat, source) for seat in estimates.seats]
            contested.append(ready.pop(self.seat) * max(ready, default=0) * profit(estimates.plants[source]))
        return max(contested)

    # The planet and the end

    @cached_property
    def _supplies(self) -> list[Supply]:
        return self.estimates.supplies()

    def _relief(self, name: RegionName, ahead: int) -> float:
        """What a plant here does for the Supply phases that are in danger, after so many others here."""
        relief = 0.0
        for supply in self._supplies:
            if ahead < supply.spaces[name]:
                relief += supply.ppm_saved[name] * supply.urgency
        return relief / FOSSIL_PPM

    def _rescue(self, name: RegionName) -> float:
        """How far a plant here lowers the chance of losing in the next Supply phase, per action left."""
        if not self._supplies or (supply := self._supplies[0]).decade > self.world.decade + 1:
            return 0
        saved = supply.ppm_saved[name] / FOSSIL_PPM
        before, after = (logistic(1.7 * (supply.plants_needed - each) / supply.luck) for each in (0, saved))
        return (before - after) / sum(self.estimates.actions)

    @cached_property
    def _lead(self) -> float:
        scores = self.estimates.scores(self.estimates.incomes()[0])
        return scores.pop(self.seat) - max(scores, default=self.world.cards.solo_target)

    def _towards_the_end(self, name: RegionName, gain: float = 0) -> float:
        """How near a plant here brings an early end: from 1 for a seat that would win by it, to -1."""
        if not self.estimates.decades_left or (plants := self.estimates.map.to_end[name]) > 3:
            return 0
        return (2 * logistic((self._lead + gain) / _CLEAR_LEAD) - 1) / plants
