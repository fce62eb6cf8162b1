"""The `normal` player: it tries each move, with what must follow it, in one imagined world."""

from collections.abc import Sequence

from game.ai.weighing import best
from game.chance import Chance
from game.rules.co2 import actions, goals, moves, scientists
from game.rules.co2.judgement import Judge
from game.rules.co2.moves import Co2Move
from game.rules.co2.state import Co2State
from game.rules.co2.world import Duty
from game.state import tell_nobody

_END_TURN = moves.EndTurn()
_WAYS_TO_PAY = (moves.Buy, moves.Sell, moves.PlayLobby, moves.SellGoal)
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
    return favourite(state, legal, Judge(state, duty.seat), chance)


def favourite(state: Co2State, legal: Sequence[Co2Move], judge: Judge, chance: Chance) -> Co2Move:
    if len(legal) == 1:
        return legal[0]
    worth = priced(state, legal, judge, chance)
    return best([*worth], [*worth.values()], chance)


def priced(state: Co2State, legal: Sequence[Co2Move], judge: Judge, chance: Chance) -> dict[Co2Move, float]:
    """The moves that are worth a thought, each with its worth."""
    if state.due[0].kind != "turn":
        return {move: _worth(state, move, judge) for move in legal if not isinstance(move, moves.SellGoal)}
    if _END_TURN not in legal:
        return _before_the_action(state, legal, judge, chance)
    return {move: _worth(state, move, judge) + _WORTH_A_MOVE * (move == _END_TURN) for move in legal}


def _appeal(state: Co2State, card: int) -> float:
    lobby = state.cards.lobbies[card]
    gain = lobby.main
    worth = gain.coins + 1.5 * (gain.points + gain.cubes) + 2 * (gain.expertise + gain.research)
    return worth * (0.7 if lobby.source else 1)


def _before_the_action(
    state: Co2State, legal: Sequence[Co2Move], judge: Judge, chance: Chance
) -> dict[Co2Move, float]:
    """Free moves wait until after the action, unless one pays for a plant or an installation."""
    options: list[Co2Move] = [*actions.on_projects(state, state.seat)]
    options += _shortlist(state, [move for move in legal if isinstance(move, moves.Propose)], chance)
    worth = {move: _worth(state, move, judge) for move in options}
    for move in legal:
        if type(move) in _WAYS_TO_PAY:
            after = _after(state, move)
            if after.due[0].kind != "turn":
                continue
            opened = [action for action in actions.on_projects(after, state.seat) if action not in worth]
            if opened:
                worth[move] = max(_worth(after, action, judge) for action in opened[:4])
    return worth


def _shortlist(state: Co2State, proposals: list[moves.Propose], chance: Chance) -> list[moves.Propose]:
    """For each grant and source, the region that pays most or that a lobby card names."""
    named = [state.cards.lobbies[card].region for card in state.hands[state.seat]]
    appeal = {}
    for name, region in state.regions.items():
        crowded = 99 * region.all_green if region.full else 0.6 * len(region.plants)
        appeal[name] = 2 * (name in named) - crowded + chance.below(100) / 10_000

    def promise(move: moves.Propose) -> float:
        site = move.site
        return appeal[site.region] + (actions.grant(state, site).coins if site.grant == "coins" else 0)

    return list({(move.source, move.site.grant): move for move in sorted(proposals, key=promise)}.values())


def _after(state: Co2State, move: Co2Move) -> Co2State:
    after = state.copy()
    after.apply(move)
    return after


def _worth(state: Co2State, move: Co2Move, judge: Judge) -> float:
    """A move's worth once its choices are made. Nothing past this turn or this decision is looked at."""
    after, kind = state.copy(), state.due[0].kind
    if kind not in ("turn", "research", "leave") or move == _END_TURN:
        # Left alone, play would run on through cards that are only imagined.
        stop = next((i for i, duty in enumerate(after.due) if i and duty.kind not in ("control", "build")), 1)
        after.due.insert(stop, Duty("turn", state.seat))
    if move != _END_TURN:
        after.apply(move)
    while after.due[0].kind != "turn":
        after.apply(after.legal_moves()[0])
    if kind != "turn" and not any(duty.kind == "turn" for duty in state.due):
        return judge.of(after)
    return _with_the_rest_of_the_turn(after, judge, isinstance(move, moves.Action))


def _with_the_rest_of_the_turn(state: Co2State, judge: Judge, just_acted: bool) -> float:
    seat = judge.seat
    if seat != state.seat:
        return judge.of(state)
    if just_acted and not state.turn.used_card:
        for card in state.hands[seat]:
            if goals.earned(state, state.cards.lobbies[card]):
                return _worth(state, moves.PlayLobby(card, True), judge)
    fields, company = scientists.fields_of(state, seat), state.companies[seat]
    if just_acted and not fields and company.scientists and not state.turn.moved_scientist:
        fields = tuple(project.source for project in state.projects[-1:] if project.scientist is None)
    if fields:
        source = min(fields, key=company.expertise.__getitem__)
        state.do_next(Duty("study", seat, sources=(source,)))
        state.play_on(tell_nobody)
        while state.due[0].kind != "turn":
            state.apply(state.legal_moves()[0])
    return judge.of(state)
