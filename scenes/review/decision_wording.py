"""What the review says to a person about their choices and their luck."""

from game.costly_decisions import MOST_NAMED, Account, Findings, Sequel
from game.outcome import Outcome
from game.prose import counted, in_words

METHOD = (
    "A decision is judged only by what you knew then, and not by how it turned out. "
    "Its cost is in points of your chance of winning, against the best move that the computer can find."
)
STAND_IN = "The computer took over this seat, and its moves are counted too."

_A_REAL_RISE = 3  # points


def result(outcome: Outcome, seat: int) -> str:
    if seat in outcome.winners:
        return "You won" if len(outcome.winners) == 1 else "You shared the win"
    return "You did not win" if outcome.winners else "Nobody won"


def verdict(account: Account) -> str:
    cost, luck = -account.choices, counted(abs(account.luck), "point")
    if cost:
        choices = f"Your choices cost about {counted(cost, 'point')} of winning chance in all."
    else:
        choices = "Your choices cost nothing that can be measured."
    if not account.luck:
        return f"{choices} Your luck evened out."
    fell = f"went your way by {luck}" if account.luck > 0 else f"went against you by {luck}"
    return f"{choices} The luck of the game and the others' play {fell}."


def of_the_costliest(findings: Findings) -> str:
    named, among = len(findings.costliest), f"Of your {counted(findings.decisions, 'decision')}"
    if not findings.decisions:
        return "You had no decision to make in this game."
    if not named:
        return f"Well played. {among}, the computer found none that it could clearly have bettered."
    if named < MOST_NAMED:
        return f"{among}, only {in_words(named)} clearly cost you anything."
    return f"{among}, these {in_words(named)} cost the most."


def turned_out_well(sequel: Sequel) -> bool:
    return sequel.after >= sequel.before + _A_REAL_RISE


def of_the_sequel(sequel: Sequel) -> str:
    """The figures are the graph's, so they count what the person could not see."""
    when = "by the end" if sequel.at_the_end else "by your next turn"
    change = f"your true chance went from {sequel.before}% to {sequel.after}% {when}."
    if sequel.before == sequel.after:
        return f"As things turned out, your true chance was still {sequel.after}% {when}."
    lead = "It turned out well anyway:" if turned_out_well(sequel) else "As things turned out,"
    return f"{lead} {change}"
