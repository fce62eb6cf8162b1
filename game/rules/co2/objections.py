"""Why a move is refused."""

from game.prose import counted, listed
from game.rules.co2 import actions, auction, goals, moves, scientists, wording
from game.rules.co2.constants import (
    DEMAND,
    PROJECT_TILES,
    SCIENTISTS,
    TRACK_LENGTH,
    RegionName,
)
from game.rules.co2.moves import Co2Move
from game.rules.co2.view import Co2View
from game.rules.co2.world import Duty, Project, World

_DUE = {
    "draft": "First keep one of the lobby cards that you were passed.",
    "bid": "The start player is being auctioned: raise the bid, or stop.",
    "fee": "First pay your bid, in coins or permits.",
    "income": "First split your income between coins and points.",
    "permit": "First pay the permit for your region's new fossil plant.",
    "research": "First recruit or move a scientist, or decline to.",
    "leave": "First take your scientist off the project: home, or to a summit topic of its source.",
    "study": "First choose the track on which to gain 1 expertise.",
    "allot": "First move a permit from the market to a region.",
    "turn": "Nothing calls for that now. Your turn is one action, and each free move at most once.",
}
_NO_PROJECT = "There is no project on that space: one must be proposed first."


def objection(view: Co2View, move: Co2Move) -> str:
    duty = view.world.due[0]
    if isinstance(move, moves.SellGoal):
        return "You have already sold your company goal."
    reason = _in_a_turn(view, move) if duty.kind == "turn" else _as_an_answer(view.world, duty, move)
    return reason or _DUE[duty.kind]


def _in_a_turn(view: Co2View, move: Co2Move) -> str | None:
    world, seat = view.world, view.to_act
    turn, company = world.turn, world.companies[seat]
    match move:
        case moves.Propose() | moves.Install() | moves.Build():
            return (
                "A turn has one action, and you have taken it."
                if turn.acted
                else _against_action(world, move)
            )
        case moves.Assign() | moves.Recall() | moves.Attend():
            if turn.moved_scientist:
                return "You may move one scientist a turn for free, and you have."
            return _against_scientist(world, seat, move)
        case moves.Recruit():
            return "To recruit a scientist, propose a project on a research space."
        case moves.Buy() | moves.Sell() if turn.traded:
            return "You may buy or sell one permit a turn, and you have."
        case moves.Buy() if not world.market:
            return "The market is empty until the bank has permits to refill it."
        case moves.Buy():
            return f"A permit costs {counted(world.price, 'coin')}, and you have {company.coins}."
        case moves.Sell() if not company.permits:
            return "Only a permit from your stock can be sold, and you hold none."
        case moves.Sell():
            return "The market ran out during this turn, so you cannot sell until your next."
        case moves.PlayLobby() | moves.Claim() if turn.used_card:
            return "You may play one lobby card or claim one UN goal a turn, and you have."
        case moves.PlayLobby(card) if card not in view.hand:
            return "That lobby card is not in your hand."
        case moves.PlayLobby(card):
            return f"For its main use, first {wording.deed(world.cards.lobbies[card])} in this turn."
        case moves.Claim(un_goal):
            return _against_claim(world, un_goal)
        case moves.EndTurn():
            return "You must take an action first: propose a project, install one, or build a plant."
    return None


def _against_action(world: World, move: moves.Action) -> str:
    region, project = world.regions[move.site.region], world.project_at(move.site)
    if isinstance(move, moves.Propose):
        if move.source not in region.agenda:
            return f"The agenda of {region.name} allows only {listed(region.agenda)}."
        if project:
            return f"That space already holds a {project.source} project."
        return f"All {PROJECT_TILES} {move.source} project tiles are on the board."
    if isinstance(move, moves.Build):
        unready = "A plant goes on an installed project of its own source: propose one, then install it."
        return against_building(world, world.seat, project) if project else unready
    if not project:
        return _NO_PROJECT
    if project.installed:
        return "That project is installed already. Its next step is a plant."
    no_fee = "A rival's scientist must be paid 1 coin to leave, and you have none."
    return _against_permit(world, world.seat, move.permit_from) or no_fee


def against_building(world: World, seat: int, project: Project) -> str:
    plant, region = world.top_plant(project.source), world.regions[project.site.region]
    if not project.installed:
        return "That project must be installed, for 1 permit, before a plant can be built on it."
    if not plant:
        return f"All {world.cards.stack_size(project.source)} {project.source} plants have been built."
    if region.all_green:
        return f"{region.name} is full of green plants, and those are never replaced."
    company, fee = world.companies[seat], scientists.fee(project, seat)
    coins, cubes = plant.coins + fee, actions.own_cubes(plant, region)
    fee_note = " with the scientist's fee" if fee else ""
    region_note = " besides the region's" if region.cubes > 0 else ""
    needs = (
        (plant.cubes, company.expertise[project.source], f"{plant.cubes} expertise in {project.source}"),
        (coins, company.coins, counted(coins, "coin") + fee_note),
        (cubes, company.cubes, counted(cubes, "cube") + region_note),
    )
    missing = [f"{words} (you have {has})" for needed, has, words in needs if has < needed]
    return f"This plant needs {listed(missing)}."


def _against_permit(world: World, seat: int, name: RegionName | None) -> str | None:
    if name is None:
        return (
            None if world.companies[seat].permits else "That takes 1 permit, and you have none in your stock."
        )
    if world.regions[name].controller != seat:
        return f"Only the company that controls {name} may spend its permits."
    return None if world.regions[name].permits else f"{name} has no permits left."


def _against_scientist(world: World, seat: int, move: moves.ScientistMove) -> str | None:
    origin = world.project_at(move.origin) if move.origin else None
    if move.origin and (not origin or origin.scientist != seat):
        if isinstance(move, moves.Attend):
            return "A scientist goes to a summit only from a project of the topic's source, not from stock."
        return "You have no scientist on that project."
    if not move.origin and not world.companies[seat].scientists:
        return "You have no scientist in your stock."
    if isinstance(move, moves.Assign):
        return "A project has room for one scientist." if world.project_at(move.site) else _NO_PROJECT
    if isinstance(move, moves.Attend) and origin:
        return f"From a {origin.source} project, a scientist may go only to a free {origin.source} topic."
    return None


def _against_claim(world: World, un_goal: int) -> str:
    if un_goal not in world.un_goals:
        return "That UN goal is not there to be claimed."
    if goals.holder(world, un_goal) is not None:
        return "That UN goal has been claimed already, and each scores only once."
    goal, built = world.cards.un_goals[un_goal], world.plants_of(world.seat)
    if missing := [source for source in goal.sources if source not in built]:
        return f"{goal.name} needs plants of {listed(goal.sources)}. You lack {listed(missing)}."
    return "Claiming a UN goal costs 1 cube, and you have none."


def _as_an_answer(world: World, duty: Duty, move: Co2Move) -> str | None:
    seat = duty.seat
    match move, duty.kind:
        case moves.Assign() | moves.Recall() | moves.Attend(), "research":
            return _against_scientist(world, seat, move)
        case moves.Attend(origin), "leave" if origin == duty.site:
            return _against_scientist(world, seat, move)
        case moves.Recruit(), "research":
            return f"A company has at most {SCIENTISTS} scientists."
        case moves.Study(source), "study" if source in duty.sources:
            return f"The {source} track ends at {TRACK_LENGTH}."
        case moves.Study(), "study":
            return f"This step must be in {listed(duty.sources, 'or')}."
        case moves.Allot(region), "allot":
            return f"{region} is at its limit of {DEMAND[region]} permits."
        case moves.TakeIncome(), "income":
            return f"Your income is {duty.amount}, so take from 0 to {duty.amount} of it in coins."
        case moves.PayPermit(permit_from), "permit" | "fee":
            return _against_permit(world, seat, permit_from)
        case moves.PayCoins(), "permit":
            return "You may buy the permit only if you have none in your stock or your regions."
        case moves.PayCoins(), "fee":
            return f"You owe {counted(duty.amount, 'coin')}, and have {world.companies[seat].coins}."
        case moves.Raise(), "bid":
            return (
                f"Your coins and permits are worth only {counted(auction.highest_bid(world, seat), 'coin')}."
            )
    return None
