"""The `normal` player: it tries each move, with what must follow it, in one imagined world."""

from collections.abc import Sequence

from game.chance import Chance
from game.lookahead import best
from game.rules.co2 import actions, goals, judgement, moves, scientists
from game.rules.co2.moves import Co2Move
from game.rules.co2.state import Co2State
from game.rules.co2.world import Duty
from game.state import tell_nobody

_WORTH_A_MOVE = 0.05
_HIGHEST_BID = 2
_SPARE_COINS = 12  # what it keeps back from an auction


def choose(state: Co2State, legal: Sequence[Co2Move], chance: Chance) -> Co2Move:
    duty = state.due[0]
    if duty.kind == "bid":
        spare = state.companies[duty.seat].coins - _SPARE_COINS
        wanted = state.bidder != duty.seat and state.bid < min(_HIGHEST_BID, spare)
        return moves.Raise() if wanted else moves.Pass()
    if duty.kind == "draft":
        keeps = [move for move in legal if isinstance(move, moves.Keep)]
        return best(keeps, [_appeal(state, keep.card) for keep in keeps], chance)
    if duty.kind != "turn":
        legal = [move for move in legal if not isinstance(move, moves.SellGoal)]
    elif moves.EndTurn() not in legal:
        return _before_the_action(state, legal, chance)
    worth = [_worth(state, move, duty.seat) + _WORTH_A_MOVE * (move == moves.EndTurn()) for move in legal]
    return best(legal, worth, chance)


def _appeal(state: Co2State, card: int) -> float:
    lobby = state.cards.lobbies[card]
    gain = lobby.main
    worth = gain.coins + 1.5 * (gain.points + gain.cubes) + 2 * (gain.expertise + gain.research)
    return worth * (0.7 if lobby.source else 1)


def _before_the_action(state: Co2State, legal: Sequence[Co2Move], chance: Chance) -> Co2Move:
    """Free moves wait until after the action, unless one pays for a plant or an installation."""
    seat = state.seat
    options: list[Co2Move] = [move for move in legal if isinstance(move, moves.Install | moves.Build)]
    options += _shortlist(state, [move for move in legal if isinstance(move, moves.Propose)], chance)
    worth = [_worth(state, move, seat) for move in options]
    for move in legal:
        if isinstance(move, moves.Buy | moves.Sell | moves.PlayLobby | moves.SellGoal):
            after = _after(state, move)
            if after.due[0].kind != "turn":
                continue
            opened = [
                action
                for action in actions.legal(after, seat)
                if isinstance(action, moves.Install | moves.Build) and action not in options
            ]
            if opened:
                options.append(move)
                worth.append(max(_worth(after, action, seat) for action in opened[:4]))
    return best(options, worth, chance)


def _shortlist(state: Co2State, proposals: list[moves.Propose], chance: Chance) -> list[moves.Propose]:
    """For each grant and source, the region that pays most or that a lobby card names."""
    named = [state.cards.lobbies[card].region for card in state.hands[state.seat]]
    chance.shuffle(proposals)

    def promise(move: moves.Propose) -> float:
        region = state.regions[move.site.region]
        paid = actions.grant(state, move.site).coins + 2 * (region.name in named)
        return paid - 0.6 * len(region.plants) * (not region.full) - 9 * region.all_green

    proposals.sort(key=promise)
    return list({(move.source, move.site.grant): move for move in proposals}.values())


def _after(state: Co2State, move: Co2Move) -> Co2State:
    after = state.copy()
    after.apply(move)
    return after


def _worth(state: Co2State, move: Co2Move, seat: int) -> float:
    """A move's worth once its choices are made. Nothing past this turn or this decision is looked at."""
    after, kind = state.copy(), state.due[0].kind
    if kind not in ("turn", "research", "leave") or move == moves.EndTurn():
        # Left alone, play would run on through cards that are only imagined.
        stop = next((i for i, duty in enumerate(after.due) if i and duty.kind not in ("control", "build")), 1)
        after.due.insert(stop, Duty("turn", state.seat))
    if move != moves.EndTurn():
        after.apply(move)
    while after.due[0].kind != "turn":
        after.apply(after.legal_moves()[0])
    if kind != "turn" and not any(duty.kind == "turn" for duty in state.due):
        return judgement.estimate(after, seat)
    return _with_the_rest_of_the_turn(after, seat, isinstance(move, moves.Action))


def _with_the_rest_of_the_turn(state: Co2State, seat: int, just_acted: bool) -> float:
    if seat != state.seat:
        return judgement.estimate(state, seat)
    if just_acted and not state.turn.used_card:
        for card in state.hands[seat]:
            if goals.earned(state, state.cards.lobbies[card]):
                return _worth(state, moves.PlayLobby(card, True), seat)
    fields, company = scientists.fields_of(state, seat), state.companies[seat]
    if just_acted and not fields and company.scientists and not state.turn.moved_scientist:
        fields = tuple(project.source for project in state.projects[-1:] if project.scientist is None)
    if fields:
        source = min(fields, key=company.expertise.__getitem__)
        state.do_next(Duty("study", seat, sources=(source,)))
        state.play_on(tell_nobody)
        while state.due[0].kind != "turn":
            state.apply(state.legal_moves()[0])
    return judgement.estimate(state, seat)
