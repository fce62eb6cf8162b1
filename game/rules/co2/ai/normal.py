"""The `normal` player, which tries each move, with whatever must follow it, in one imagined world."""

from collections.abc import Sequence

from game.ai.weighing import best
from game.chance import Chance
from game.rules.co2 import actions, dealing, goals, moves, scientists
from game.rules.co2.ai.evaluation import WEIGHTS, Evaluator
from game.rules.co2.moves import Co2Move
from game.rules.co2.state import Co2State
from game.rules.co2.view import Co2View
from game.rules.co2.world import Duty
from game.state import tell_nobody

_END_TURN = moves.EndTurn()
_WAYS_TO_PAY = (moves.Buy, moves.Sell, moves.PlayLobby, moves.SellGoal)
_MIN_GAIN = 0.05  # a free move must gain this much to be better than ending the turn
_HIGHEST_BID = 2
_SPARE_COINS = 12  # what it keeps back from an auction


def choose(view: Co2View, legal: Sequence[Co2Move], chance: Chance) -> Co2Move:
    """The move that looks best, without looking past this turn."""
    if len(legal) == 1:
        return legal[0]
    return choose_in(dealing.imagine(view, Chance.seeded(chance.bits())), legal, chance)


def choose_in(state: Co2State, legal: Sequence[Co2Move], chance: Chance) -> Co2Move:
    """The move that looks best in a world that has already been imagined."""
    duty = state.due[0]
    if duty.kind == "bid":
        spare = state.companies[duty.seat].coins - _SPARE_COINS
        wanted = state.bidder != duty.seat and state.bid < min(_HIGHEST_BID, spare)
        return moves.Raise() if wanted else moves.Pass()
    if duty.kind == "draft":
        keeps = [move for move in legal if isinstance(move, moves.Keep)]
        return best(keeps, [_draft_value(state, keep.card) for keep in keeps], chance)
    return best_move(state, legal, Evaluator(state, duty.seat), chance)


def best_move(state: Co2State, legal: Sequence[Co2Move], evaluator: Evaluator, chance: Chance) -> Co2Move:
    if len(legal) == 1:
        return legal[0]
    values = move_values(state, legal, evaluator, chance)
    return best([*values], [*values.values()], chance)


def move_values(
    state: Co2State, legal: Sequence[Co2Move], evaluator: Evaluator, chance: Chance
) -> dict[Co2Move, float]:
    """The moves that are worth considering, each with its value."""
    if state.due[0].kind != "turn":
        return {
            move: _move_value(state, move, evaluator)
            for move in legal
            if not isinstance(move, moves.SellGoal)
        }
    if _END_TURN not in legal:
        return _before_the_action(state, legal, evaluator, chance)
    values = {move: _move_value(state, move, evaluator) for move in legal}
    values[_END_TURN] += _MIN_GAIN
    return values


def _draft_value(state: Co2State, card: int) -> float:
    lobby = state.cards.lobbies[card]
    gain = lobby.main
    draft = WEIGHTS.draft
    steps = gain.expertise + 1 if gain.research else gain.expertise
    value = (
        gain.coins + draft.point_or_cube * (gain.points + gain.cubes) + draft.expertise_or_research * steps
    )
    return value * draft.names_a_source if lobby.source else value


def _before_the_action(
    state: Co2State, legal: Sequence[Co2Move], evaluator: Evaluator, chance: Chance
) -> dict[Co2Move, float]:
    """The values of the actions, and of any free move that would pay for a plant or an installation.

    All other free moves wait until after the action.
    """
    options: list[Co2Move] = [*actions.on_projects(state, state.seat)]
    options += _shortlist(state, [move for move in legal if isinstance(move, moves.Propose)], chance)
    values = {move: _move_value(state, move, evaluator) for move in options}
    for move in legal:
        if type(move) in _WAYS_TO_PAY:
            after = _after(state, move)
            if after.due[0].kind != "turn":
                continue
            opened = [action for action in actions.on_projects(after, state.seat) if action not in values]
            if opened:
                values[move] = max(_move_value(after, action, evaluator) for action in opened[:4])
    return values


def _shortlist(state: Co2State, proposals: list[moves.Propose], chance: Chance) -> list[moves.Propose]:
    """One proposal for each grant and source, in the region that pays most or that a lobby card names."""
    named = [state.cards.lobbies[card].region for card in state.hands[state.seat]]
    region_scores = {}
    for name, region in state.regions.items():
        if region.all_green:
            crowding = 99.0
        elif region.full:
            crowding = 0.0
        else:
            crowding = 0.6 * len(region.plants)
        lobby_bonus = 2 if name in named else 0
        region_scores[name] = lobby_bonus - crowding + chance.below(100) / 10_000  # the last term breaks ties

    def score(move: moves.Propose) -> float:
        site = move.site
        return region_scores[site.region] + (actions.grant(state, site).coins if site.grant == "coins" else 0)

    kept = {}
    for move in sorted(proposals, key=score):  # the best come last, and replace the others
        kept[move.source, move.site.grant] = move
    return list(kept.values())


def _after(state: Co2State, move: Co2Move) -> Co2State:
    after = state.copy()
    after.apply(move)
    return after


def _move_value(state: Co2State, move: Co2Move, evaluator: Evaluator) -> float:
    """The value of a move, once the choices that it leads to are made. It looks no further than this turn."""
    after, kind = state.copy(), state.due[0].kind
    if kind not in ("turn", "research", "leave") or move == _END_TURN:
        # Without a decision to stop at, play would run on through cards that are only imagined.
        after.due.insert(_place_to_stop(after.due), Duty("turn", state.seat))
    if move != _END_TURN:
        after.apply(move)
    while after.due[0].kind != "turn":
        after.apply(after.legal_moves()[0])
    if kind != "turn" and not any(duty.kind == "turn" for duty in state.due):
        return evaluator.evaluate(after)
    return _with_the_rest_of_the_turn(after, evaluator, isinstance(move, moves.Action))


def _place_to_stop(due: list[Duty]) -> int:
    """The place of the first duty that is not part of answering the current one."""
    for place in range(1, len(due)):
        if due[place].kind not in ("control", "build"):
            return place
    return 1


def _with_the_rest_of_the_turn(state: Co2State, evaluator: Evaluator, just_acted: bool) -> float:
    """The value of a position, after any lobby card and study that the turn should still bring."""
    seat = evaluator.seat
    if seat != state.seat:
        return evaluator.evaluate(state)
    if just_acted and not state.turn.used_card:
        for card in state.hands[seat]:
            if goals.earned(state, state.cards.lobbies[card]):
                return _move_value(state, moves.PlayLobby(card, True), evaluator)
    fields, company = scientists.fields_of(state, seat), state.companies[seat]
    if just_acted and not fields and company.scientists and not state.turn.moved_scientist:
        fields = tuple(project.source for project in state.projects[-1:] if project.scientist is None)
    if fields:
        source = min(fields, key=company.expertise.__getitem__)
        state.do_next(Duty("study", seat, sources=(source,)))
        state.play_on(tell_nobody)
        while state.due[0].kind != "turn":
            state.apply(state.legal_moves()[0])
    return evaluator.evaluate(state)
