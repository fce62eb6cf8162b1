"""The line that says what to do now."""

from game.prose import counted, listed
from game.rules.co2 import choices, forecast, market, moves, scientists
from game.rules.co2.view import Co2View

_ACTIONS = {
    moves.Propose: "a blue tile to a grant space",
    moves.Install: "a permit to a proposed project",
    moves.Build: "a plant to an installed project",
}


def prompt(view: Co2View) -> str:
    world = view.world
    duty = world.due[0]
    match duty.kind:
        case "draft":
            return "Click the lobby card to keep. The rest pass to your left."
        case "bid":
            bid_so_far = "Nobody has bid" if world.bidder is None else f"The highest bid is {world.bid}"
            return f"{bid_so_far} to start this decade. Raise it, or stop."
        case "fee":
            debt = counted(duty.amount, "coin")
            return f"You owe {debt}. Pay in coins, or click permits, which count {world.price} each."
        case "income":
            return f"Your income is {duty.amount}. Click the split of coins and points that you want."
        case "permit" if market.permit_sources(world, duty.seat):
            return f"{duty.region} burns fuel, so you owe a permit. Click a pile that glows to pay it."
        case "permit":
            return f"You must buy a permit for {duty.region}. Sell points, or sell your company goal."
        case "research" if recruits := world.companies[duty.seat].recruits:
            return f"Research: click “{recruits} to hire” to recruit a scientist, or drag one of yours."
        case "research":
            return "Research: you have hired all your scientists, but you may drag one to a new place."
        case "leave":
            reward = " for 1 expertise" if forecast.learns_by_going_home(world) else ""
            return f"Your scientist must leave: drag it to your stock{reward}, or to a summit."
        case "study":
            return f"Gain 1 expertise: click the track of {listed(duty.sources, 'or')}."
        case "allot":
            return "Bonus: click a region to give it a permit from the market."
    return _in_a_turn(view)


def onlooker_prompt(view: Co2View) -> str:
    """What the acting seat is doing, in words that follow its name."""
    world = view.world
    duty = world.due[0]
    match duty.kind:
        case "draft":
            return "is choosing a lobby card to keep."
        case "bid" if world.bidder is None:
            return "may open the bidding to start this decade."
        case "bid":
            return f"may bid {world.bid + 1} to start this decade, or stop."
        case "fee":
            return f"is paying {counted(duty.amount, 'coin')} for the start player's tile."
        case "income":
            return f"is splitting an income of {duty.amount} between coins and points."
        case "permit":
            return f"owes a permit, because {duty.region} burns fuel."
        case "research":
            return "is using a research grant."
        case "leave":
            return "is choosing where a scientist goes, now that it must leave its project."
        case "study":
            return f"is choosing 1 expertise in {listed(duty.sources, 'or')}."
        case "allot":
            return "is choosing a region to give a permit from the market."
    if world.turn.acted:
        return "has taken an action, and may still make free moves."
    return "is choosing whether to propose, install or build."


def _in_a_turn(view: Co2View) -> str:
    """The prompt in a turn. It lists the open actions or, after the action, the most useful free move."""
    world = view.world
    legal = choices.in_a_turn(world, view.hand)
    kinds = set(map(type, legal))
    if actions := [words for kind, words in _ACTIONS.items() if kind in kinds]:
        return f"Drag {', or '.join(actions)}."
    if not world.turn.acted:
        return "No action is open to you. Make any free moves, then end your turn."
    if earned := [move.card for move in legal if isinstance(move, moves.PlayLobby) and move.main]:
        return f"You may now drag {world.cards.lobbies[earned[0]].name} to Main lobby. Then end your turn."
    if moves.Claim in kinds:
        return "You may drag a UN goal that glows to your stock. Then end your turn."
    if moves.Assign in kinds and not scientists.fields_of(world, world.seat):
        return "To earn expertise, drag a scientist to a project. Then end your turn."
    if kinds == {moves.EndTurn}:
        return "End your turn."
    return "Make any free moves that glow, then end your turn."
